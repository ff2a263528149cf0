import type { Brief } from '../analysis/brief';
import { withGlosses } from './glosses';
import { roomAfter } from './length';
import { lessonsDue } from './lessons';
import { memoryOf, type Memory } from './memory';
import { outlineOf, type Outline } from './outline';
import { bare, type Claim, type Statement, type Story } from './statement';
import { stated } from './variety';

export type { Statement, Story } from './statement';

const SENTENCES = 3;
const MOST_MORE = 5;
/** A card with a lesson keeps room to explain one term. */
const GLOSS_WORDS = 8;

/** The outline's essentials, and as much of the rest as fits beside them and anything `reserved`. */
function cut(
  { headline, essentials, extras, closing }: Outline,
  brief: Brief,
  memory: Memory,
  reserved: Claim[] = [],
): Claim[] {
  const body = [...essentials];
  const ending = closing?.isEssential ? [closing.claim] : [];
  function add(to: Claim[], ways: Claim[]): void {
    const taken = [...body, ...ending, ...reserved];
    if (taken.length >= SENTENCES) return;
    const fits = (way: Claim): boolean =>
      !memory.knows(way.fact) && roomAfter([headline, ...taken, way], brief) >= reserved.length * GLOSS_WORDS;
    to.push(...ways.filter(fits).slice(0, 1));
  }
  // Why it happened comes before what to watch, which comes before anything more.
  const firsts = essentials.length > 1 ? 0 : 1;
  extras.slice(0, brief.play ? 1 : firsts).forEach((ways) => add(body, ways));
  if (closing && !closing.isEssential) add(ending, [closing.claim]);
  extras.slice(brief.play ? 1 : firsts).forEach((ways) => add(body, ways));
  return [...body, ...ending];
}

function told(claims: Claim[], { headline }: Outline, brief: Brief, memory: Memory): Statement[] {
  const statements = claims.map((claim) => stated(claim, brief));
  return withGlosses(statements, roomAfter([headline, ...claims], brief), memory.terms);
}

/** The card again with a lesson, if one is due and there is room for it. */
function taughtOf(claims: Claim[], outline: Outline, brief: Brief, memory: Memory): Statement[] | undefined {
  for (const lesson of lessonsDue(brief, claims, memory).map(bare)) {
    const rest = cut(outline, brief, memory, [lesson]);
    const all = lesson.fact.kind === 'goalLesson' ? [lesson, ...rest] : [...rest, lesson];
    if (roomAfter([outline.headline, ...all], brief) >= 0) return told(all, outline, brief, memory);
  }
}

/** A headline and about three statements, for a viewer who has read the `earlier` stories of this game. */
export function storyOf(brief: Brief, earlier: Story[] = []): Story {
  const memory = memoryOf(earlier);
  const outline = outlineOf(brief, memory);
  const claims = cut(outline, brief, memory);
  const taught = taughtOf(claims, outline, brief, memory);
  return {
    headline: stated(outline.headline, brief),
    statements: told(claims, outline, brief, memory),
    ...(taught && { taught }),
  };
}

/** What a card had no room for. */
export function moreOf(brief: Brief, story: Story): Statement[] {
  const memory = memoryOf([story]);
  const { extras, closing } = outlineOf(brief, memory);
  const context = brief.play ? outlineOf({ ...brief, play: null, otherPlay: null }, memory).extras : [];
  return [...extras, ...(closing ? [[closing.claim]] : []), ...context]
    .map((ways) => ways.at(-1)!)
    .filter(({ fact }) => !memory.knows(fact))
    .slice(0, MOST_MORE)
    .map((claim) => stated(claim, brief));
}
