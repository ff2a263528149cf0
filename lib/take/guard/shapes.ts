import type { Clause } from './clauses';
import * as is from './grammar';
import { overlap } from './marks';
import { FACT } from './support';
import { kindOf } from './vocabulary';

/** A clause tells an event, tells how the game stands, or has no shape that the guard knows. */
export type ShapeFault = 'event' | 'state' | 'shape';

/** A word in its clause. */
interface Place extends Clause {
  at: number;
  word: string;
  before: string;
  next: string;
  earlier: string[];
  /** Nothing here is claimed: it is possible, supposed, or what a picture shows. */
  isFree: boolean;
  /** A word that explains comes before it. */
  isExplained: boolean;
}

const isSetting = is.among('like around near under before');
const isOfObjective = is.among(
  'dive dives diving pit fight fights range damage shots aggro control plates plating empowered',
);
const isDependence = is.among(
  'rely relies depend depends scale scales thrive thrives benefit benefits outscale outscales outrange outranges',
);
const isOfNow = is.among('up down on off out back even level low open in over');

/** A team or a player may want, be able, be helped or be watched. It may not do. */
function allowsLive(place: Place): boolean {
  const { at, opener, words, next, isAside, explainsAt } = place;
  const stops = next === '' || next === "'s";
  // "Until IG break the base" would tell that they do.
  if (at === 0 && /^(?:before|until)$/.test(opener) && !stops && kindOf(next) !== 'modal')
    return opener === 'before' && !words.some((word) => /^(?:deed|objective)$/.test(kindOf(word) ?? ''));
  if (place.isFree || place.isExplained || kindOf(next) === 'modal' || isDependence(next)) return true;
  if (words[0] === 'watch') return stops || is.isPreposition(next);
  return (
    (isAside && opener !== 'with' && stops) ||
    (next === "'s" && (explainsAt >= 0 || (is.isChampion(words[0]) && is.isBe(words[1]))))
  );
}

/** One champion acting on another is a play of this game, unless it is explained. */
function allowsChampion({ at, word, before, next, earlier, subject, ...place }: Place): boolean {
  if (place.isFree || place.isExplained || place.isGeneral || at === 0 || next === "'s" || before === 'like')
    return true;
  const isSelf = [subject, ...earlier].some((other) => /^@[ca]_/.test(other) && overlap(other, word));
  return (
    isSelf ||
    !(
      is.isChampion(subject) ||
      is.isKit(subject) ||
      kindOf(before) === 'deed' ||
      /^(?:to|on|onto)$/.test(before)
    )
  );
}

function allowsBe({ at, before, next, subject, words, ...place }: Place): boolean {
  if (place.isFree || place.isGeneral) return true;
  const isRole = next.startsWith('@t') && words[at + 2] === "'s";
  const isOfNamed = is.isChampion(at === 0 ? subject : before) || kindOf(before) === 'objective';
  return !isOfNow(next) && (!isOfNamed || isRole || place.explainsAt === at || is.isTrait(next));
}

/** One turret or one Baron is news, unless the clause says what it is for. */
function allowsObjective({ at, word, before, next, subject, words, earlier, ...place }: Place): boolean {
  if (place.isFree || place.isGeneral || place.isAside || isSetting(before) || isOfObjective(next))
    return true;
  const isAny = word.endsWith('s')
    ? !is.isDefinite(before)
    : earlier.slice(-2).some(is.isIndefinite) && at > 2 && !is.isChampion(subject);
  if (isAny || (place.inherits && words.length === 1 && !place.isLive)) return true;
  if (is.isChampion(subject)) return place.isExplained;
  return place.explainsAt >= 0 || (!place.isLive && words.slice(at + 1, at + 4).some(is.isEffect));
}

function allowsState({ at, word, before, subject, words, earlier, moods, ...place }: Place): boolean {
  if (moods[at] === 'supposed' || place.isGeneral) return true;
  if (word === 'alive' && earlier.some((other) => other.startsWith('keep'))) return true;
  if (
    moods[at] === 'open' &&
    /^(?:get|pull|fall|falling|getting|an?)$/.test(before) &&
    !words.includes('with')
  )
    return true;
  if (place.isLive || place.points || words.some(is.isBe) || is.isDefinite(before)) return false;
  const isOfChampion = earlier.some(
    (other, index) =>
      is.isChampion(other) && words[index + 1] !== "'s" && kindOf(words[index - 1] ?? '') !== 'explaining',
  );
  const isActivity = words[0]!.endsWith('ing') && place.explainsAt > at;
  return (
    !isOfChampion &&
    (is.isKit(subject) ||
      place.isExplained ||
      isActivity ||
      (at === 1 && word.startsWith('respawn') && is.isAnyone(before)))
  );
}

