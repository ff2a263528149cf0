import { leaguesIn, type League } from '../leagues';
import { terms } from './words';

/** What a title, or a listing's event and stage, says of when a series was played. Null is "not said". */
export interface Occasion {
  leagues: League[];
  season: keyof typeof SEASONS | null;
  /** A part of the year that has a name of its own. */
  split: keyof typeof SPLITS | null;
  phase: 'play-in' | 'regular' | 'tiebreaker' | 'knockout' | null;
  level: keyof typeof LEVELS | null;
  bracket: keyof typeof BRACKETS | null;
  week: number | null;
  round: number | null;
  day: number | null;
}

const SEASONS = {
  winter: terms('winter|invierno|inverno|hiver|윈터|冬季|ウィンター'),
  spring: terms('spring|primavera|printemps|fruhling|mua xuan|스프링|春季|スプリング'),
  summer: terms('summer|verano|verao|sommer|mua he|[서썸]머|夏季|サマー'),
};

const numberedSplit = (digit: number, chinese: string): RegExp =>
  terms(`(?:split|etapa|스플릿) ?${digit}|${digit}[ao]? (?:etapa|split(?! ?\\d))|第${chinese}[赛賽]段`, 'g');

// prettier-ignore
const SPLITS = {
  road: terms('road to msi|로드 ?투 msi|msi (?:대표 ?)?선발전', 'g'),
  regional: terms('regional (?:finals?|qualifiers?)|regionals|gauntlet|(?:worlds|월즈|롤드컵) (?:qualifiers?|(?:대표 ?)?선발전)|선발전|(?:[资資]格|冒泡)[赛賽]', 'g'),
  cup: terms('cup|copa|컵|杯|カップ', 'g'),
  versus: terms('(?<=\\| |20\\d\\d )versus', 'g'),
  lockIn: terms('lock ?in', 'g'),
  earlyRounds: terms('(?:rounds? |r)1 r?2|1 2 ?(?:라운드|r)', 'g'),
  lateRounds: terms('(?:rounds? |r)3 r?[45]|3 [45] ?(?:라운드|r)|(?:legend|rise) group|(?:레전드|라이즈) ?그룹', 'g'),
  split1: numberedSplit(1, '一'),
  split2: numberedSplit(2, '二'),
  split3: numberedSplit(3, '三'),
};

const BRACKETS = {
  upper: terms('upper|winners?(?= bracket| finals?| round)|ub|superior|승자[조전]|[胜勝]者[组組]?'),
  lower: terms(
    'lower|losers?(?= s | bracket| finals?| round)|lb|inferior|패자[조전]|결승 ?진출전|최종전|[败敗]者[组組]?',
  ),
};

/** In this order, since the word for a semifinal holds the word for a final in most languages. */
// prettier-ignore
const LEVELS = {
  quarter: terms('quarter ?finals?|quarters|qf\\d?|cuartos|quartas|quarts?|viertelfinale|tu ket|8 강|준준결승|八[强強]|四分之一[决決]|1 4 (?:[决決]|(?:de )?finale?|финал)|準々決勝|четвертьфинал'),
  semi: terms('semi ?fina(?:l|ls|les?|is)|semis?|sf\\d?|demi(?: finales?)?|1 2 (?:[决決]|(?:de )?finale?|финал)|halbfinale|ban ket|4 강|준결승|半[决決][赛賽]|四[强強]|準決[勝賽]|セミファイナル|полуфинал'),
  final: terms('(?:grand)?fina(?:l|ls|les?|is)(?! (?:day|week|game|fight|boss|qualifier))|chung ket|결승(?! ?진출)|파이널|[决決][赛賽勝]|冠[军軍][赛賽战戰]|ファイナル|финал'),
};

// prettier-ignore
const PHASES = {
  'play-in': terms('play ?ins?|last chance|khoi dong|fase de entrada|플레이 ?인|入[围圍][赛賽]|プレイイン'),
  tiebreaker: terms('tie ?break(?:ers?)?|desempate|타이 ?브레이커|순위 ?결정전|加[赛賽]'),
  regular: terms('swiss|suiz[oa]|suic[oa]|suisse|groups?|grupos?|groupes?|regular|round robin|vong bang|thuy si|스위스|그룹|조별|정규|瑞士|小[组組]|常[规規][赛賽]|例行賽|スイス|グループ|レギュラー'),
  knockout: terms('play ?offs?|po|knock ?outs?|elimination(?! match| game| series)|brackets?|final qualifier|eliminatorias?|플레이 ?오프|플옵|브래킷|녹아웃|토너먼트|季[后後][赛賽]|淘汰[赛賽]|プレ[ーイ]オフ|ノックアウト|плеи офф'),
};

const WEEK = terms(
  '(?:week|wk|semana|semaine|woche|tuan|w) ?(\\d\\d?)(?:d\\d)?|(\\d\\d?) 주차|第 (\\d\\d?) [周週]',
);
const ROUND = terms(
  '(?:round|ronda|runde|라운드|ラウンド) ?(\\d)|r([1-5])|(\\d) ?(?:라운드|r)|第 (\\d) [轮輪]|(\\d)(?:st|nd|rd|th) round',
);
const DAY = terms('(?:day|dia|jour|w\\d+d|d) ?(\\d\\d?)|(\\d\\d?) (?:일차|日目)');

const firstIn = <Name extends string>(patterns: Record<Name, RegExp>, text: string): Name | null =>
  (Object.keys(patterns) as Name[]).find((name) => text.search(patterns[name]) >= 0) ?? null;

const numberIn = (pattern: RegExp, text: string): number | null =>
  Number(pattern.exec(text)?.slice(1).find(Boolean)) || null;

/** Reads words joined by spaces. Each name is cut out once read: "Regional Finals" is no final, nor "World Cup" a cup. */
export function occasionIn(words: string): Occasion {
  const qualifier = firstIn({ road: SPLITS.road, regional: SPLITS.regional }, words);
  // A qualifier is named after the event that it leads to.
  const leagues = leaguesIn(words).filter(({ isInternational }) => !(qualifier && isInternational));
  const unnamed = leagues.reduce((text, { pattern }) => text.replace(pattern, '|'), words);
  const split = qualifier ?? firstIn(SPLITS, unnamed);
  const text = split ? unnamed.replace(SPLITS[split], '|') : unnamed;

  const [level, bracket, week] = [firstIn(LEVELS, text), firstIn(BRACKETS, text), numberIn(WEEK, text)];
  const isKnockout = (level ?? bracket ?? qualifier) !== null;
  // "The final showdown, Week 1" could be either.
  const implied = isKnockout === (week !== null) ? null : isKnockout ? 'knockout' : 'regular';
  const phase = firstIn(PHASES, text) ?? implied;
  return {
    leagues,
    season: firstIn(SEASONS, text),
    split,
    phase,
    // The final of a bracket, a group or a play-in is not the event's.
    level: phase === 'knockout' && !bracket && !qualifier ? level : null,
    bracket,
    week,
    round: numberIn(ROUND, text),
    day: numberIn(DAY, text),
  };
}
