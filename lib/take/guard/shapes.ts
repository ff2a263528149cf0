import type { Clause } from './clauses';
import * as is from './grammar';
import { isSubstance } from './lore';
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
  'dive dives diver diving fragments pit fight fights range damage shots aggro control gold plates plating empowered',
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
  if (
    place.isFree ||
    place.isExplained ||
    place.isGeneral ||
    at === 0 ||
    next === "'s" ||
    /^(?:like|an?)$/.test(before)
  )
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
  const isOfNamed =
    is.isChampion(at === 0 ? subject : before) || (kindOf(before) === 'objective' && words[at - 2] !== 'a');
  const isOfLore =
    place.lore !== 'none' && kindOf(before) !== 'objective' && !is.isPast(next) && !next.endsWith('ing');
  return !isOfNow(next) && (!isOfNamed || isRole || isOfLore || place.explainsAt === at || is.isTrait(next));
}

/** One turret or one Baron is news, unless the clause says what it is for. */
function allowsObjective({ at, word, before, next, subject, words, earlier, ...place }: Place): boolean {
  if (place.isFree || place.isGeneral || place.isAside || isSetting(before) || isOfObjective(next))
    return true;
  const isOfAnyGame = /^(?:an?|each|every)$/.test(before) || /^(?:'s|buff)$/.test(next);
  if (place.lore !== 'none' && isOfAnyGame && !is.isChampion(subject)) return true;
  const isMonster = at <= 1 && !/^(?:turret|tower|inhib|base)/.test(word) && !is.isDefinite(before);
  if (place.lore === 'rich' && isMonster) return true;
  const isAny = word.endsWith('s')
    ? !is.isDefinite(before)
    : earlier.slice(-2).some(is.isIndefinite) && at > 2 && !is.isChampion(subject);
  if (isAny || (place.inherits && words.length === 1 && !place.isLive)) return true;
  if (is.isChampion(subject)) return place.isExplained;
  if (place.lore !== 'none' && place.opener === '' && words[0]!.endsWith('ing')) return true;
  return (
    place.explainsAt >= 0 ||
    place.isExplained ||
    (!place.isLive && words.slice(at + 1, at + 4).some(is.isEffect))
  );
}

function allowsState({ at, word, before, subject, words, earlier, moods, ...place }: Place): boolean {
  if (moods[at] === 'supposed' || place.isGeneral) return true;
  if (
    place.lore === 'rich' &&
    /^(?:behind|edge|left|gap)/.test(word) &&
    !is.isBe(before) &&
    !/^an?$/.test(before)
  )
    return true;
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
  if (before === 'to' && is.isTrait(words[at - 2])) return true;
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

/** In lore, a deed that no champion does or suffers, and that takes no objective, is no play of this game. */
function isLoreDeed({ word, before, subject, words, lore }: Place): boolean {
  const isParty = (other: string, at: number): boolean =>
    kindOf(other) === 'objective' ||
    (is.isChampion(other) && words[at + 1] !== "'s" && !/^an?$/.test(words[at - 1] ?? ''));
  const isOfChampion = is.isChampion(subject) && words[1] !== "'s" && before !== 'to';
  return lore !== 'none' && before !== "'s" && !/^dies?$/.test(word) && !isOfChampion && !words.some(isParty);
}

function allowsDeed(place: Place): boolean {
  const { at, word, before, earlier, moods, isLive, subject } = place;
  if (moods[at] === 'supposed' || place.isGeneral) return true;
  if (is.isPast(word)) return moods[at] === 'open' && /^(?:be|get|being|getting)$/.test(before);
  if (isLoreDeed(place) || (place.lore !== 'none' && at === 0 && word.endsWith('ing') && place.opener === ''))
    return true;
  // "Lets IG take Baron" tells that they do, unless it is part of a plan or of any Baron.
  const isBare = !/(?:s|ing)$/.test(word) && !is.isDefinite(before) && (place.isExplained || before === 'to');
  if (isBare && (place.isOfPlan || (place.isExplained && /^an?$/.test(place.next)))) return true;
  // "Rekkles's kill" and "for stealing Baron" take the deed for done, even after "can".
  const isDone = earlier.slice(-2).some(is.isDefinite) && before !== 'to' && kindOf(before) !== 'modal';
  if (isDone)
    return !isLive && !earlier.slice(-3).some(is.isChampion) && (is.isKit(subject) || moods[at] === 'open');
  const isTold =
    (isLive && word.endsWith('ing') && /^(?:for|of|from)$/.test(before)) ||
    (word.endsWith('s') && is.isMark(before));
  return (moods[at] === 'open' && !isTold) || isAnyonesDeed(place);
}

function isPastTense({ at, word, before, next, words, moods, isExplained, lore }: Place): boolean {
  if (kindOf(word) === 'modal')
    return is.isPast(word) || next === 'have' || (word === 'would' && is.isLive(before));
  if (
    !is.isPast(word) ||
    word === 'empowered' ||
    (lore === 'rich' && before === 'gets' && kindOf(word) !== 'deed') ||
    moods[at] === 'supposed'
  )
    return false;
  // "The target he has marked" and "a spear thrown" are rules.
  if (lore !== 'none' && /^(?:s?he|it|that|an?)$/.test(words[at - 2] ?? '') && at > 1) return false;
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
  if (clause.goesOnExplaining && !clause.points) return false;
  if (clause.points || (inherits && is.isLive(subject))) return true;
  if (words.some((word, at) => words[at - 1] === 'the' && /^(?:fight|teamfight|siege|push|play)$/.test(word)))
    return true;
  if (is.isChampion(subject)) return !hasMechanics;
  if (clause.lore !== 'none' || is.isKit(subject) || /^(?:his|her)$/.test(subject) || words.some(is.isEffect))
    return false;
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

/** "…, but not enough", "…, and she gets her chance": an afterthought with nothing of the game in it tells a story. */
const isAfterthought = ({ opener, words, inherits, moods, lore }: Clause): boolean =>
  (lore !== 'rich' || /\b(?:not|no)\b/.test(words.join(' ')) || words.length < 4) &&
  (/^(?:but|yet|though|although)$/.test(opener) || (opener === 'and' && !inherits && words.length > 2)) &&
  moods.at(-1) === 'stated' &&
  !words.some(
    (word) => word === FACT || is.isKit(word) || isSubstance(word) || (is.isTrait(word) && word.length > 3),
  );

/** Each clause must explain, suppose, say what is possible, or be a fact that the record has borne out. */
export function shapeFault(clauses: Clause[], isPicture: boolean): ShapeFault | null {
  const hasMechanics = clauses.some(
    ({ words, explainsAt }) =>
      explainsAt >= 0 || words.some((word) => is.isMechanic(word) || is.isAnyone(word)),
  );
  if (clauses.some(isAfterthought)) return 'shape';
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
        isExplained: clause.goesOnExplaining || (explainsAt >= 0 && explainsAt < at),
      });
      if (fault) return fault;
    }
    const isFirst = clause === clauses.find(({ isAside, moods }) => !isAside && moods[0] !== 'supposed');
    if (words.length > 0 && !isPicture && isNews(clause, isFirst, hasMechanics)) return 'shape';
  }
  return null;
}
