import * as is from './grammar';
import type { Lore } from './lore';
import { FACT } from './support';
import { kindOf } from './vocabulary';

/** `open` follows a word such as "can" or "wants". What is `supposed` is not claimed at all. */
export type Mood = 'stated' | 'open' | 'supposed';

export interface Clause {
  /** The word or comma before it. Empty for the first. */
  opener: string;
  /** Without adverbs. */
  words: string[];
  /** The mood that each word is in. */
  moods: Mood[];
  /** Its first word or the ability in it, or else the subject of the clause before. */
  subject: string;
  inherits: boolean;
  /** Where it has a word that explains or makes possible, or -1. */
  explainsAt: number;
  /** It goes on from a clause that explains: "…forces a retreat and leaves the dragon open". */
  goesOnExplaining: boolean;
  /** An earlier clause has said what is only possible or wanted. */
  isOfPlan: boolean;
  /** It has "this", "here" or "now". */
  points: boolean;
  /** It only sets the scene: "Against Braum, …". */
  isAside: boolean;
  /** It is of what usually happens, or of anyone at all. */
  isGeneral: boolean;
  /** The sentence names a team or a player. */
  isLive: boolean;
  lore: Lore;
}

const SUPPOSES = 'if unless whether whoever whichever';
const DATES = 'when whenever once while after';
const JOINS = ', and or then';
const isSupposing = is.among(SUPPOSES);
const isDating = is.among(DATES);
const isJoining = is.among(JOINS);
const opensClause = is.among(
  `${SUPPOSES} ${DATES} ${JOINS} as but so because since although though yet whereas before until which who where with means meaning`,
);
const DEFINITION = /^(?:an? |[a-z]+ing )(?:[a-z]+ ){0,2}(?:means|is when) /;
const ANY_TEAM =
  /^(?:whoever|whichever|(?:a|the|any) team (?:that|which|who)|a player who)\b.* (?:g(?:et|ain)s?|earns?|receives?|can|ha(?:s|ve)|grants?|loses) /;

const isNamed = (word?: string): boolean => /^@[cp]_/.test(word ?? '');
const startsPredicate = (word: string): boolean =>
  is.isBe(word) || is.isPast(word) || kindOf(word) === 'modal' || /(?<!toward|acros)s$/.test(word);
const tellsNews = (word: string): boolean =>
  /^(?:deed|state)$/.test(kindOf(word) ?? '') || is.isBe(word) || is.isPast(word);

function split(text: string): { opener: string; all: string[] }[] {
  const parts = [{ opener: '', all: [] as string[] }];
  const words = text.split(' ').slice(0, -1);
  words.forEach((word, at) => {
    const { all } = parts.at(-1)!;
    const [next, third = ''] = words.slice(at + 1);
    const isList =
      word === 'and' && all.length === 1 && all[0] !== FACT && is.isMark(all[0]) && is.isMark(next);
    // "With" opens a clause only where someone does something in it: "with Sion tanking".
    const isInside =
      word === 'with' && all.length > 0 && next !== FACT && !(is.isLive(next) && /(?:ing|ed)$/.test(third));
    const isThat = word === 'that' && all.length > 0 && /^@[tpc]/.test(next ?? '');
    // In "can hit Syndra or Xayah from afar", the second name does nothing of its own.
    const isPair =
      /^(?:and|or)$/.test(word) && isNamed(all.at(-1)) && isNamed(next) && !startsPredicate(third);
    if (isList) all.pop();
    else if (isPair) all.push(word);
    else if (isThat || (opensClause(word) && !isInside)) parts.push({ opener: word, all: [] });
    else all.push(word);
  });
  return parts.filter(({ all }) => all.length > 0);
}

