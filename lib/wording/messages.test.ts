import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { SCENES } from '../../tests/made-up-glimpses';
import { sampleBriefs } from '../../tests/sample-moments';
import { briefOfGlimpses } from '../analysis/screen/screen-brief';
import { allStatements } from '../story/all-statements';
import { deedOf } from '../story/deeds';
import { lessonsDue } from '../story/lessons';
import { memoryOf } from '../story/memory';
import { outlineOf } from '../story/outline';
import { catchUpOf, playerStoryOf } from '../story/study';
import { lengthOf, wordCount } from '../story/length';
import { screenStoryOf } from '../story/screen-story';
import { partsOf } from '../story/statement';
import { TERMS, termsOf } from '../story/terms';
import { english } from './languages/en';
import { LOOKUPS, MEASURES } from './lookups';
import { render, sharedArguments } from './render';

const VARIANTS = [0, 1, 2, 3, 4, 5];

/** One part of each shape: its kind, and which of its fields are null, set or which enum. */
function distinct(samples) {
  const shapeOf = (part) =>
    JSON.stringify(part, (key, value) =>
      key === 'events' || typeof value === 'number' ? undefined : key && value?.kind ? value.kind : value,
    );
  return [...new Map(samples.map((sample) => [shapeOf(sample.part), sample])).values()];
}

const samplesOf = (factsOf) =>
  distinct(
    sampleBriefs.flatMap((brief) =>
      factsOf(brief)
        .flatMap(partsOf)
        .map((part) => ({ part, brief })),
    ),
  );

const fromRecords = samplesOf((brief) => {
  const { headline, essentials, extras, closing } = outlineOf(brief, memoryOf([]));
  const claims = [headline, ...essentials, ...extras.flat(), ...(closing ? [closing.claim] : [])];
  const knowsNothing = { knows: () => false };
  const lessons = ['goalLesson', 'laneLesson', 'goldLesson', 'visionLesson'].map((kind) => ({
    kind,
    side: 'blue',
  }));
  return [...claims.map(({ fact }) => fact), ...lessons, ...lessonsDue(brief, essentials, knowsNothing)];
});
const fromScreens = Object.values(SCENES).flatMap((glimpses) => {
  const brief = { ...briefOfGlimpses(glimpses), players: [] };
  const { headline, statements } = screenStoryOf(brief);
  const unglossed = JSON.stringify([headline, ...statements], (key, value) =>
    key === 'explains' ? undefined : value,
  );
  return JSON.parse(unglossed)
    .flatMap(partsOf)
    .map((part) => ({ part, brief }));
});
const onCards = [...fromRecords, ...fromScreens];
const offCards = samplesOf((brief) => [
  ...allStatements(brief),
  ...catchUpOf(brief),
  ...Object.values(playerStoryOf(brief, 1 + (Math.floor(brief.now / 1000) % 10))).flat(),
  ...(brief.nearestEvent ? [deedOf(brief.nearestEvent, brief)] : []),
]);

/** The arguments in every branch of a message. */
function argumentsOf(message) {
  const inside = (elements) =>
    elements.flatMap(({ type, value, options = {} }) => [
      // Type 0 is text, and `#` has no name.
      ...(type !== 0 && value ? [value] : []),
      ...Object.values(options).flatMap((option) => inside(option.value)),
    ]);
  return [...new Set(inside(new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst()))];
}

/** What is wrong with a language's messages, given samples of every kind. */
function faultsOf({ headlines, sentences, phrases, forms }) {
  const messages = { ...headlines, ...sentences, ...phrases };
  const parsed = new Map(
    [...Object.values(messages), ...Object.values(forms)].map((text) => [text, argumentsOf(text ?? '')]),
  );
  const unused = new Set([...Object.keys(messages), ...Object.keys(forms).map((form) => `_${form}`)]);
  const faults = new Set();

  function check(id, message, value) {
    unused.delete(id);
    if (message === undefined) return void faults.add(`missing: ${id}`);
    const scope = { ...(value?.kind && value), value, ...sharedArguments({ level: 'fan', variant: 0 }) };
    for (const [field, form, ...later] of parsed.get(message).map((name) => name.split('_'))) {
      if (scope[field] === undefined) faults.add(`wrong argument: ${field} in ${id}`);
      const given = [scope[field] ?? []].flat();
      // After the first form, a value is text or a number.
      for (const [name, values] of [...(form ? [[form, given]] : []), ...later.map((next) => [next, [0]])])
        if (!LOOKUPS[name] && !MEASURES[name]) values.forEach((item) => check(`_${name}`, forms[name], item));
    }
  }
  check('_sentence', forms.sentence, '');
  for (const { part } of [...onCards, ...offCards]) check(part.kind, messages[part.kind], part);
  return [...faults, ...[...unused].map((id) => `unused: ${id}`)];
}

describe('English', () => {
  const inWords = (part, brief, level, variant) =>
    render(part, { language: english, cast: brief, level, variant });

  it('has a message for every kind and no other, each with the right arguments', () => {
    expect(faultsOf(english)).toEqual([]);
  });

  it('would not pass with a message missing, unused or given a wrong argument', () => {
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

  it('takes no more words than the story allows for, in any phrasing', () => {
    const over = onCards.flatMap(({ part, brief }) =>
      ['fan', 'newcomer']
        .flatMap((level) => VARIANTS.map((variant) => inWords(part, brief, level, variant)))
        .filter((text) => wordCount(text.replace(/^,/, '')) > lengthOf(part, brief))
        .map((text) => `${part.kind}: ${text}`),
    );
    expect([...new Set(over)]).toEqual([]);
  });

  it('explains each term once, to a newcomer only, in the words allowed for it', () => {
    const faults = onCards.flatMap(({ part, brief }) =>
      termsOf(part).flatMap((explains) =>
        VARIANTS.flatMap((variant) => {
          const plain = inWords(part, brief, 'newcomer', variant);
          const [fan, glossed] = ['fan', 'newcomer'].map((level) =>
            inWords({ ...part, explains }, brief, level, variant),
          );
          const added = wordCount(glossed) - wordCount(plain);
          return !fan.includes('(') && glossed.split('(').length === 2 && added <= TERMS[explains]
            ? []
            : `${explains}: ${glossed}`;
        }),
      ),
    );
    expect([...new Set(faults)]).toEqual([]);
  });
});
