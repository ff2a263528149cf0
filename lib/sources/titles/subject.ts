import { knownIn, type Matchup } from './matchups';
import { occasionIn } from './occasion';
import { isDistinctive } from './team-names';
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

/** Whether a title looks like a pro League game. It takes two signs that agree, or one that means nothing else. */
export function isProLeague({ words, rest, matchups, hasGameNumber }: Evidence): boolean {
  const { leagues, phase, split, season } = occasionIn(rest);
  const [known, distinctive] = [
    Math.max(0, ...matchups.map(knownIn)),
    Math.max(0, ...matchups.map(({ teams }) => teams.filter(isDistinctive).length)),
  ];
  const hasVersus = matchups.some((matchup) => matchup.hasVersus);
  const isLeague = LEAGUE_OF_LEGENDS.test(rest);
  const isMajorLeagueGame =
    known === 2 && leagues.some(({ isMajor, isInternational }) => isMajor && !isInternational);
  // Worlds and the World Cup are held in other games too.
  if (OTHER_SUBJECT.test(words)) return isMajorLeagueGame;
  if (HINT_OF_OTHER_GAME.test(words) && !isLeague && !leagues.some(({ isMajor }) => isMajor)) return false;
  const hasStage = hasGameNumber || (phase ?? split ?? season) !== null;
  if (leagues.some(({ isUnmistakable }) => isUnmistakable)) return true;
  if (leagues.length > 0 && (isLeague || hasStage || distinctive > 0 || (known === 2 && hasVersus)))
    return true;
  if (isLeague && hasVersus && (known === 2 || hasStage)) return true;
  return distinctive === 2 || (distinctive === 1 && hasVersus && (known === 2 || hasGameNumber));
}
