import { terms } from './titles/words';

export interface League {
  name: string;
  /** How titles and events name it. */
  pattern: RegExp;
  /** What the names of a season's pages on the wiki begin with. */
  pagesOf(year: number): string[];
  isInternational?: boolean;
  /** `index --season` refreshes these. */
  isMajor?: boolean;
  /** Its name alone shows that a title is about pro League. "MSI" also makes laptops, and "Lec 4" is a lecture. */
  isUnmistakable?: boolean;
}

const seasonsOf =
  (...pages: string[]) =>
  (year: number): string[] =>
    pages.map((page) => `${page}/${year} Season`);

/** The two American leagues were conferences of the LTA for one season. */
const LTA_YEAR = 2025;

const regional = (name: string, pattern: string, page = name): League => ({
  name,
  pattern: terms(pattern, 'g'),
  pagesOf: seasonsOf(page),
});

const international = (name: string, pattern: string, pageOf: (year: number) => string): League => ({
  name,
  pattern: terms(pattern, 'g'),
  pagesOf: (year) => [pageOf(year)],
  isInternational: true,
});

const major = (league: League): League => ({ ...league, isMajor: true });
const unmistakable = (league: League): League => ({ ...league, isUnmistakable: true });

// prettier-ignore
export const LEAGUES: League[] = [
  major(international(
    'Worlds',
    'worlds|world championship|mundial|mondiaux|cktg|롤드컵|월즈|월드 ?챔피언십|全球[总總][决決][赛賽]|世界[赛賽]|世界大[会賽]|ワールズ',
    (year) => `${year} Season World Championship`,
  )),
  major(international('MSI', '(?<!road to |로드 ?투 )msi(?! 대표| 선발)|mid season invitational|季中(?:冠[军軍]|邀[请請])?[赛賽]', (year) => `${year} Mid-Season Invitational`)),
  major(international('First Stand', 'first stand|fst|퍼스트 ?스탠드|(?:全球)?先[锋鋒][赛賽]|ファーストスタンド', (year) => `${year} First Stand`)),
  international('Esports World Cup', 'ewc|e ?sports world cup|e 스포츠 ?월드컵|电竞世界杯|電競世界盃', (year) => `Esports World Cup ${year}`),
  unmistakable(international('KeSPA Cup', 'kespa(?: cup| 컵)?|케스파 ?컵', (year) => `${year} LoL KeSPA Cup`)),
  unmistakable(international('Demacia Cup', 'demacia cup|德玛西亚杯|德杯', (year) => `Demacia Cup ${year}`)),
  unmistakable(international('Rift Rivals', 'rift rivals|리프트 ?라이벌즈', (year) => `Rift Rivals ${year}`)),
  unmistakable(regional('LCK CL', 'lck ?cl|lck challengers(?: league)?|(?:lck )?챌린저스 ?리그')),
  unmistakable(major({
    ...regional('LCK', 'lck(?! cl| challengers| 챌린저스| academy)|롤챔스|선발전|road to(?= msi)|로드 ?투(?= msi)'),
    pagesOf: (year) => seasonsOf(year < 2016 ? 'Champions' : 'LCK')(year),
  })),
  major(regional('LPL', 'lpl')),
  major({ ...regional('LEC', 'lec|eu ?lcs'), pagesOf: (year) => seasonsOf(year < 2019 ? 'EU LCS' : 'LEC')(year) }),
  major({
    ...regional('LCS', '(?<!eu )lcs|nalcs|lta(?! s| south| sul| sur)(?: north| norte| n)?'),
    pagesOf: (year) => seasonsOf(...(year === LTA_YEAR ? ['LTA North', 'LTA'] : [year < 2019 ? 'NA LCS' : 'LCS']))(year),
  }),
  unmistakable(major({
    ...regional('CBLOL', 'cblol(?! academy)|lta (?:south|sul|sur|s)'),
    pagesOf: (year) => seasonsOf(...(year === LTA_YEAR ? ['LTA South', 'LTA'] : ['CBLOL']))(year),
  })),
  major(regional('LCP', 'lcp')),
  unmistakable(regional('EMEA Masters', 'emea masters')),
  unmistakable(regional('European Masters', 'eu(?:ropean)? masters')),
  unmistakable(regional('NACL', 'nacl(?= 20\\d\\d| spring| summer| split)|north american challengers league', 'North American Challengers League')),
  unmistakable(regional('LJL', 'ljl')),
  unmistakable(regional('CBLOL Academy', 'cblol academy')),
  unmistakable(regional('Circuito Desafiante', 'circuito desafiante')),
  unmistakable(regional('Hitpoint Masters', 'hitpoint masters')),
  regional('Prime League', 'prime league', 'Prime League 1st Division'),
  regional('SuperLiga', 'superliga|lvp', 'LVP SuperLiga'),
  ...['LFL', 'NLC', 'TCL', 'PCS', 'VCS', 'LLA', 'LCO', 'LDL'].map((name) => regional(name, name.toLowerCase())),
];

/** The leagues that words joined by spaces name, international events first. */
export const leaguesIn = (text: string): League[] =>
  LEAGUES.filter(({ pattern }) => text.search(pattern) >= 0);
