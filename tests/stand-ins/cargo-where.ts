type Row = Record<string, string | undefined>;

const TOKEN = /\s*("[^"\\]*"|[A-Z]+\.\w+|LIKE|AND|OR|>=|[<=()])/y;

const matches = (value: string, pattern: string) =>
  new RegExp(
    `^${pattern
      .replace(/[.*+?^${}()|[\]\\/]/g, '\\$&')
      .replaceAll('%', '.*')
      .replaceAll('_', '.')}$`,
    'isu',
  ).test(value);

/** Compiles the part of SQL that we send. Anything else throws, as does what Cargo refuses. */
export function compileWhere(where: string, isField: (name: string) => boolean): (row: Row) => boolean {
  if (/--|#/.test(where)) throw new Error('Cargo refuses "--" and "#", even inside quotes.');
  const tokens: string[] = [];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < where.length;) {
    const match = TOKEN.exec(where);
    if (!match) throw new Error(`Cannot parse ${where}`);
    tokens.push(match[1]);
  }

  function comparison() {
    if (tokens[0] === '(') {
      tokens.shift();
      const inner = either();
      if (tokens.shift() !== ')') throw new Error('Unclosed bracket');
      return inner;
    }
    const [field, operator, quoted] = tokens.splice(0, 3);
    const compare = { LIKE: matches, '=': (a, b) => a === b, '>=': (a, b) => a >= b, '<': (a, b) => a < b }[
      operator
    ];
    if (!isField(field) || !compare || !quoted?.startsWith('"'))
      throw new Error(`Bad comparison on ${field}`);
    return (row: Row) => !!row[field] && compare(row[field], quoted.slice(1, -1));
  }

  function joined(word: string, part: () => (row: Row) => boolean, method: 'every' | 'some') {
    const parts = [part()];
    while (tokens[0] === word) parts.push((tokens.shift(), part()));
    return (row: Row) => parts[method]((test) => test(row));
  }

  const either = () => joined('OR', () => joined('AND', comparison, 'every'), 'some');
  const test = either();
  if (tokens.length > 0) throw new Error(`Left over: ${tokens.join(' ')}`);
  return test;
}
