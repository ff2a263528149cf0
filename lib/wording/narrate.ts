import type { Brief } from '../analysis/brief';
import { storyOf } from '../story/story';
import { tell, type Level, type Narration } from './say';

export type { Level, Narration };

/** A headline and two or three sentences, written from the brief with no model. */
export const narrate = (brief: Brief, level: Level = 'fan'): Narration =>
  tell(storyOf(brief), brief, { level });

export const narrationText = ({ headline, sentences }: Narration): string =>
  [`${headline}.`, ...sentences].join(' ');
