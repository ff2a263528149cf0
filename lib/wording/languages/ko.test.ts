import { describe, expect, it } from 'vitest';
import { final } from '../../../tests/games';
import { parseGameQuery } from '../../sources/titles/title';
import champions from '../../match/names/champions.generated.json';
import { LATER_CHAMPIONS } from '../../match/names/looked-up';
import { say } from '../say';
import { splitAtTerms } from '../terms-in-text';
import { korean } from './ko';

const said = (fact, audience = {}) =>
  say({ ...fact, events: [], variant: 0 }, final, { language: korean, ...audience });
const inflected = (words, ...names) => names.reduce((text, name) => korean.inflections[name](text), words);
const monster = (monster) => ({ kind: 'monster', monster, element: null, soul: false });
const haul = (side, ...spoils) => ({ kind: 'haul', side, spoils });

describe('particles', () => {
  const stems = (words) => words.split(' ').map((word) => word.slice(0, -1));

  it('follow a tag as it is spelt out', () => {
    const tags = 'T1이 G2가 KT가 HLE가 DK가 TL이 TSM이 C9이 GEN이 IG가 RNG가 100T가 VIT가 AFs가 Blue가 Red가';
    expect(
      stems(tags)
        .map((tag) => inflected(tag, '가'))
        .join(' '),
    ).toBe(tags);
  });

  it("follow a player's name as Koreans say it", () => {
    const names =
      'Faker가 Chovy가 Peanut이 Deft가 Canyon이 Keria가 Bdd가 Zeus가 Kiin이 Doran이 BeryL이 Ruler가 Rekkles가 Caps가 ' +
      'Bang이 Blank가 Smeb이 Score가 Wolf가 Teddy가 ShowMaker가 Duke가 Crown이 Maple이 CoreJJ가 Trick이 k1ng이 페이커가';
    expect(
      stems(names)
        .map((name) => inflected(name, 'pro', '가'))
        .join(' '),
    ).toBe(names);
  });

  it.each(['Flame', 'Nagne', 'Scout', 'BIG', 'YellOwStaR', 'Ray1', '小虎'])(
    'follow 선수 when %s is in doubt',
    (name) => {
      expect(inflected(name, 'pro', '를')).toBe(`${name} 선수를`);
    },
  );

  it('take 로 after a vowel or ㄹ, in words and figures', () => {
    const words = ['미드', '카밀', '바텀', '0', '1', '2', '3', '7', '2,500'];
    expect(words.map((word) => inflected(word, '로')).join(' ')).toBe(
      '미드로 카밀로 바텀으로 0으로 1로 2로 3으로 7로 2,500으로',
    );
  });

  it('follow the word before a gloss', () => {
    const baron = { ...monster('baron'), explains: 'baron' };
    expect(
      said({ kind: 'monsterTaken', side: 'red', player: null, monster: baron }, { level: 'newcomer' }),
    ).toBe('IG가 바론(잡으면 아군 병사가 강해지는 몬스터)을 가져갔습니다.');
  });
});

it('joins lists without 및', () => {
  const lists = ['Kiin 및 Chovy', 'Faker 및 Bang', 'Faker, Bang 및 Wolf', 'Flame 및 Faker'];
  expect(lists.map((names) => inflected(names, 'pro', '를'))).toEqual([
    'Kiin과 Chovy를',
    'Faker와 Bang을',
    'Faker, Bang, Wolf를',
    'Flame, Faker를',
  ]);
  const hauls = [
    haul('blue', monster('herald')),
    haul('red', monster('baron'), { kind: 'turrets', count: 2, lane: null }),
  ];
  expect(said({ kind: 'missed', at: 1_200_000, isOne: false, hauls })).toBe(
    '20:00 이후 FNC가 전령을 가져갔고, IG가 바론과 포탑 두 개를 가져갔습니다.',
  );
});

it('leads one clause into the next', () => {
  const first = { kind: 'turretsTied', count: 2 };
  const swing = { kind: 'leadKept', side: 'red', gold: 2500, follows: 'another' };
  expect(said({ kind: 'withSwing', first, swing })).toBe(
    '포탑은 2 대 2 동률이고, IG는 여전히 약 2,500골드 앞서 있습니다.',
  );
});

it.each([
  ['T1이 T1의 위쪽 정글에서', 'T1이 자기 진영 위쪽 정글에서'],
  ['25:00 기준, KT 네 명이 KT 쪽 바텀에', '25:00 기준, KT 네 명이 자기 진영 바텀에'],
  ['SKT가 KT의 위쪽 정글에서', 'SKT가 KT의 위쪽 정글에서'],
])('names a team on its own ground once: %s', (words, expected) => {
  expect(inflected(words, 'ownGround')).toBe(expected);
});

it('says 모두 of a share that is the whole', () => {
  const shares = ['13킬 중 3킬에', '13킬 중 13킬에'];
  expect(shares.map((share) => inflected(share, 'whole'))).toEqual(['13킬 중 3킬에', '13킬에 모두']);
});

it('speaks gold, scores and clocks', () => {
  const aloud = (fact) => said(fact, { isListening: true });
  const detail = { kind: 'andKills', side: 'red', ours: 17, theirs: 0 };
  expect(aloud({ kind: 'goldLead', side: 'red', gold: 12_000, detail })).toBe(
    'IG가 약 만이천골드 앞서 있고, 킬도 십칠 대 영으로 우위입니다.',
  );
  expect(aloud({ kind: 'gapOpen', at: 1_469_000 })).toMatch(/^24분 29초부터 /);
});

it('names every champion', () => {
  const names = Object.values({ ...champions, ...LATER_CHAMPIONS }).map(([name]) => name);
  expect(Object.keys(korean.champions).sort()).toEqual(names.sort());
});

it('finds a term before a particle, but not inside a name', () => {
  const terms = splitAtTerms('갱플랭크가 갱으로 억제기 포탑을', korean).filter(({ meaning }) => meaning);
  expect(terms.map(({ words }) => words)).toEqual(['갱', '억제기 포탑']);
});

it('suggests a search that can be read', () => {
  expect(parseGameQuery(korean.ui['panel.finder.search.placeholder'])).toEqual(
    parseGameQuery('T1 vs Gen.G 2026 game 2'),
  );
});
