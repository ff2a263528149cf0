import { GAME_TERMS, OTHER_WORDS } from './plain-words';

const LISTS = {
  /** Tells an event, unless it is supposed, possible or said of games in general. */
  deed: `kill die death slay slain fall fallen win won lose lost destroy destruction steal stolen ace execute survive escape
    secure take taken claim buy purchase complete finish takedown eliminate assassinate capture beat wipe delete dominate`,
  /** Tells how this game stands, unless it is supposed, said of games in general, or borne out by the record. */
  state: `lead ahead behind trail advantage disadvantage deficit dead alive respawn fed gone available unavailable ready
    outnumber rich missing left remain gap edge momentum`,
  /** One of these can be taken, so a sentence about it may be news. */
  objective: 'baron dragon drake elder herald atakhan grub voidgrub turret tower inhibitor inhib base soul',
  /** Says what a thing is for, which is what general knowledge sounds like. */
  explaining: `give grant let allow enable help make provide offer empower force deny protect block counter suit reward
    punish matter excel specialise specialize scale rely thrive struggle benefit depend tend work serve keep prevent increase
    reduce boost strengthen shine spawn require guard improve enhance amplify outrange outscale mean threaten discourage`,
  /** What follows is only possible, or only wanted. */
  modal: 'can could may might should must would want need',
  /** Harmless about an ability, but about a team they tell a history or a future. */
  timeless: `again another first nobody still just only later already cannot impossible unable unstoppable guarantee
    decide fail rest always unanswered untouched`,
  term: GAME_TERMS,
  plain: OTHER_WORDS,
};

export type WordKind = keyof typeof LISTS;

// The earlier list wins.
const KINDS = new Map(
  Object.entries(LISTS)
    .reverse()
    .flatMap(([kind, words]) => words.match(/\S+/g)!.map((word) => [word, kind as WordKind] as const)),
);

