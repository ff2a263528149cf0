import { describe, expect, it } from 'vitest';
import { faultsOf, uiFaultsOf } from '../../tests/language-faults';
import { offCards, onCards } from '../../tests/sample-parts';
import { saveSamples } from '../../tests/save-samples';
import { lengthOf, wordCount } from '../story/length';
import { TERMS, termsOf } from '../story/terms';
import { english } from './languages/en';
import { loadLanguage, WRITTEN_LANGUAGES } from './load-language';
import { render } from './render';

const VARIANTS = [0, 1, 2, 3, 4, 5];

describe.each(await Promise.all(WRITTEN_LANGUAGES.map(loadLanguage)))('$code', (language) => {
  const inWords = (part, brief, voice) => render(part, { language, cast: brief, level: 'fan', ...voice });
  const everyPhrasing = (voice) =>
    [...onCards, ...offCards].flatMap(({ part, brief }) =>
      VARIANTS.map((variant) => `${part.kind}: ${inWords(part, brief, { ...voice, variant })}`),
    );
  const distinct = (texts) => [...new Set(texts)].slice(0, 20);

  it('has a message for every kind and no other, each with the right arguments', () => {
    expect(faultsOf(language)).toEqual([]);
  });

  it("has the interface's messages and no other, each with the right arguments", () => {
    expect(uiFaultsOf(language)).toEqual([]);
  });

  it('leaves no hole and no markup in any phrasing', () => {
    saveSamples(language);
    const texts = ['fan', 'newcomer'].flatMap((level) => everyPhrasing({ level }));
    const broken = /[{}#]|\b(?:null|undefined|NaN|true|false)\b|\[object|\w {2}|\w ,|\(\)/;
    expect(distinct(texts.filter((text) => broken.test(text)))).toEqual([]);
  });

  it('puts no score, clock or "2.5k" in figures when it is spoken', () => {
    const texts = everyPhrasing({ isListening: true });
    expect(distinct(texts.filter((text) => /\d[-–:]\d|\d ?[kK]\b/.test(text)))).toEqual([]);
  });

  it("never changes a team's or a player's name", () => {
    const texts = [...onCards, ...offCards].flatMap(({ part, brief }) => {
      const players = brief.players.map((player) => ({ ...player, name: 'xPeke' }));
      const cast = { tags: { blue: 'xPeke', red: 'xPeke' }, players };
      return VARIANTS.map((variant) => inWords(part, cast, { variant }));
    });
    expect(distinct(texts.filter((text) => text.includes('XPeke')))).toEqual([]);
  });

  it('explains each term once, to a newcomer only', () => {
    const faults = onCards.flatMap(({ part, brief }) =>
      termsOf(part).flatMap((explains) =>
        VARIANTS.flatMap((variant) => {
          const [fan, glossed] = ['fan', 'newcomer'].map((level) =>
            inWords({ ...part, explains }, brief, { level, variant }),
          );
          return !fan.includes('(') && glossed.split('(').length === 2 ? [] : `${explains}: ${glossed}`;
        }),
      ),
    );
    expect(distinct(faults)).toEqual([]);
  });
});

describe('the check of a language', () => {
  it('fails a message that is missing, unused or given a wrong argument', () => {
    const sentences = {
      ...english.sentences,
      death: undefined,
      spare: 'Spare',
      killCount: '{count, plural, =99 {{killer_name}} other {#}}',
      ace: '{place_Place}',
    };
    expect(faultsOf({ ...english, sentences }).sort()).toEqual([
      'missing: _Place',
      'missing: death',
      'unused: spare',
      'wrong argument: killer in killCount',
    ]);
  });

  it("fails a translation that prints one of a statement's English codes", () => {
    expect(faultsOf({ ...english, code: 'de' })).toContain('untranslated: lane in gankHeadline');
  });

  it('fails the same in the interface', () => {
    const ui = { ...english.ui, explain: undefined, spare: 'Spare', 'panel.gameNumber': 'Game {count}' };
    expect(uiFaultsOf({ ...english, ui }).sort()).toEqual([
      'missing: explain',
      'unused: spare',
      'wrong argument: count in panel.gameNumber',
      'wrong argument: no number in panel.gameNumber',
    ]);
  });
});

describe('the length of English, by which a card is measured', () => {
  const inWords = (part, brief, level, variant) =>
    render(part, { language: english, cast: brief, level, variant });

  it('takes no more words than the story allows for, in any phrasing', () => {
    const over = onCards.flatMap(({ part, brief }) =>
      ['fan', 'newcomer']
        .flatMap((level) => VARIANTS.map((variant) => inWords(part, brief, level, variant)))
        .filter((text) => wordCount(text.replace(/^,/, '')) > lengthOf(part, brief))
        .map((text) => `${part.kind}: ${text}`),
    );
    expect([...new Set(over)]).toEqual([]);
  });

  it('explains each term in the words allowed for it', () => {
    const faults = onCards.flatMap(({ part, brief }) =>
      termsOf(part).flatMap((explains) =>
        VARIANTS.flatMap((variant) => {
          const plain = inWords(part, brief, 'newcomer', variant);
          const glossed = inWords({ ...part, explains }, brief, 'newcomer', variant);
          const added = wordCount(glossed) - wordCount(plain);
          return added <= TERMS[explains] ? [] : `${explains}: ${glossed}`;
        }),
      ),
    );
    expect([...new Set(faults)]).toEqual([]);
  });
});
