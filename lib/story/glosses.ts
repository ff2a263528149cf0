import { partsOf, type Statement } from './statement';
import { TERMS, termsOf, TOPICS, type Term } from './terms';

const MOST_GLOSSES = 2;
const BY_NEED = Object.keys(TERMS);

/** Marks the terms that matter most to be explained in passing: one a sentence, within `room` words, and none `known`. */
export function withGlosses(statements: Statement[], room: number, known = new Set<string>()): Statement[] {
  // Parts may be shared between statements, and a mark belongs to one.
  const marked = statements.map((statement) => JSON.parse(JSON.stringify(statement)) as Statement);
  const mentions = marked
    .flatMap((statement) =>
      partsOf(statement).flatMap((part) => termsOf(part).map((term) => ({ statement, part, term }))),
    )
    .filter(({ term }) => !known.has(term))
    .sort((a, b) => BY_NEED.indexOf(a.term) - BY_NEED.indexOf(b.term));
  const topics = new Set<Term>();
  const glossed = new Set<Statement>();
  for (const { statement, part, term } of mentions) {
    const topic = TOPICS[term] ?? term;
    const limit = term === 'gold' ? 1 : MOST_GLOSSES;
    if (topics.size >= limit || topics.has(topic) || glossed.has(statement) || TERMS[term] > room) continue;
    part.explains = term;
    topics.add(topic);
    glossed.add(statement);
    room -= TERMS[term];
  }
  return marked;
}
