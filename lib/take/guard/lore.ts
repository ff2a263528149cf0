// Lore is what holds in any game: what an ability does, what an objective is for. It names no team, player or moment,
// so it may use words that the guard has no list for. The more of it is mechanics, the less room it has for a story.
import proPlayers from '../../match/names/players.generated.json';
import { TEAMS } from '../../match/names/teams';
import { isEnglish } from '../dictionary';
import * as is from './grammar';
import { kindOf, type WordKind } from './vocabulary';

export type Lore = 'none' | 'thin' | 'rich';

export const POINTING = /\b(?:this|these|here|now|next|so far|yet)\b/;

const NUMBER =
  /^(?:\d.*|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|twenty|thirty|forty|dozen|hundreds?|thousands?|second|third|fourth|fifth|sixth|seconds|minutes?|hours?|triple|quadra\w*|penta\w*|zero|none|apiece)$/;

const startingWith = (stems: string): RegExp => new RegExp(`^(?:${stems.trim().split(/\s+/).join('|')})`);

/** Words that tell a result, an occasion, the past or what is to come. A `$` ends a whole word. */
const HINDSIGHT = startingWith(`
  troph title championship cup crown celebrat cheer confetti interview fan$ fans supporter audience viewer histor
  hindsight retrospect spoiler upset comeback semi quarterf finale finalist tournament bracket playoff season qualif
  podium silverware medal ticket clinch triumph prevail conquer glor doom fate destin inevit hero$ mvp laugh tears
  heartbr regret rue$ haunt reveng soon tonight today tomorrow night shortly momentar upcoming imminent impending
  ultimately finally eventual prove proof decisi coffin conclu outcome result verdict surrender forfeit legend story
  climax futile vain hopeless fruitless pointless moot downfall undoing demise disast stomp rout$ routs routed romp
  blowout await foreshadow omen ominous preview hint secret promise savou?r future ago china lately currently presently
  deathless undefeat unbeat flawless spotless perish succumb closing miracle turnaround underdog leaders duly settle
  cruis seal never final$ gg$ backdoor was$ were$ had$ did$ went came$ took got$ gave fell began became ran$ knew found$ threw led$
  drew broke$ blew stole$ swept sent$ sank sunk stood told said been$ shall won't ought`);

/** These can do the same, but a description of a kit often needs them. */
const IDIOMATIC = startingWith(`
  home pack book spoil cry happen trust believe enjoy everything nothing last$ whole recover ever$ difference
  hope$ thing enough earlier previous recent done$`);

const NAMES = new Set([...proPlayers, ...TEAMS.flatMap(({ spellings }) => spellings)]);
/** After these, "-ed" makes an adjective and not a past tense. */
const isBeforeAdjective = is.among(
  'a an the any be being get gets getting is are stay stays more less well when if',
);

const isOfKind = (word: string, ...kinds: WordKind[]): boolean => kinds.includes(kindOf(word)!);

export const isNumber = (word: string): boolean => NUMBER.test(word);

/** Beside the name of a kit, these are what a sentence about it is made of. */
export const isSubstance = (word: string): boolean =>
  !is.isKit(word) && (is.isMechanic(word) || is.isAnyone(word) || isOfKind(word, 'term', 'objective'));

/** How far a marked sentence is about how the game works, and about no team, player or moment. */
export function loreOf(text: string): Lore {
  const words = text.split(' ');
  if (words.some(is.isLive) || POINTING.test(text)) return 'none';
  const explains = words.some(
    (word) => is.isHabit(word) || (isOfKind(word, 'explaining', 'modal') && !is.isPast(word)),
  );
  const mechanics = new Set(words.filter(is.isMechanic)).size + Number(words.some(is.isChampion));
  const substance = new Set(words.filter(isSubstance)).size;
  if (mechanics >= 2 && substance + Number(words.some(is.isKit)) >= 3) return 'rich';
  // "The …" opens a report more often than a rule, and "Warding …" the other way round.
  const isRule = explains || words[0]!.endsWith('ing') || (substance >= 3 && words[0] !== 'the');
  return words.some(is.isKit) || mechanics >= 2 || (isRule && substance > 0) ? 'thin' : 'none';
}

/** The first word that a sentence may not use. `words` are those of its marked form. */
export function strangeWord(words: string[], lore: Lore, sentence: string): string | undefined {
  const unlisted = words.flatMap((word, at) => (is.isKnownMark(word) || kindOf(word) ? [] : { word, at }));
  const substance = words.filter(isSubstance).length;
  // With more unlisted words than words of the game, it is telling a story.
  const most =
    lore === 'none'
      ? Math.floor(substance / 2)
      : substance + Number(substance > 0) + Number(words.some(is.isKit));
  // One of them may be jargon, such as "Skaarl".
  const jargon =
    lore === 'rich' || (lore === 'thin' && substance > 1)
      ? unlisted.find(({ word }) => !isEnglish(word) && /^[a-z]+$/.test(word))
      : null;

  function isHarmless(entry: (typeof unlisted)[number], index: number): boolean {
    const { word, at } = entry;
    const capitalised = word[0]!.toUpperCase() + word.slice(1);
    // Many players and teams are named after words, and any word in capitals may be a team's tag.
    const names = [word.toUpperCase(), ...(NAMES.has(capitalised) ? [capitalised] : [])];
    if (index >= most || names.some((name) => sentence.includes(name))) return false;
    if (isNumber(word) || HINDSIGHT.test(word) || (lore !== 'rich' && IDIOMATIC.test(word))) return false;
    return (isEnglish(word) || entry === jargon) && (!is.isPast(word) || isBeforeAdjective(words[at - 1]));
  }
  return unlisted.find((entry, index) => !isHarmless(entry, index))?.word;
}
