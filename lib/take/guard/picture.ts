import { CHAMPION_NAMES } from '../../match/names/champions';
import { anyOf } from '../slots';
import { ENDING, kindOf, withPlainPhrases } from './vocabulary';

const CHAMPIONS = anyOf(CHAMPION_NAMES);
const TAG = /\b(?!LCK|LEC|LCS|LPL|LCP|LTA|MSI|GG)[A-Z][A-Z0-9]{1,3}\b/g;

/** What a broadcast shows, besides the game itself. */
const ON_SCREEN =
  /^(?:scores?|scoreboard|frame|camera|broadcast|replay|desk|studio|crowd|advert\w*|graphic|overlay|text|tied|minutes?|seconds?|versus|vs|zero|two|three|four|five|six|seven|eight|nine|ten|(?!20[12]\d$)\d[\d.:]*k?|@t_|'s|[,.])$/;

/** With no match data no fact can be checked. A description passes if it has only known words, and tells no ending. */
export function isSafeDescription(sentence: string): boolean {
  const words = sentence
    .replace(/[‘’]/g, "'")
    .replace(CHAMPIONS, 'champion')
    .replace(TAG, '@t_')
    .toLowerCase()
    .replace(/\bgame (?=clock|time)|\bin-game |\ba game in play/g, 'play ')
    .replace(
      /'s\b|[,;]|:(?!\d)|[.!]$/g,
      (mark) => ` ${mark === "'s" ? mark : /[.!]/.test(mark) ? '.' : ','} `,
    )
    .replace(/[-–—()]/g, ' ');
  const text = withPlainPhrases(`${words.replace(/\.\s*$/, '')} .`).trim();
  const isKnown = (word: string): boolean =>
    ON_SCREEN.test(word) || (word !== 'next' && !['timeless', undefined].includes(kindOf(word)));
  return !ENDING.test(text) && text.split(' ').every(isKnown);
}
