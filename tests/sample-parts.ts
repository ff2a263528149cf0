import { briefOfGlimpses } from '../lib/analysis/screen/screen-brief';
import { allStatements } from '../lib/story/all-statements';
import { deedOf } from '../lib/story/deeds';
import { lessonsDue } from '../lib/story/lessons';
import { memoryOf } from '../lib/story/memory';
import { outlineOf } from '../lib/story/outline';
import { screenStoryOf } from '../lib/story/screen-story';
import { partsOf } from '../lib/story/statement';
import { catchUpOf, playerStoryOf } from '../lib/story/study';
import { SCENES } from './made-up-glimpses';
import { sampleBriefs } from './sample-moments';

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
/** Parts of every kind and shape, each with its brief: those that can be on a card, and the rest. */
export const onCards = [...fromRecords, ...fromScreens];
export const offCards = samplesOf((brief) => [
  ...allStatements(brief),
  ...catchUpOf(brief),
  ...Object.values(playerStoryOf(brief, 1 + (Math.floor(brief.now / 1000) % 10))).flat(),
  ...(brief.nearestEvent ? [deedOf(brief.nearestEvent, brief)] : []),
]);
