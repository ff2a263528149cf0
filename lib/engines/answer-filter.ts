const tagNames = ['think', 'thinking', 'thought', 'reasoning'];
const tags = tagNames.flatMap((name) => [`<${name}>`, `</${name}>`]);
const anyTag = new RegExp(tags.join('|'), 'i');

/** Passes on the answer in a model's streamed text, without reasoning blocks or leading blank space. */
export class AnswerFilter {
  /** Whether any answer has come through. */
  started = false;
  private held = '';
  private closingTag: string | null = null;

  push(chunk: string): string {
    this.held += chunk;
    let answer = '';
    for (let match; (match = anyTag.exec(this.held));) {
      answer += this.release(match.index);
      this.held = this.held.slice(match[0].length);
      const tag = match[0].toLowerCase();
      if (tag === this.closingTag) this.closingTag = null;
      else if (!tag.startsWith('</')) this.closingTag ??= tag.replace('<', '</');
    }
    // The rest of a tag may come in the next chunk.
    const tagStart = this.held.lastIndexOf('<');
    const tail = this.held.slice(tagStart).toLowerCase();
    const mayBeTag = tagStart >= 0 && tags.some((tag) => tag.startsWith(tail));
    return answer + this.release(mayBeTag ? tagStart : this.held.length);
  }

  private release(length: number): string {
    const text = this.held.slice(0, length);
    this.held = this.held.slice(length);
    if (this.closingTag) return '';
    const answer = this.started ? text : text.trimStart();
    this.started ||= answer !== '';
    return answer;
  }
}
