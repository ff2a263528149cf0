import { decodeHTML } from 'entities';

const CLASSES = String.raw`(?:\.[^\s.<>]+)*`;
const ATTRIBUTES = String.raw`(?:\s+[\w-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+))*`;

/** WebVTT's tags, and the HTML that SRT borrows. Anything else between brackets was said: "hp <50 and gold >3k". */
const TAGS = [
  String.raw`/?(?:[bcisuv]|em|font|lang|ruby|rt|span|strong)${CLASSES}${ATTRIBUTES}\s*`,
  String.raw`(?:v|lang)${CLASSES}[ \t]+[^<>\n]+`,
  String.raw`(?:\d+:)?\d\d:\d\d[.,]\d{3}`,
];
const TAG = new RegExp(`<(?:${TAGS.join('|')})>`, 'gi');
/** SubStation's, such as `{\an8}`, which SRT files often keep. */
const STYLE_OVERRIDE = /\{\\[^{}]*\}/g;

export function withoutMarkup(cue: string): string {
  return decodeHTML(
    cue
      .replace(/<br\s*\/?>/gi, '\n')
      .replace(TAG, '')
      .replace(STYLE_OVERRIDE, ''),
  );
}
