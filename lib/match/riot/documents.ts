import { InputError } from '../game';

type Fields = Record<string, unknown>;

export interface RiotDocuments {
  match: Fields;
  timeline: Fields;
}

/** A match without its timeline, or the reverse. The caller may keep it and ask for the other half. */
export class HalfGameError extends InputError {
  constructor(readonly has: 'match' | 'timeline') {
    super(
      has === 'match'
        ? 'These match details have no timeline. Give its timeline file as well.'
        : 'A timeline names no players. Give its match file as well.',
    );
  }
}

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** The match details and timelines in one file, whichever way it wraps them. */
export function unwrap(file: unknown): { matches: Fields[]; timelines: Fields[] } {
  const outer = isFields(file) ? [file, file.match, file.timeline].filter(isFields) : [];
  const parts = outer.map((part) => (isFields(part.info) ? part.info : part));
  return {
    // A v5 timeline lists participants too.
    matches: parts.filter((part) => 'participants' in part && !('frames' in part)),
    timelines: parts.filter((part) => 'frames' in part),
  };
}

/** Picks the match details and the timeline out of one or two parsed files, in either order. */
export function pairDocuments(files: unknown[]): RiotDocuments {
  const contents = files.map(unwrap);
  const [match, ...moreMatches] = contents.flatMap((file) => file.matches);
  const [timeline, ...moreTimelines] = contents.flatMap((file) => file.timelines);
  if (moreMatches.length > 0 || moreTimelines.length > 0) {
    throw new InputError('These files hold more than one match or timeline. Give one game at a time.', {
      fault: 'several',
    });
  }
  if (!match && !timeline)
    throw new InputError('This is neither a Riot match nor a Riot timeline.', { fault: 'notRiot' });
  if (!match) throw new HalfGameError('timeline');
  if (!timeline) throw new HalfGameError('match');
  return { match, timeline };
}
