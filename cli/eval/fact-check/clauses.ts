import { sideOf, type Side } from '../../../lib/match/events';
import { inDigits } from './numerals';

/** A team, or some players of one. */
export interface Party {
  side: Side;
  players: number[];
}

export interface Clause {
  /** Lower case, with marks for names and digits for numbers. A list of players is one mark: <p3+7>. */
  text: string;
  /** The whole sentence, in the same form. */
  sentence: string;
  /** Who the clause is about, carried over from the clause before when it names nobody. */
  subject: Party | null;
  /** Whoever was named last before the clause, for "him" and "them". */
  earlier: Party[];
  /** Where wishing, warning or supposing begins. Nothing from there on claims a fact. */
  unrealFrom: number;
}

export const PARTY = String.raw`<(?:p[\d+]+|blue|red)>`;
export const PLAYERS = String.raw`<p[\d+]+>`;
export const TEAM = '<(?:blue|red)>';

export function partyOf(mark: string | undefined): Party | null {
  const inner = mark && new RegExp(PARTY).exec(mark)?.[0].slice(1, -1);
  if (!inner) return null;
  if (inner === 'blue' || inner === 'red') return { side: inner, players: [] };
  const players = inner.slice(1).split('+').map(Number);
  return { side: sideOf(players[0]!), players };
}

export const partiesIn = (text: string): Party[] =>
  (text.match(new RegExp(PARTY, 'g')) ?? []).map((mark) => partyOf(mark)!);

