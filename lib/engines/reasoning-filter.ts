/** What opens a block of reasoning, and what closes it. */
const BLOCKS = new Map<string, string>([
  ...['think', 'thinking', 'thought', 'reasoning'].map((name) => [`<${name}>`, `</${name}>`] as const),
  ['<|channel>', '<channel|>'], // Gemma 4
  ['<|channel|>analysis', '<|channel|>final<|message|>'], // gpt-oss
  ['[think]', '[/think]'], // Magistral
]);
const MARKERS = [...BLOCKS].flat();
const ANY_MARKER = new RegExp(MARKERS.map((marker) => marker.replace(/[|[\]]/g, '\\$&')).join('|'), 'i');

/** Where the end of a text could be the beginning of a marker, or else its length. */
function partialMarkerAt(text: string): number {
  for (const { index } of text.matchAll(/[<[]/g)) {
    const tail = text.slice(index).toLowerCase();
    if (MARKERS.some((marker) => marker.startsWith(tail))) return index;
  }
  return text.length;
}

/** Passes on a model's streamed text without its blocks of reasoning. */
export class ReasoningFilter {
  private held = '';
  private closer: string | undefined;

  push(chunk: string): string {
    this.held += chunk;
    let text = '';
    for (let match; (match = ANY_MARKER.exec(this.held));) {
      text += this.release(match.index);
      this.held = this.held.slice(match[0].length);
      const marker = match[0].toLowerCase();
      this.closer = marker === this.closer ? undefined : (this.closer ?? BLOCKS.get(marker));
    }
    return text + this.release(partialMarkerAt(this.held));
  }

  private release(length: number): string {
    const text = this.held.slice(0, length);
    this.held = this.held.slice(length);
    return this.closer ? '' : text;
  }
}
