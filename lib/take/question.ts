import proPlayers from '../match/names/players.generated.json';
import { TEAMS } from '../match/names/teams';
import type { Cast } from '../wording/say';
import { isEnglish } from './dictionary';
import { kindOf } from './guard/vocabulary';
import { charactersOf, MAX_QUESTION_LENGTH } from './question-length';
import { FOREIGN_RESULT, SMALL_CONTEST } from './result-words';
import { anyOf, withSlots } from './slots';

const RESULT =
  /\b(?:wins?|won|winners?|loses?|lost|losers?|victor\w*|beats?)\b(?! conditions?| chances?| probability)/i;
const THE_GAME = /\b(?:game|match|series|title|trophy|final)\b/i;
const FUTURE =
  /\b(?:spoil\w*|final score|(?:the|end|final) (?:result|outcome)(?! of (?:th\w+) (?:fight|play|trade))|in the end|eventually|happens? (?:next|later|after)|will happen|(?:game|match|series|it|this) (?:ends?|lasts?|finish\w*)|how long is (?:the|this) (?:game|match)|(?:do|does|did) \S+ (?:ever |make a )?come ?back|who (?:will|is going to|(?:gets|takes) the next))\b|^(?:will|is \S+ going to|are \S+ going to)\b/i;

const tidy = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim();

/** Whether a question plainly asks for the result or the future. The model is asked to tell the rest. */
export function asksForSpoiler(question: string): boolean {
  const text = tidy(question);
  if (FUTURE.test(text)) return true;
  if (!RESULT.test(text) && !FOREIGN_RESULT.test(text)) return false;
  return THE_GAME.test(text) || !SMALL_CONTEST.test(text);
}

const OCCASION =
  /\b(?:worlds|world championship|msi|mid-season invitational|first stand|lck|lec|lcs|lpl|lms|lcp|lta|pcs|vcs|ljl|cblol|ewc|(?:grand |semi-?|quarter-?)finals?|finals|play-?offs?|(?:spring|summer|winter)(?: split)?|(?:season|patch|game) ?\d[\d.]*|s\d{1,2})\b|(?<!\d)20[12]\d(?!\d| gold)|(?<![\d:])\d{1,2}\.\d{1,2}(?![\dk])/gi;

const STRANGERS = [...proPlayers, ...TEAMS.flatMap(({ tags, spellings }) => [...tags, ...spellings])];
const ANY_STRANGER = anyOf(STRANGERS);

/** A viewer's words, or an earlier answer, with nothing in them by which a model could tell which game this is. */
export function anonymous(text: string, cast: Cast, longest = MAX_QUESTION_LENGTH): string {
  const champions = cast.players.map(({ champion }) => champion.toLowerCase());
  const isName = (found: string, at: number): boolean => {
    const lower = found.toLowerCase();
    if (
      champions.some((champion) => champion.split(' ').includes(lower)) ||
      (kindOf(lower) ?? 'plain') !== 'plain' ||
      /^\d+$/.test(found)
    )
      return false;
    // Many players are named after words, and short tags are words of other languages.
    return isEnglish(lower) || kindOf(lower) || /^[a-z]{1,3}$/.test(lower)
      ? at > 0 && STRANGERS.includes(found)
      : true;
  };
  return withSlots(tidy(charactersOf(text).slice(0, longest).join('')), cast)
    .replace(OCCASION, '…')
    .replace(ANY_STRANGER, (found, at: number) => (isName(found, at) ? '…' : found));
}
