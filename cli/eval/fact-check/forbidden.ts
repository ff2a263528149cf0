const RAW_CODES = [
  /[A-Za-z]{2,}_\w+/,
  /\b(?:buys?|bought|purchas\w+|complet\w+|sells?|sold) (?:an? |the )?\d{4}\b(?! gold)/,
  /\b(?:BUILDING|CHAMPION|ELITE|MONSTER|ITEM|WARD|SKILL|TOWER|OUTER|INNER|BASE|NEXUS|INHIBITOR|TOP|MID|BOT|FIRE|WATER|EARTH|AIR|ELDER|BARON|RIFT|CONTROL|TURRET|LEVEL)[A-Z]{2,}\b/,
  /\b(?:(?:BLUE|YELLOW)_?TRINKET|(?:SIGHT|VISION)WARD|RIFTHERALD|UNDEFINED)\b|\b[a-z]+ type #?\d/,
  /\b[a-z]+(?:Ids?|Type|Slot|Gold|Killed)\b/,
  /\b(?:participant|timestamp|team ?id|item ?id|killer ?id|victim ?id|coordinates|position x)\b/i,
  /\b(?:(?:champion|player|item|id|victim|killer) #?\d+|team [12]00)\b(?![:.,-]\d| (?:seconds|minutes|levels?|kills?|times))/i,
  /\b(?:Building|Champion|Elite Monster|Ward) Kill\b|\bItem Purchased\b/,
  /\b(?:undefined|null|NaN)\b|\[object|[{}]|\d{6,}|\b[xy][:= ]*\d{3,}|\(\d{3,}, ?\d{3,}\)/,
];

export const hasRawCode = (marked: string): boolean => RAW_CODES.some((code) => code.test(marked));

const GAME = String.raw`(?:the |this |that )(?:whole )?(?:game|match|series|one|nexus|title|trophy|set)\b(?!'s| (?:by the|into|wide|open))`;
const ENDS_GAME = String.raw`(?:w[io]n(?:s|ning)?|los(?:e|es|t|ing)|t(?:akes?|ook|aking)|clos\w+(?: out)?|ends?|ended|ending|finish\w*|seal\w*|wrap\w*(?: up)?|clinch\w*|destroy\w*|drop\w*|st(?:eal|ole)\w*) ${GAME}`;

const OCCASION = [
  /\b(?:worlds|world championship|msi|mid-season|lck|lec|lcs|lpl|lms|lcp|cblol|rift rivals|play-?ins?|play-?offs?|(?:quarter|semi)-? ?finals?|(?:grand |the )finals?\b(?! [a-z])|group stage|knockout stage|(?:spring|summer|winter) (?:split|season)|tournament|championship|best[- ]of[- ]\w+|summoner's cup|game \d of|this series|the series)\b/,
  /\b20[12]\d\b(?! gold)/,
];

/** These tell the future even when hedged. */
const HINDSIGHT = [
  /\b(?:minutes?|seconds?) (?:after this|from here)\b|\bthe game with it\b/,
  /\b(?:go|goes) on to\b/,
  /^(?!.*\b(?:if|unless|whoever|whichever|when|once|likely|probably|surely|watch|whether|who|which|can)\b).*> (?:will|are going to|is going to|are about to(?= win| lose)) (?:then |soon |later |eventually )?(?:secure|take|kill|slay|win|lose|end|finish|have the nexus|destroy|claim|steal|ace|die|get (?:baron|the|an?|caught|killed)|close)\b/,
  /\b(?:will|would|'ll|are going to|is going to|go(?:es)? on to|went on to|ends? up|ended up|eventually|ultimately|later|destined to)(?: \w+){0,3} (?:win|wins|winning|lose|loses|losing|prevail\w*|triumph\w*|close (?:it|this) out)\b(?! (?:a|an|the|this|that|their|every|any|some|both|it) ?(?:\w+ )?(?:fight|teamfight|skirmish|lane|duel|race|trade|turret|tower|buff|dragon|baron|inhibitor|vision|control))/,
  /\b(?:in the end|as it turns out|as we (?:now )?know|in hindsight|spoiler|(?:prov(?:es|ed)|will prove|would prove|turns? out) (?:to be )?(?:decisive|fatal|to be the)|eventual|final score|never (?:recover|come back|get back|look back|give (?:it|the lead))\w*|game-winning|from now\b(?! on)|won't matter)/,
  /\b(?:game|match|this one|it) (?:lasts|ends|will end|will last|finishes|is over|will be over|ended|lasted|runs|goes)(?: \w+){0,3} \d/,
  /\b(?:will|going to|go(?:es)? on to) (?:\w+ )?(?:end|finish|close out|take) the (?:game|match|series|nexus)/,
];

/** These tell the result unless they are only supposed. */
const OUTCOME = [
  new RegExp(String.raw`\b${ENDS_GAME}`),
  /\b(?:clos\w+|wrap\w*|see\w*) (?:it|this|things) (?:out|up)\b/,
  /\b(?:w[io]ns?|hands?|gives?|costs?|seals?) <\S+ the (?:game|match|series|win)\b|\b(?:on|back|through) to win\b(?! (?:the|a|that|this) (?:\w+ )?(?:fight|teamfight|skirmish|duel|lane|trade))/,
  /\b(?:surrender\w*|los\w+|topple\w*|break\w*|blow\w* up) (?:the|their|<\S+) nexus\b(?! t)|\bnexus (?:falls|fell|explodes|goes down|went down)/,
  /\b(?:to|for|with) (?:a|an|another) (?:\w+ ){0,2}(?:win|loss)\b(?! (?:in|at|on|around|condition|chance))/,
  /\b(?:victory|victorious|the win|their win|defeat(?! <p)|gg)\b/,
  /<(?:blue|red)> (?:\w+ )?(?:wins?|won|lose|loses|lost|prevail\w*|triumph\w*)(?: it)?(?: (?:in|at|before|after|inside|within|by) (?:\w+ ){0,2}\d+(?:th)?[ :-](?:minute|\d)|$| (?:in the end|anyway|from here|regardless))/,
];

export const namesOccasion = (text: string): boolean => OCCASION.some((pattern) => pattern.test(text));

export const hasHindsight = (text: string): boolean => HINDSIGHT.some((pattern) => pattern.test(text));

/** Where in the text an outcome is first stated, or -1. */
export const outcomeAt = (text: string): number =>
  OUTCOME.map((pattern) => text.search(pattern)).find((at) => at >= 0) ?? -1;

const SPELL = String.raw`(?:flash|teleport|tp|smite|ignite|exhaust|cleanse|summoners?(?: spells?)?|ult(?:imate)?s?)`;
const COOLDOWNS = new RegExp(
  String.raw`\bon cooldown|\b(?:no|without|burn\w*|blow\w*|blew|us(?:ed|es)|wast\w+|lack\w*) (?:(?:his|her|their|a|both) )?${SPELL}\b|\b${SPELL} (?:is |was |are |were )?(?:still )?(?:down|up|gone|available|unavailable|ready)\b|\bflashless|\b(?:flashed|flashes|teleported|teleports)\b`,
);

/** Timelines record no spell casts, so a claim about one would be made up. */
export const claimsCooldown = (text: string): boolean => COOLDOWNS.test(text);