/** "Executes enemies", "killing Baron grants", "lets her escape": a deed that is nobody's in particular. */
function isAnyonesDeed({ at, word, before, subject, words, earlier, ...place }: Place): boolean {
  const object = words.slice(at + 1, at + 5);
  const found = object.findIndex(
    (other) => is.isAnyone(other) || (is.isKit(subject) && /^(?:target|enemy|champion|damage)$/.test(other)),
  );
  const isParticular = (other: string): boolean =>
    is.isDefinite(other) || is.isMark(other) || other === 'all';
  if (found >= 0 && (is.isKit(subject) || !object.slice(0, found).some(isParticular))) return true;
  if (before === 'to' && place.isExplained && !earlier.some(is.isEnabling)) return true;
  if (place.isLive || object.some(is.isChampion)) return false;
  if (word.endsWith('ing'))
    return at === 0 ? place.explainsAt > 0 || words.some(is.isEffect) : is.isPreposition(before);
  if (place.isExplained && earlier.some(is.isEnabling)) return true;
  if (is.isKit(subject) && word.startsWith('execut')) return true;
  return (
    /^(?:kills|takedowns?|death)$/.test(word) &&
    !is.isChampion(before) &&
    (is.isKit(subject) || is.isPreposition(before) || place.explainsAt >= 0)
  );
}

function allowsDeed(place: Place): boolean {
  const { at, word, before, earlier, moods, isLive, subject } = place;
  if (moods[at] === 'supposed' || place.isGeneral) return true;
  if (is.isPast(word)) return moods[at] === 'open' && /^(?:be|get|being|getting)$/.test(before);
  // "Rekkles's kill" and "for stealing Baron" take the deed for done, even after "can".
  const isDone = earlier.slice(-2).some(is.isDefinite) && before !== 'to' && kindOf(before) !== 'modal';
  if (isDone)
    return !isLive && !earlier.slice(-3).some(is.isChampion) && (is.isKit(subject) || moods[at] === 'open');
  const isTold =
    (isLive && word.endsWith('ing') && /^(?:for|of|from)$/.test(before)) ||
    (word.endsWith('s') && is.isMark(before));
  return (moods[at] === 'open' && !isTold) || isAnyonesDeed(place);
}

function isPastTense({ at, word, before, next, moods, isExplained }: Place): boolean {
  if (kindOf(word) === 'modal')
    return is.isPast(word) || next === 'have' || (word === 'would' && is.isLive(before));
  if (!is.isPast(word) || word === 'empowered' || moods[at] === 'supposed') return false;
  // "Keeps Jhin rooted" is no past tense.
  return (
    /^ha(?:s|ve|ving)$/.test(before) ||
    (!isExplained && moods[at] === 'stated' && /^(?:@|it$|gets$)/.test(before))
  );
}

function faultAt(place: Place): ShapeFault | null {
  const { word } = place;
  const kind = kindOf(word);
  if (isPastTense(place)) return 'event';
  if (is.isLive(word)) return allowsLive(place) ? null : 'event';
  if (is.isChampion(word)) return allowsChampion(place) ? null : 'event';
  if (is.isBe(word)) return allowsBe(place) ? null : 'state';
  if (kind === 'objective') return allowsObjective(place) ? null : 'event';
  if (kind === 'deed') return allowsDeed(place) ? null : 'event';
  return kind === 'state' && !allowsState(place) ? 'state' : null;
}

/** A clause that neither explains nor supposes must describe a kit or the rules. Any other is news. */
function isNews(clause: Clause, isFirst: boolean, hasMechanics: boolean): boolean {
  const { words, subject, inherits, isLive, opener } = clause;
  if (clause.moods.at(-1) !== 'stated' || clause.explainsAt >= 0 || clause.isAside || clause.isGeneral)
    return false;
  if (clause.points || (inherits && is.isLive(subject))) return true;
  if (words.some((word, at) => words[at - 1] === 'the' && /^(?:fight|teamfight|siege|push|play)$/.test(word)))
    return true;
  if (is.isChampion(subject)) return !hasMechanics;
  if (is.isKit(subject) || /^(?:his|her)$/.test(subject) || words.some(is.isEffect)) return false;
  if (isLive)
    return (
      /^(?:but|yet)$/.test(opener) ||
      (!inherits && words.length > 2 && opener !== 'meaning' && !words[0]!.endsWith('ing'))
    );
  return (
    isFirst &&
    (!hasMechanics ||
      (/^(?:the|an?)$/.test(subject) && !words.some((word) => /^(?:enem|target|all)/.test(word))))
  );
}

/** Each clause must explain, suppose, say what is possible, or be a fact that the record has borne out. */
export function shapeFault(clauses: Clause[], isPicture: boolean): ShapeFault | null {
  const hasMechanics = clauses.some(
    ({ words, explainsAt }) =>
      explainsAt >= 0 || words.some((word) => is.isMechanic(word) || is.isAnyone(word)),
  );
  for (const clause of clauses) {
    const { words, moods, explainsAt } = clause;
    if (words.includes(FACT)) {
      if (words.length > 1) return 'shape';
      continue;
    }
    for (const [at, word] of words.entries()) {
      const fault = faultAt({
        ...clause,
        at,
        word,
        before: words[at - 1] ?? '',
        next: words[at + 1] ?? '',
        earlier: words.slice(0, at),
        isFree: moods[at] !== 'stated' || isPicture,
        isExplained: explainsAt >= 0 && explainsAt < at,
      });
      if (fault) return fault;
    }
    const isFirst = clause === clauses.find(({ isAside, moods }) => !isAside && moods[0] !== 'supposed');
    if (words.length > 0 && !isPicture && isNews(clause, isFirst, hasMechanics)) return 'shape';
  }
  return null;
}
