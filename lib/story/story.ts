import type { Brief } from '../analysis/brief';
import { draftsOf } from './drafts';
import { withGlosses } from './glosses';
import { lengthOf, MAX_WORDS } from './length';
import type { Claim, Story } from './statement';
import { stated } from './variety';

export type { Statement, Story } from './statement';

/** A headline and two or three statements: what happened, why it matters and what to watch. */
export function storyOf(brief: Brief): Story {
  const { headline, drafts } = draftsOf(brief);
  const roomAfter = (draft: Claim[]): number =>
    [headline, ...draft].reduce((room, { fact }) => room - lengthOf(fact, brief), MAX_WORDS);
  const draft = drafts.find((claims) => roomAfter(claims) >= 0) ?? drafts.at(-1)!;
  const statements = draft.map((claim) => stated(claim, brief));
  return { headline: stated(headline, brief), statements: withGlosses(statements, roomAfter(draft)) };
}
