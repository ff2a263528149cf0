import type { Grounds } from '../grounds';
import { withNames, withSlots } from '../slots';
import { faultOf, type Fault } from './guard';
import { halvesOf, isEnglishTag, isTwin } from './twin';

export type Verdict = { kind: 'sentence'; text: string } | { kind: 'withheld'; fault: Fault };

/**
 * What the viewer gets of one sentence of a take, which may have its translation after it. A withheld text is dropped
 * here, so that nothing later can show it by mistake.
 */
export function judge(line: string, grounds: Grounds, language: string, sawFrame = false): Verdict {
  const [english, translation] = halvesOf(withSlots(line.replace(/\s+/g, ' '), grounds));
  const fault =
    faultOf(english, grounds, sawFrame) ??
    (translation === null || isTwin(english, translation) ? null : 'translation');
  if (fault) return { kind: 'withheld', fault };
  return {
    kind: 'sentence',
    text: withNames(isEnglishTag(language) ? english : (translation ?? english), grounds),
  };
}
