import { TWIN_MARK } from './guard/twin';
import { takeSentences } from './sentences';

export const PICKS = 'FACTS:';
export const SPOILER = 'SPOILER';

export type ReplyPart =
  { kind: 'spoiler' } | { kind: 'picks'; numbers: number[] } | { kind: 'line'; text: string };

const CHAT =
  /^(?:sure|okay|ok|certainly|of course|absolutely|here(?:['’]s| is| are)|i(?:['’]m| am| can| hope)|as an ai|let me|note)\b|:$/i;
const LABEL = /^[\w ',’!]{0,40}\b(?:take|commenta(?:ry|tor)|answer|english|sentence \d):\s*/i;

const unquoted = (text: string): string =>
  text
    .replace(LABEL, '')
    .replace(/^["“]|["”]$/g, '')
    .trim();

const sentencesOf = (text: string): string[] => takeSentences(text, 'en', true).sentences.map(unquoted);

function partsOf(line: string): ReplyPart[] {
  const bare = line.replace(/[*`#]/g, '').trim();
  if (/^\W*(?:facts:\s*)?spoiler\W*$/i.test(bare)) return [{ kind: 'spoiler' }];
  const picks = /^facts?\s*:[\s[]*((?:\d+|none|and|[\s,.\]])*)(.*)$|^([\d, ]+)\.?$/i.exec(bare);
  if (picks) {
    const numbers = ((picks[1] ?? picks[3])!.match(/\d+/g) ?? []).map(Number);
    return [{ kind: 'picks', numbers }, ...(picks[2] ? partsOf(picks[2]) : [])];
  }
  const [english = [], ...others] = line.split(TWIN_MARK).map(sentencesOf);
  const translated = others.flat();
  const lines =
    others.length === 0
      ? english
      : english.length === translated.length
        ? english.map((sentence, index) => `${sentence} ${TWIN_MARK} ${translated[index]}`)
        : [`${english.join(' ')} ${TWIN_MARK} ${translated.join(' ')}`];
  return lines.filter((text) => text && !CHAT.test(text)).map((text) => ({ kind: 'line', text }));
}

/** Reads a model's streamed reply into its parts, less preambles and chat about the task. */
export class ReplyReader {
  private pending = '';

  /** A sentence with a translation to come is whole only at the end of its line. */
  constructor(private readonly hasTwins: boolean) {}

  push(text: string): ReplyPart[] {
    const lines = (this.pending + text).split(/\r?\n/);
    this.pending = lines.pop()!;
    if (!this.hasTwins && !this.pending.includes('|')) {
      const whole = /^.*[a-z\]]{3}[.!?]["”]?\s+/s.exec(this.pending)?.[0] ?? '';
      lines.push(whole);
      this.pending = this.pending.slice(whole.length);
    }
    return lines.flatMap(partsOf);
  }

  end(): ReplyPart[] {
    return partsOf(this.pending);
  }
}
