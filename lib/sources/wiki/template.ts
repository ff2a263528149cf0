type Fields = Record<string, string | undefined>;

export interface Template {
  /** Its parameters that have a value, by their names in lower case. */
  fields: Fields;
  /** The parameters of the template that is a parameter's value. */
  inner(name: string): Fields;
}

/** A series of five games takes about 3,000 characters. The parser's time grows with the square of each of these. */
const MOST = { characters: 20_000, marks: 100 };
const MARK = /\{\{|[[<]/g;

/** The template that the text opens with, or null if it is never closed or past the limits. */
function leadingTemplate(text: string): string | null {
  let depth = 0;
  for (const { 0: braces, index } of text.slice(0, MOST.characters).matchAll(/\{\{|\}\}/g)) {
    depth += braces === '{{' ? 1 : -1;
    if (depth > 0) continue;
    const source = text.slice(0, index + braces.length);
    return source.match(MARK)!.length <= MOST.marks ? source : null;
  }
  return null;
}

/** Parses the template that a piece of wikitext opens with. What follows it is prose, which the parser never sees. */
export async function readTemplate(text: string): Promise<Template | null> {
  const source = leadingTemplate(text);
  if (!source) return null;
  const { default: wtf } = await import('wtf_wikipedia');
  const parsed = new Map<string, Fields>();
  // The parser hands over inner templates first, and puts what we return in their place.
  const templateFallbackFn = (
    template: string,
    _list: unknown,
    parse: (template: string) => Fields,
  ): string => {
    const handle = `template-${parsed.size}`;
    parsed.set(handle, parse(template));
    return handle;
  };
  const fields = parsed.get(wtf(source, { templateFallbackFn }).text().trim());
  return fields ? { fields, inner: (name) => parsed.get(fields[name] ?? '') ?? {} } : null;
}