const UNREAL =
  /\b(?:can(?! (?:at least |still )?(?:point|take (?:some )?(?:comfort|heart)|thank|lean|fall back))|cannot|could|would|should|might|may|must|will|won't|needs?|wants?|looks? (?:to|for|at)|looking|tr(?:y|ies|ying)|hop(?:es?|ing)|if|unless|once|until|watch|expect|whether|threat\w*|eye(?:s|ing)?|window|chance|aim\w*|ready|poised|about to|going to|(?:has|have|had|got) to|had better|set(?:s|ting)? up for|plan\w*|prepar\w*|thinking|whoever|question|next target|there for|up for grabs|frees|opens?(?:ed|ing)? (?:up )?the (?:door|way))\b|'ll\b/;
const BREAK = new RegExp(
  String.raw`[;:!?()—–](?!\d\d)|,|\.(?!\d)| - |\b(?:(?<!all )but|while|whereas|though|although|because|so(?! far| much| many)|since(?! \w+(?:ed|en)\b)|yet(?= <)|when|which|where|who|only for|despite|even with|then|` +
    String.raw`(?:as|after|before|with|and|now that|(?<!(?:baron|herald|dragon|drake|turret|tower|elder) )that)(?= (?:the |both )?(?:<|they|he|she))|before(?! \d)|and(?!(?<=\d and) \d+\b(?! (?:kill|turret|tower|dragon|drake|inhib|assist|death|baron)))(?! baron\b(?! (?:is|spawns|buff))| (?:the|a|an|both) (?:\S+ ){0,2}(?:baron|herald|elder|dragon|drake|turret|tower|inhib)\w*\b(?! (?:is|are|spawns|buff|\w+ (?:is|are))\b)))(?![\w'])`,
  'g',
);
const PREPOSITION =
  /\b(?:on|to|by|of|at|for|from|with|against|over|than|behind|past|in|into|onto|under|between)(?: the)? $/;

/** "IG's Ning", "Ning's Camille" and "Ning and Rookie" each become one mark. */
function mergeMarks(text: string): string {
  return text
    .replace(/<p(\d+)>(?:'s? |,? on (?:the |his |her )?)<c\1>|<p(\d+)> \(<c\2>\)/g, '<p$1$2>')
    .replace(
      /\b(?:that|his|her) (?=<c)|\b(?:his|her|their) (?:opposite number|counterpart|lane opponent|rival),? (?=<[pc])/g,
      '',
    )
    .replace(/<c(\d+)>/g, '<p$1>')
    .replace(/(>|\bs?he)'s (?=been|had|got|hit|taken|gone|done|picked|found)/g, '$1 has ')
    .replace(
      /(>|\bs?he)'s (?=an? |the |on |up |down |now |just |already |still |getting |\d+(?:\/| and ))/g,
      '$1 is ',
    )
    .replace(/\bthey've\b/g, 'they have')
    .replace(/\bthey're\b/g, 'they are')
    .replace(/\bthe (?=<(?:p|blue|red))/g, '')
    .replace(
      /<(?:blue|red)>(?:'s?)? (?:top laner|mid laner|jungler|support|marksman|adc),? (?=<p)|<(?:blue|red)>'s? (?=<p)/g,
      '',
    )
    .replace(
      /<p\d+>(?:, <p\d+>)*,? (?:and|nor|plus|and then) <p\d+>/g,
      (list: string, at: number, whole: string) => {
        const ids = list.match(/\d+/g)!;
        const opensClause =
          /(?:^|[,;:] |\b(?:as|and|but|while|after|before|with|when|since|that|only|neither|both|from) )$/.test(
            whole.slice(0, at),
          );
        const endsObject =
          /^(?:[,.;:!]|$| (?:in|on|at|for|with|without|to|before|after|while|as|and|near|around|under|up|down|off|out|during)\b)/.test(
            whole.slice(at + list.length),
          );
        const oneSide = new Set(ids.map((id) => sideOf(Number(id)))).size === 1;
        return oneSide && (opensClause || endsObject) && !/<p\d+>, and/.test(ids.length === 2 ? list : '')
          ? `<p${ids.join('+')}>`
          : list;
      },
    );
}

/** The party that opens a clause, as against one that is only its object. */
function ownSubject(text: string): Party | null {
  const first = new RegExp(PARTY).exec(text);
  // In a list of gains, "JAG's mid inhibitor" is what was taken.
  if (!first || /^<\w+>'s (?:\w+ ){0,2}(?:inhibitor|turret|tower)s?(?:$| and the )/.test(text)) return null;
  const before = text.slice(0, first.index);
  const isFronted =
    /^ ?(?:(?:and|but|now|even|only|across the map|just|still|yet|it was|it's|it is|that's|that is|that lets?|neither|both|meanwhile|elsewhere|remember|so far|at least|\S+-\S+) )*$/.test(
      before,
    );
  const startsOwnPhrase = /^ (?:is|are|was|were|has|have|had|still|now|already|leads?|trails?)\b/.test(
    text.slice(first.index + first[0].length),
  );
  return isFronted || (startsOwnPhrase && !PREPOSITION.test(before)) ? partyOf(first[0]) : null;
}

/** A clause that opens with some other noun is not about whoever came before it. */
const OPENS_WITH_NOUN =
  /^(?:the|a|an|this|that|these|it|there|both|everyone|nobody|what|we|you|kills|turrets|towers|dragons|gold|baron|dragon|elder|herald|super)\b/;
/** "Having taken Baron, IG...": its subject comes after it. */
const LEANS_FORWARD =
  /^(?:(?:after|by|on|with|despite|fresh off) )?(?:\w+ing|ahead|behind|down|up|\w+ed)\b|\b(?:they|their)\b/;

function inheritedSubject(text: string, link: string, before: Party | null, earlier: Party[]): Party | null {
  if (link === 'who') return earlier[0] ?? null;
  const team = before ?? earlier[0];
  if (/^(?:\w+ ){0,2}(?:they|their|(?:his|her) team\w*)\b/.test(text))
    return team ? { side: team.side, players: [] } : null;
  if (/^(?:\w+ ){0,3}(?:he|she|his|her)\b/.test(text)) {
    return before?.players.length
      ? before
      : (earlier.findLast((party) => party.players.length === 1) ?? null);
  }
  return OPENS_WITH_NOUN.test(text) || (link === 'which' && !before?.players.length) ? null : before;
}

/** Splits marked text into clauses and works out who each is about. */
export function clausesOf(marked: string): Clause[] {
  // An aside with no name or number in it claims nothing, and would cut its clause in two.
  const sentence = mergeMarks(inDigits(marked.toLowerCase())).replace(
    / \((?:[^()<\d]|\d(?= dragons))*\)/g,
    '',
  );
  const breaks = [...sentence.matchAll(BREAK)];
  const clauses: Clause[] = [];
  let start = 0;
  let link = '';
  for (const { 0: next, index } of [...breaks, { 0: '', index: sentence.length }]) {
    const text = sentence.slice(start, index).trim();
    const earlier = partiesIn(sentence.slice(0, start)).reverse();
    start = index + next.length;
    if (text) {
      const before = clauses.findLast((clause) => clause.subject)?.subject ?? null;
      const own = ownSubject(text);
      const subject = own ?? inheritedSubject(text, link, before, earlier);
      const last = clauses.at(-1);
      const continuesUnreal =
        last && last.unrealFrom < Infinity && (link === 'before' || (!own && /^(?:and|then|or)$/.test(link)));
      const unrealFrom = continuesUnreal ? 0 : (UNREAL.exec(text)?.index ?? Infinity);
      clauses.push({ text, sentence, subject, earlier, unrealFrom });
    }
    if (text || next !== ',') link = next;
  }
  const [opening] = clauses;
  if (opening && !opening.subject && LEANS_FORWARD.test(opening.text))
    opening.subject = clauses.find((clause) => clause.subject)?.subject ?? null;
  return clauses;
}

/** Who is acting at a point in a clause: the last party named before it that is neither an owner nor an object. */
export function actorAt(clause: Clause, index: number): Party | null {
  const before = clause.text.slice(0, index);
  const actor = [...before.matchAll(new RegExp(PARTY, 'g'))].findLast((mark) => {
    const gap = before.slice(mark.index + mark[0].length);
    // "IG's fourth turret" is about IG, but "in IG's jungle" is not.
    if (gap.startsWith("'"))
      return (
        /^'s? (?:\S+ )?$/.test(gap) || (mark.index === 0 && !/(?:inhibitor|turret|tower)s? and /.test(gap))
      );
    return (
      !PREPOSITION.test(before.slice(0, mark.index)) ||
      gap === ' ' ||
      /^ (?:\w+ing|is|are|has|have)\b/.test(gap)
    );
  });
  return partyOf(actor?.[0]) ?? clause.subject;
}

export const isNegated = (text: string): boolean =>
  /\b(?:no|not|never|nobody|neither|none|without(?! (?:losing|any fuss|reply))|yet to|nearly(?! \d)|almost(?! \d)|fail\w*|den(?:y|ies|ied)|waiting)\b|n't\b/.test(
    text,
  );

/** Matches of a pattern that state a fact: neither supposed nor denied. */
export function* asserted(clause: Clause, pattern: RegExp): Generator<RegExpExecArray> {
  for (const match of clause.text.matchAll(pattern)) {
    const upToEnd = clause.text.slice(0, match.index + match[0].length);
    if (upToEnd.length <= clause.unrealFrom && !isNegated(upToEnd)) yield match as RegExpExecArray;
  }
}

/** A global pattern, written with String.raw's rules. */
export const rule = (parts: TemplateStringsArray, ...values: string[]): RegExp =>
  new RegExp(String.raw(parts, ...values), 'g');
