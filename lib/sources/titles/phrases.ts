import { isLatin } from '../../match/names/teams';
import { isKnownTeam, TEAM_SPELLINGS } from './team-names';
import { wordsOf } from './words';

const PHRASE_BREAK = /[|│丨ᅵ:,!?[\](){}【】「」『』《》/@•·、。#]|\s[-–—]\s/;

/** Names in scripts that use no spaces, longest first. They hold only letters, so they need no escaping. */
const UNSPACED_NAME = new RegExp(
  TEAM_SPELLINGS.filter((name) => !isLatin(name) && !/[a-z\d]/.test(name))
    .sort((a, b) => b.length - a.length)
    .join('|'),
  'gu',
);

/** Parts words that were typed as one: "t1vsgen", "msi2025", "젠지결승전". */
function parted(word: string): string[] {
  if (isKnownTeam(word)) return [word];
  const [, before, after] = /^(.*?)vs(.*)$/.exec(word) ?? [];
  if (isKnownTeam(before ?? '') || isKnownTeam(after ?? '')) return [before!, 'vs', after!].filter(Boolean);
  return wordsOf(
    word
      .replace(/(?<=[a-z])(?=20\d\d$)|(?<=^20\d\d)(?=[a-z])|(?<=^(?:worlds|msi|lck))(?=\d|cup$)/, ' ')
      .replace(UNSPACED_NAME, ' $& ')
      .replace(/[对對][阵陣战戰]|(?<=^| )[对對対]|[对對対](?= |$)/g, ' vs '),
  );
}

/** The words of plain text, phrase by phrase. A team's name does not run from one phrase into the next. */
export const phrasesOf = (text: string): string[][] =>
  text
    .replace(/\([^()]* team\)|!(?= e-?sports)/g, ' ')
    .replace(/[🆚×⚔]/gu, ' vs ')
    .split(PHRASE_BREAK)
    .map((phrase) => wordsOf(phrase).flatMap(parted));