function stemsOf(word: string, ending: RegExp): string[] {
  const stem = word.replace(ending, '');
  if (stem === word || stem.length < 2) return [];
  const stems = [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
  return [...stems, stem.replace(/y$/, 'ie')].filter((found) => found.length > 2 || /^[dg]o$/.test(found));
}

const firstKind = (stems: string[]): WordKind | undefined =>
  stems.map((stem) => KINDS.get(stem)).find(Boolean);

/** Undefined for a word that the guard does not know. */
export function kindOf(word: string): WordKind | undefined {
  const inflected = firstKind([word, word.replace(/(?<=...)s$/, ''), ...stemsOf(word, /(?:es|ed|ing)$/)]);
  if (inflected) return inflected;
  // "Safer" is as harmless as "safe", but "winner" is not "win".
  const derived = firstKind(stemsOf(word, /(?:ers?|est|ly|ness)$/));
  return derived === 'plain' || derived === 'term' ? derived : undefined;
}

const GAP = String.raw`(?:[a-z]+ ){0,3}?`;
const CONTESTS = '(?:fight|teamfight|skirmish|duel|trade|lane|matchup|race|exchange|vision|smite)s?';

/** Phrases that mean something other than their words, each with plain words that stand in for it. */
const SET_PHRASES: [string, string][] = [
  ['(?:early|mid|middle|late|long|longer)(?: (?:to|and) (?:mid|late))? games?', 'phase'],
  ['in (?:an? (?:even|close|slow|long|pro) game|(?:even|close|slow|long|pro|most) games)', 'usually'],
  ['will ([a-z]+ (?:you|enemies|anyone|an? enemy|a target))', 'can $1'],
  ['end(?:s|ing)? (a fight|fights)', 'stop $1'],
  ['would (?:rather|(?:like|love|do well) to)', 'want to'],
  ['^expect (@[tp]\\w*) to', '$1 may'],
  ['(?:one|an|the) (?:option|plan|answer) for (@[tp]\\w*) is to', '$1 can'],
  ['(?:the|one|other) end of (?=the (?:channel|map|dash|cast|duration|lane))([a-z]+)', 'part of $1'],
  ['(damage (?:[@\\w]+ )?)takes?', '$1absorbs'],
  ['(?<=you )lose it', 'drop it'],
  ['(?<=^[^@]*)(?:is|are) not lost', 'stay'],
  [
    '(?:as|the longer) (?:the|a) (?:game|match) (?:goes on|goes|progresses|lasts|runs)|over time',
    'gradually',
  ],
  ['(early|late|later) in (?:the|a) (?:game|match)', 'late'],
  ['(?<=(?:most|best|[a-z]+est) (?:[a-z]+ ){1,3})in the game|in league(?: of legends)?', 'overall'],
  ['win conditions?', 'plan'],
  ['nexus (?=turret|tower)(turret|tower)(s?)', '$1$2'],
  ['hand of baron', 'baron buff'],
  ['baron nashor', 'baron'],
  ['(?:(?:will|would)(?: [a-z]+ly)? |(?:is|are)(?: [a-z]+ly)? )(?:want|need|try|trying)', 'want'],
  [
    '(?:will |would |is |are )?(?:[a-z]+ly )?(?:(?:look|aim|hop|plan|seek|lik|prefer|threaten|attempt)(?:e|s|es|n?ing)?|have|has|free|able) to',
    'want to',
  ],
  ['(?:will (?:be )?|is |are )?(?:look|play|hop)(?:e|s|es|ing)? (?:for|around|through)', 'want'],
  [
    '(?:plan|goal|aim|job|idea|priority|option|answer|hope|chance|play|bet|route|task) (?:now |here )?is(?: to)?',
    'plan needs',
  ],
  ['keep an eye on|watch out for', 'watch'],
  [
    'close (?:range|quarters)|up close|(?:close|closes|closing) (?:the )?(?:gaps?|distances?)|gap clos(?:ers?|ing|e)',
    'melee',
  ],
  [
    '(?<=(?:get|stay|stand|walk|com|step|mov|group|too|are|is)[a-z]* )closer?|closer? (?=to |by |enem|target)[a-z]+|closest',
    'near',
  ],
  ['(?:front|back) lines?|front to back', 'frontline'],
  [
    `tak(?:e|es|ing|en) (${GAP}(?:damage|time|hits?|risks?|${CONTESTS}|shots|aggro|space))|damage taken`,
    'absorb $1',
  ],
  ['tak(?:e|es|ing) advantage of', 'exploit'],
  [
    `los(?:e|es|ing) (${GAP}(?:health|mana|value|access|control|farm|waves?|minions|experience|power|tempo|time))`,
    'spend $1',
  ],
  ['(?:on|with) (?:a )?(?:kills?|takedowns?)(?: or assists?)?|killing blows?', 'on hit'],
  ['(?:over the course of|throughout|for the rest of) (?:the|a) (?:game|match)', 'gradually'],
  ["summoner 's rift", 'the map'],
  ['(?<=[a-z] )first(?= [,.]| then| and)', 'early'],
  ['(?<=^[^@]*)(?:is|are) lost (?=when|on|if)', 'expires '],
  ['^losing (an? [a-z]+)', 'lacking $1'],
  ['based on', 'by'],
  ['(?:last|final) (shot|form|rank|strike|cast|charge|bullet|stack|moment|second)', 'late $1'],
  ['whole (team|wave|map|lane|combo|kit)', '$1'],
  ['(?<!not )enough (?=to |for |time|damage|health|mana|stacks|items|gold|vision)([a-z]+)', '$1'],
  ['last (?=for|longer|until)([a-z]+)', 'persist $1'],
  ['do(?:es)? nothing (against|about)', 'is weak against'],
  ['kill(?:ing)? (?:spree|streak)s?', 'bounty'],
  ['last ((?:[a-z]+ )?(?:spell|ability|target|enemy))', '$1'],
  ['(?:double|triple) kills?', 'two kills'],
  ['^never', 'do not'],
  ['(every|each|any) ([a-z]+) (?:he|she|it|you) kills?', '$1 $2'],
  ['(?<=[a-z] )of a game', 'overall'],
  ['seals? off', 'block'],
  ['in two', 'apart'],
  ['(?<=[a-z] )first(?= is| to)', 'early'],
  ['prevents? deaths?', 'protects allies'],
  ["(?<='s )execute", 'ultimate'],
  ['completed (items?)', '$1'],
  ['(?<=hold[a-z]* (?:[@\\w]+ ){1,2})still', 'in place'],
  ['(?<=while )the rest', 'others'],
  ['^losing (cover|vision|control)', 'lacking $1'],
  ['game (?:time|length)', 'time'],
  ['on (?:the|its|their) way back', 'returning'],
  ['all five (members|players|champions)', 'all $1'],
  ['1-3-1', 'splitpush'],
  ['life ?steal', 'lifesteal'],
  ['missing (health|mana)', '$1'],
  ["(?<=health (?:[a-z']+ ){0,3})is missing", 'lacks'],
  ['stay alive', 'survive'],
  ['falls? (?:off|back)|falling (?:off|back)', 'retreat'],
  ["(?<!(?:gold|their|'s|a|the) )lead(?:s|ing)? (?:to|into)", 'cause'],
  ['last hit(?:s|ting)?', 'farm'],
  ['lasts|lasting', 'persists'],
  ['kill (pressure|threat|potential)', '$1'],
  ['death timers?', 'cooldowns'],
  ['another (lane|part|side|angle|target)', 'other $1'],
  ['the rest of (?=@t|the team|h[ie]|their)([@\\w]+)', '$1'],
  ['so (easy|hard|strong|dangerous|valuable|important|much)', '$1'],
  ['buy(?:s|ing)? ((?:[@\\w]+ ){0,3}(?:time|space))', 'gives $1'],
  ['go(?:es|ing)? down', 'falls'],
  ['base (stats?|damage|health)', '$1'],
  ['behind (?=the |a |an |h[ie]|it|th|@|minion|enem|wall|turret|tower|all)([@\\w]+)|from behind', 'near $1'],
  ['(?:at|on|with) the (?:end|edge) of (?=h[ie]|its|a |@a)([@\\w]+)', 'near $1'],
  ['(?:one|1) (?:on|v|versus) (?:one|1)s?|1v1s?', 'duel'],
  ['(?:five|5) (?:on|v|versus) (?:five|5)s?|5v5s?|team fight(?:s|ing)?', 'teamfight'],
  [
    '(?<=(?:at|from|after|before|until|once [@\\w]+ [a-z]+|reach(?:es|ing)?|hit(?:s|ting)?) )level (?:6|six)',
    'level',
  ],
  [
    '(?:for |in )?a (?:few|couple of) seconds|(?:for )?(?:several|precious) seconds|for a (?:second|while)|per second',
    'briefly',
  ],
  ['(?:all )?at once|at the same time|as well(?: as)?|so that|in order|in turn|as one|as five', 'also'],
  ['as long as|so long as|provided that|in case|even if', 'if'],
  ['(?:which|that|this) is why', 'so'],
  ['such as', 'like'],
  ['(?:each|one) (?:other|another)', 'others'],
];

const PHRASES = SET_PHRASES.map(
  ([phrase, plain]) => [new RegExp(`(?<![\\w@])(?:${phrase})(?!\\w)`, 'g'), plain] as const,
);

export const withPlainPhrases = (text: string): string =>
  PHRASES.reduce((rest, [phrase, plain]) => rest.replace(phrase, plain), text).replace(/ +/g, ' ');

const anyOf = (patterns: string[]): RegExp => new RegExp(patterns.join('|'));

/** Winning or losing anything but a fight, and the ways to tell an ending in plain words. */
export const ENDING = anyOf([
  String.raw`\b(?:game|match|series|nexus|victor\w*|winners?|losers?|defeat\w*|end(?:s|ed|ing)?|will|going to)\b`,
  String.raw`\b(?:w[io]n|wins|winning|los[et]|loses|losing) (?!${GAP.replace('[a-z]+', '(?!in |with |after |the last |on |from |by |off |through |and )[a-z]+')}(?:${CONTESTS}|turrets?|towers?|inhibitors?|dragons?|baron|buff|objectives?|stacks)\b)`,
  String.raw`\b(?:is|are|be|all) over\b|\b(?:this|that) one\b|\bthe one\b|\bit all\b|\ball the way\b|\bon top (?!of|lane|side)|\bfor good\b|\bfrom here on|\bover the line`,
  String.raw`\b(?:finals|first blood|pa(?:y|ys|ying) off \.|go(?:es)? through \.|to the top \.|the better team)|\b(?:be|become|becomes|are|@t\w*) (?:the )?champions? [,.]|\b(?:the|this) (?:result|finish|sweep)\b|\btoo (?:late|far (?:ahead|behind|gone))|\bno (?:chance|way|answer|return)\b(?! to)|\bmatter of time|\badvances? (?:to|\.)|\bone more\b`,
]);

/** Ways to tell an ending that can also describe an ability. */
export const ENDING_IDIOM = anyOf([
  String.raw`\b(?:tak|finish|decid|do|clos|wrap|see|mak|get|secur|claim|steal|turn|carr|put|pull|run|bring)\w* (?:it|this|that|things) (?:all|out|up|off|through|around|away|back|here|now|from|for @t|with|\.)`,
  String.raw`\b(?:finish\w*|beat\w*|eliminat\w*|knock\w*|put\w*|dominat\w*|crush\w*|overcome\w*|sweep\w*|outlast\w*) (?:off |out )?(?:@t\w+ (?!'s)|\.|here|now|the job|with|from|on |in )`,
  String.raw`\b(?:com\w+|way|road|route|path|look\w*|bounc\w+|claw\w*|turning) back\b|\b(?:go\w*|went) on to\b|\bturning point`,
]);
