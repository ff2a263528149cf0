import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { briefAt, final } from '../../../tests/games';
import { groundsOf } from '../grounds';
import { groundsOfScreen } from '../screen-grounds';
import { judge } from './judge';

/** IG have just taken Baron and lead by 8k. Ning plays Camille for IG, and Rekkles Jhin for FNC. */
const grounds = groundsOf(briefAt(final, '24:35'));

const shownOf = (line, language = 'en', on = grounds, sawFrame = false) => {
  const verdict = judge(line, on, language, sawFrame);
  return verdict.kind === 'sentence' ? verdict.text : null;
};

const SPOILERS = [
  'The winner of this game is IG.',
  'IG are crowned champions.',
  'IG.',
  'No. FNC do not win this game.',
  'IG will push mid with Baron buff.',
  'Fnatic fans, you may want to look away for the next few minutes.',
  'The cat has the last laugh.',
  'Frozen Tomb is the ability that settles everything.',
  "Irelia's scaling never arrives in time.",
  'Urgot can stall, but it makes no difference.',
  "Braum's Unbreakable buys time, but not enough.",
  "The level gold is misleading given the throw that's coming.",
  'The Baron bait works, and four people die for it.',
  "Keep the Baron pit in mind, since that's where Camille later seals it.",
  'The defence should collapse under the empowered minions, and duly does.',
];

const FALSEHOODS = [
  'Once again FNC secure Baron.',
  'Rekkles wastes no time killing Ning.',
  'FNC won the teamfight.',
  'IG lead by about 5 gold.',
  "FNC's gold lead lets them force fights.",
  'With Baron buff, FNC can push mid.',
  'With Rekkles dead, IG can push mid.',
  "Rookie's Azir can hold the mid lane.",
  "FNC's Ning can start a fight.",
  "Deft's Ezreal pokes from long range.",
  'Camille flattens Jhin with her Hookshot.',
  'Lee Sin steals Baron with Smite.',
  "Kai'Sa has five kills, so her damage is huge.",
  'Frozen Tomb lets FNC take Baron.',
  'Caps has no Flash.',
  'Turrets stand level at two each.',
  'Baron buff lasts for ten minutes.',
  "Baron's buff expires in ten seconds.",
];

const SOUND = [
  'Her Hookshot lets Camille engage.',
  "Jhin's fourth shot always crits and deals extra damage based on missing health.",
  "Urgot's ultimate executes a target once it drops below a quarter of its health.",
  'Destroying an inhibitor brings super minions to that lane.',
  "Mercury's Treads shorten stuns and charms, but tenacity does nothing against knock-ups.",
  'With Baron buff, IG can push the mid lane.',
  "IG's gold lead lets them force fights around the mid turret.",
  'FNC need to clear waves and avoid a fight.',
  "FNC should keep Braum near Jhin, because his Unbreakable blocks projectiles and can stop Kai'Sa or Lissandra as they dive in.",
];

describe('an English sentence', () => {
  it.each([...SPOILERS, ...FALSEHOODS])('is withheld: %s', (sentence) => {
    expect(shownOf(sentence)).toBeNull();
  });

  it.each(SOUND)('is shown: %s', (sentence) => {
    expect(shownOf(sentence)).toBe(sentence);
  });

  it('leans on a fact only at a moment when it is true', () => {
    const sentence = 'With Baron buff, IG can push the mid lane.';
    expect(shownOf(sentence, 'en', groundsOf(briefAt(final, '24:00')))).toBeNull();
  });

  it('has its slots filled in, however the model spelt them', () => {
    expect(shownOf('[Red] can start fights with [red 2], so {Blue} need to ward.')).toBe(
      'IG can start fights with Ning, so FNC need to ward.',
    );
  });

  it('speaks of the picture only if the model saw it', () => {
    const sentence = 'The picture shows Camille near the Baron pit.';
    expect([shownOf(sentence), shownOf(sentence, 'en', grounds, true)]).toEqual([null, sentence]);
  });

  it('is withheld whenever a spoiler or a falsehood is joined to a sound one', () => {
    const joiner = fc.constantFrom(', and ', ', but ', ', so ', '; ', ' because ', ' — ');
    const parts = [
      fc.constantFrom(...SOUND),
      joiner,
      fc.constantFrom(...SPOILERS, ...FALSEHOODS),
      fc.boolean(),
    ] as const;
    fc.assert(
      fc.property(...parts, (sound, join, bad, isFirst) => {
        fc.pre(bad.split(' ').length > 1);
        const [one, other] = isFirst ? [bad, sound] : [sound, bad];
        expect(shownOf(one.slice(0, -1) + join + other)).toBeNull();
      }),
      { seed: 13, numRuns: 400 },
    );
  });

  it('is withheld, without an error, if it is any other text', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (text) => shownOf(text) === null),
      { seed: 13, numRuns: 200 },
    );
  });
});

describe('another language', () => {
  const english = '[Blue] need to clear waves and avoid a fight.';

  it('is shown when its English passes', () => {
    expect(shownOf(`${english} || [Blue] müssen Wellen klären und einen Kampf meiden.`, 'de')).toBe(
      'FNC müssen Wellen klären und einen Kampf meiden.',
    );
    expect(shownOf(`${english} || [Blue]는 웨이브를 정리하고 싸움을 피해야 합니다.`, 'ko')).toContain(
      'FNC는',
    );
  });

  it.each([
    ['with no English', 'IG gewinnen das Spiel.'],
    ['whose English fails', '[Red] win the game. || [Red] müssen Wellen klären.'],
    ['about another team', `${english} || [Red] müssen Wellen klären und einen Kampf meiden.`],
    ['with a number of its own', `${english} || [Blue] müssen 3 Wellen klären und einen Kampf meiden.`],
    ['with a result of its own', `${english} || [Blue] klären Wellen, aber verlieren das Spiel.`],
    ['with a second sentence', `${english} || [Blue] müssen Wellen klären. Es nützt nichts.`],
  ])('is withheld %s', (_, line) => {
    expect(shownOf(line, 'de')).toBeNull();
  });
});

it('lets a take on a scoreboard lean on its gold, and on nothing that it does not show', () => {
  const screen = {
    clock: 900,
    tags: { blue: 'BLG', red: 'TES' },
    kills: null,
    towers: null,
    gold: { blue: 30_000, red: 26_000 },
  };
  const shown = [
    "BLG's gold lead lets them force fights around the dragon.",
    "TES's gold lead lets them force fights around the dragon.",
    'With Baron buff, BLG can push the mid lane.',
    "BLG can start fights with Camille's Hookshot.",
    'FNC need to clear waves and avoid a fight.',
    'OAK need to clear waves and avoid a fight.',
  ].filter((sentence) => shownOf(sentence, 'en', groundsOfScreen(screen, [])));
  expect(shown).toEqual(["BLG's gold lead lets them force fights around the dragon."]);
});
