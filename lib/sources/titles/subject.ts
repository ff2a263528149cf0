import type { League } from '../leagues';
import { knownIn, type Matchup } from './matchups';
import { occasionIn } from './occasion';
import { isDistinctive, teamsNamed } from './team-names';
import { terms } from './words';

const LEAGUE_OF_LEGENDS = terms(
  'league of legends|lol(?: ?esports)?|(?<![가-힣])롤(?![가-힣])|롤드컵|리그 ?오브 ?레전드|英雄[联聯]盟|リーグ ?オブ ?レジェンド|lmht',
);

/** Games that the same clubs play, sports whose clubs share their names, and League that is no pro game. */
const OTHER_SUBJECT = terms(
  [
    'valorant|valo|vct|vcl|game changers|발로란트|无畏契约|特戰英豪|ヴァロラント',
    'cs ?2|cs ?go|counter strike|dota ?2?|dreamleague|rocket league|rlcs|overwatch|owcs|오버워치|rainbow six|r6s|six invitational',
    'wild ?rift|와일드 ?리프트|手游|tft|teamfight tactics|롤토체스|云顶之弈|runeterra|2xko',
    'pubg|pmgc|배틀그라운드|배그|apex legends|algs|fortnite|call of duty|cdl|hcs|free fire|brawl stars|marvel rivals',
    'mlbb|mobile legends|mpl|honou?r of kings|kpl|王者荣耀|arena of valor|starcraft|스타크래프트|tekken|street fighter|smash bros|fifa|ea ?fc|fc 온라인',
    'nba|nfl|nhl|mlb|ufc|kbo|kbl|npb|uefa|ucl|ligue 1|bundesliga|premier league|champions league|la ?liga|brasileirao|libertadores',
    'football|futbol|futebol|soccer|baseball|basketball|volleyball|hockey|cricket|t20|skating|야구|농구|축구|배구|이글스|위즈|野球',
    'solo ?(?:queue|q)|aram|(?:kr|euw) (?:challenger|grandmaster|master|solo)|솔랭|솔로 ?랭크',
  ].join('|'),
);

/** Other games' events and maps. They are plain words too, so a league's name outweighs them. */
const HINT_OF_OTHER_GAME = terms(
  [
    '(?:masters|champions) (?:tokyo|madrid|shanghai|bangkok|toronto|santiago|london|berlin|reykjavik|copenhagen|seoul|paris|tour|20\\d\\d)',
    'kickoff|lock in sao paulo|(?:emea|americas|pacific) stage|ascent|haven|bind|icebox|breeze|fracture|lotus|sunset|abyss',
    'iem|blast|esl|pgl|starladder|major|mirage|inferno|nuke|dust ?2|overpass|anubis|vertigo',
    'the international|ti ?\\d+|r6|siege|apex|cod|halo|chess|ranked|1v1',
  ].join('|'),
);

export interface Evidence {
  /** All the title's words, and those outside its matchups, joined by spaces. */
  words: string;
  rest: string;
  matchups: Matchup[];
  hasGameNumber: boolean;
}

/** Names that are plain words alone are telling as a pair: two tags, two teams of one league, or teams with a game number. */
function isTellingPair({ teams, hasVersus }: Matchup, hasGameNumber: boolean): boolean {
  const [first, second] = teams.map((name) => teamsNamed(name).find(({ league }) => league !== null));
  const areTags = teams.every((name) => /^[a-z\d]{2,3}$/.test(name));
  return hasVersus && !!first && !!second && (areTags || hasGameNumber || first.league === second.league);
}

/** A second team, such as "T1 Academy", is as telling as its club. */
const isTellingName = (name: string): boolean =>
  name.split(' ').some((_, index, words) => isDistinctive(words.slice(0, index + 1).join(' ')));

const BESIDE_A_LEAGUE =
  '20[1-3]\\d|spring|summer|winter|split|versus|week|swiss|play ?\\w+|grand|\\w*finals?';

/** Whether the name of a league that may mean something else stands for an event here: "MSI 2025", but not "MSI Claw". */
const isUsedAsEvent = ({ pattern }: League, rest: string): boolean =>
  terms(`(?:${BESIDE_A_LEAGUE}) #|# (?:${BESIDE_A_LEAGUE})|[^ -~] ?#|# ?[^ -~]`).test(
    rest.replace(pattern, '#'),
  );

/** Whether a title looks like a pro League game. It takes two signs that agree, or one that means nothing else. */
export function isProLeague({ words, rest, matchups, hasGameNumber }: Evidence): boolean {
  const { leagues, phase, split, season } = occasionIn(rest);
  const known = Math.max(0, ...matchups.map(knownIn));
  const telling = Math.max(0, ...matchups.map(({ teams }) => teams.filter(isTellingName).length));
  const hasVersus = matchups.some((matchup) => matchup.hasVersus);
  const hasStage = hasGameNumber || (phase ?? split ?? season) !== null;
  const saysLeague = LEAGUE_OF_LEGENDS.test(rest);

  // Worlds and the World Cup are held in other games too.
  if (OTHER_SUBJECT.test(words))
    return known === 2 && leagues.some(({ isMajor, isInternational }) => isMajor && !isInternational);
  if (HINT_OF_OTHER_GAME.test(words) && !saysLeague && !leagues.some(({ isMajor }) => isMajor)) return false;

  function isBorneOut(league: League): boolean {
    if (league.isUnmistakable || saysLeague || telling > 0 || (known === 2 && hasVersus)) return true;
    if (!league.isMajor)
      return (
        !league.isInternational &&
        [hasVersus, hasStage, isUsedAsEvent(league, rest)].filter(Boolean).length >= 2
      );
    // We know the major leagues' teams, so two strangers in the "LPL" are playing cricket.
    if (hasVersus && !league.isInternational) return known > 0;
    return hasStage && isUsedAsEvent(league, rest);
  }

  return (
    leagues.some(isBorneOut) ||
    (saysLeague && hasVersus && (known === 2 || hasStage)) ||
    matchups.some((matchup) => isTellingPair(matchup, hasGameNumber)) ||
    telling === 2 ||
    (telling === 1 && hasVersus && (known === 2 || hasGameNumber))
  );
}