function firstMood(opener: string, words: string[], isLive: boolean, previous: Mood): Mood {
  const [first = '', second] = words;
  if (isSupposing(opener)) return 'supposed';
  // "When Sion dies" is any game's Sion. "Once IG take Baron" is this game's future.
  if (isDating(opener) && !isLive && !words.slice(1).some(is.isChampion)) return 'supposed';
  const hasVerb = words.some(
    (word) => is.isBe(word) || kindOf(word) === 'deed' || /^(?:do|does|has|have)$/.test(word),
  );
  const isNoun = words.length <= 4 && !hasVerb && (!/^@[tpc]/.test(first) || !second || second === "'s");
  const isSecondVerb =
    !is.isMark(first) && !is.isDefinite(first) && !is.isPast(first) && !/[^s]s$|^it$/.test(first);
  if (isJoining(opener) && (isNoun || isSecondVerb)) return previous;
  const isPartOfPlan =
    (/^(?:while|as)$/.test(opener) &&
      !words.some(tellsNews) &&
      !words.some((word) => kindOf(word) === 'objective')) ||
    /^(?:before|until)$/.test(opener) ||
    (/^(?:while|when|where|as)$/.test(opener) &&
      (first.endsWith('ing') || is.isChampion(first) || is.isKit(first) || second === "'s"));
  return previous === 'open' && isPartOfPlan ? 'open' : 'stated';
}

function explains(words: string[], at: number, points: boolean, isLive: boolean): boolean {
  const [word, next = '', third = ''] = words.slice(at);
  if (word!.startsWith('spawn')) return !isLive && !/^(?:in|next|again|)$/.test(next);
  if (!is.isBe(word))
    return kindOf(word!) === 'modal' || (kindOf(word!) === 'explaining' && !is.isPast(word));
  return (
    !points &&
    (is.isTrait(next) ||
      (next === 'the' && !isLive && /est$|^(?:main|key|powerful|important|valuable|primary)$/.test(third)))
  );
}

/** Splits a marked sentence at its commas and conjunctions. */
export function clausesOf(text: string, isLive: boolean, lore: Lore): Clause[] {
  const every = text.split(' ');
  const mayBeGeneral = !isLive && !every.some(is.isPointing);
  const isOfAnyGame = every.some(is.isHabit) || DEFINITION.test(text) || ANY_TEAM.test(text);
  let [subject, mood]: [string, Mood] = ['', 'stated'];

  let [wasExplaining, isOfPlan] = [false, false];

  return split(text).map(({ opener, all }) => {
    const words = all.filter((word) => !is.isAdverb(word));
    const [first = ''] = words;
    const points = all.some(is.isPointing);
    const explainsAt = words.findIndex((_, at) => explains(words, at, points, isLive));
    const hasSubject = is.isMark(first) || is.isDefinite(first) || is.isIndefinite(first) || first === 'it';
    const isAside =
      (opener === 'with' || is.isPreposition(first) || first === 'watch') && !words.some(is.isBe);
    const inherits = !hasSubject && !isAside && subject !== '' && (isJoining(opener) || opener === 'but');
    const isRelative = /^(?:which|who|that|where)$/.test(opener) && !hasSubject;
    const own =
      words.slice(0, 4).find(is.isKit) ??
      (isRelative || (first === 'it' && is.isKit(subject)) ? '@a_' : first);
    const clauseSubject = inherits ? subject : own;
    if (!isAside) subject = first === FACT ? '@t_' : clauseSubject;

    isOfPlan ||= mood === 'open';
    const goesOnExplaining = wasExplaining && inherits && opener !== 'but';
    wasExplaining = goesOnExplaining || explainsAt >= 0;
    mood = first === FACT ? 'stated' : firstMood(opener, words, isLive, mood);
    const moods = words.map((word) => {
      if (mood === 'stated' && (kindOf(word) === 'modal' || word === 'cannot')) mood = 'open';
      return mood;
    });
    const isOfAnyone = is.isIndefinite(first) && (explainsAt >= 0 || !/^an?$/.test(first));
    const isGeneral = mayBeGeneral && (isOfAnyGame || isOfAnyone);
    return {
      opener,
      words,
      moods,
      subject: clauseSubject,
      inherits,
      explainsAt,
      goesOnExplaining,
      isOfPlan,
      points,
      isAside,
      isGeneral,
      isLive,
      lore,
    };
  });
}
