import type { Brief } from '../../analysis/brief';
import { withNames, withSlots } from '../slots';
import { faultOf, type Fault } from './guard';
import { isTwin, TWIN_MARK } from './twin';

export type Verdict = { kind: 'sentence'; text: string } | { kind: 'withheld'; fault: Fault };

export const isEnglishTag = (language: string): boolean => /^en\b/i.test(language);

/**
 * What the viewer gets of one sentence of a take, which may have its translation after it. A withheld text is dropped
 * here, so that nothing later can show it by mistake.
 */
export function judge(line: string, brief: Brief, language: string, sawFrame = false): Verdict {
  const [english = '', ...rest] = withSlots(line.replace(/\s+/g, ' '), brief).split(TWIN_MARK).map((half) => half.trim());
  const translation = rest.length > 0 ? rest.join(TWIN_MARK) : null;
  const fault = faultOf(english, brief, sawFrame) ?? (translation === null || isTwin(english, translation) ? null : 'translation');
  if (fault) return { kind: 'withheld', fault };
  return { kind: 'sentence', text: withNames(isEnglishTag(language) ? english : (translation ?? english), brief) };
}
