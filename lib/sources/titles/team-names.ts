import { TEAMS, type Team } from '../../match/names/teams';
import { folded, wordsOf } from './words';

type Pair = readonly [string, string];

const teamsBySpelling = new Map<string, Team[]>();
for (const team of TEAMS) {
  for (const spelling of new Set([...team.spellings, ...team.tags].map(folded)))
    teamsBySpelling.set(spelling, [...(teamsBySpelling.get(spelling) ?? []), team]);
}

export const TEAM_SPELLINGS = [...teamsBySpelling.keys()];

/** Spellings that also name something else: a word, a company, a club of another sport. */
const EVERYDAY = new Set(
  wordsOf(
    `100 af al ascension asc ast bbq bc bds besiktas bilibili bjk bnk bro buffalo cfo cg chf chiefs cj clutch dig
    disguised dk dn dp dw eg est excel fcschalke04 fla flamengo fly fox fur fw fx gam gambit gen gg giants griffin
    guardians gx gz hanjin hanwha heretics ig immortals inf infinity invictus jag jt kc kiwoom koi kt lev liberty liquid
    lk los loud lr lsb lyon m8 mad mammoth mg misfits mmm mvp nip ns og ohmygod omg opt optic pain png psg r7 ra red ren
    renegades rng roc rogue s04 samsung samsunggalaxy sandbox sb schalke schalke04 sen sengoku sentinels sg shifters
    shopify sk skt sktelecom sly sn softbankhawks spy sr sup tes th thieves tigers tip tl tt tw unicorns up v3 v5
    vikings vit vitality we weibo xl 삼성 아프리카 케이티 키움 테스 한진 한화 농심 광동 샌드박스 京东 京東 微博 李宁 李寧 哔哩哔哩
    ソフトバンク ソフトバンクホークス ハンファ`,
  ),
);

/** The wiki tells teams of one name apart as "Rogue (European Team)". */
const bare = (name: string): string => name.replace(/\s*\([^()]*\)/g, '').trim() || name;

/** The known teams that a name or tag can mean. */
export const teamsNamed = (name: string): Team[] => teamsBySpelling.get(folded(bare(name))) ?? [];

export const isKnownTeam = (name: string): boolean => teamsNamed(name).length > 0;

/** Whether the name, met in any title, is good evidence of an esports team. */
export const isDistinctive = (name: string): boolean => isKnownTeam(name) && !EVERYDAY.has(folded(name));

/** One for each club that the name can mean. It is the same across spellings and renames. */
function clubKeys(name: string): string[] {
  const clubs = teamsNamed(name).map(({ club }) => club);
  return [...new Set(clubs.length > 0 ? clubs : [name])].map(folded);
}

/** Every key that two teams' meetings may be filed under. */
export const pairKeys = ([a, b]: Pair): string[] => [
  ...new Set(clubKeys(a).flatMap((first) => clubKeys(b).map((second) => [first, second].sort().join(' ')))),
];

/** The key that a game of these teams is filed under. */
export const pairKey = (teams: Pair): string => pairKeys(teams)[0]!;

export const isSameClub = (a: string, b: string): boolean =>
  clubKeys(a).some((key) => clubKeys(b).includes(key));

/** Whether both mean a club in the same years: KDF and Kwangdong Freecs do, KDF and DN Freecs do not. */
export const isSameName = (a: string, b: string): boolean =>
  teamsNamed(a).some((team) => teamsNamed(b).includes(team));

export const LONGEST_TAG = 4;

/** A tag is mostly its name's letters in order: SR is Shopify Rebellion. */
const abbreviates = (tag: string, name: string): boolean =>
  tag.length > 1 && tag.length <= LONGEST_TAG && new RegExp(`^${[...tag].join('.*')}`, 'u').test(name);

const hasWords = (name: string, part: string): boolean =>
  ` ${wordsOf(name).join(' ')} `.includes(` ${wordsOf(part).join(' ')} `);

/** Whether a title's name for a team may mean a listed one. Teams that we do not know are matched by their looks. */
export function mayMean(written: string, listed: string): boolean {
  if (isSameClub(written, listed)) return true;
  if (isKnownTeam(written))
    return (
      !isKnownTeam(listed) && [written, teamsNamed(written)[0]!.name].some((name) => hasWords(listed, name))
    );
  if (hasWords(listed, written) || abbreviates(folded(written), folded(listed))) return true;
  return !isKnownTeam(listed) && (hasWords(written, listed) || abbreviates(folded(listed), folded(written)));
}

/** Whether two pairs of teams agree, in either order. */
export const pairsAgree = (
  [a, b]: Pair,
  [c, d]: Pair,
  agree: (one: string, other: string) => boolean,
): boolean => (agree(a, c) && agree(b, d)) || (agree(a, d) && agree(b, c));

/** The name to show for a code of the wiki's, such as "dplus". `mayPlay` keeps out another league's team of that code. */
export function fullName(code: string, mayPlay: (team: Team) => boolean): string {
  const teams = teamsNamed(code);
  const named = teams.find(({ name }) => folded(name) === folded(bare(code)));
  return (named ?? teams.find(mayPlay))?.name ?? bare(code);
}
