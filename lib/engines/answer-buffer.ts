import { EngineError } from './engine-error';
import { ReasoningFilter } from './reasoning-filter';

/** A model either ends its answer, or is cut off at its limit of tokens. */
export type Ending = 'finished' | 'cutOff';

/** Up to the last end of a line or a sentence. The stop in "Dr. Mundo" or "Kai'Sa vs. Jinx" is neither. */
const WHOLE_SENTENCES = /^.*(?:\n|[。！？]|(?<!\b(?:Dr|Mr|vs))[.!?]["”]?\s)/s;

/** Turns a model's streamed text into its answer. Each sentence waits for its end, which may never come. */
export class AnswerBuffer {
  /** Whether the model is past any reasoning, and writing its answer. */
  hasBegun = false;
  private readonly filter = new ReasoningFilter();
  private unfinished = '';
  private hasSentence = false;

  /** The sentences that this chunk completes. */
  push(chunk: string): string {
    const text = this.unfinished + this.filter.push(chunk);
    const answer = this.hasBegun ? text : text.trimStart();
    const whole = WHOLE_SENTENCES.exec(answer)?.[0] ?? '';
    this.unfinished = answer.slice(whole.length);
    this.hasBegun ||= answer !== '';
    this.hasSentence ||= whole !== '';
    return whole;
  }

  /** The last sentence, unless it was cut off. Throws `EngineError` if there has been none at all. */
  end(ending: Ending): string {
    // "leads by 2." may be the start of "2.5k".
    const isWhole = WHOLE_SENTENCES.test(`${this.unfinished} `) && !/\d\.$/.test(this.unfinished);
    const last = ending === 'finished' || isWhole ? this.unfinished : '';
    if (!last && !this.hasSentence) throw new EngineError('emptyAnswer');
    return last;
  }
}
