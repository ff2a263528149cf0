import { NUMBER_WORDS } from './words';

const TEENS = ['thirteen', 'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen'];
const UNITS = [...NUMBER_WORDS, ...TEENS];
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);

const WORDED = new RegExp(
  `\\b(?:(${TENS.join('|')})(?:[- ](${UNITS.slice(1, 10).join('|')}))?|(${UNITS.join('|')}))\\b`,
  'g',
);
const ORDINAL = new RegExp(`(?<!\\b(?:1|split)[ -])\\b(${ORDINALS.join('|')})\\b`, 'g');
const PRONOUN_ONE =
  /\b(this|that|no|every|any|the|which|next|each|big|good|tier|only \w+ing) 1\b(?! (?:kill|turret|tower|dragon|drake))|\b1 (?=of\b|on 1|hand|more|another)/g;

/** Lower-case text with every number in digits: "twenty-one" is 21, "3.5k" is 3500 and "third" is 3th. */
export function inDigits(text: string): string {
  return text
    .replace(WORDED, (_, tens?: string, unit?: string, small?: string) =>
      String(small ? UNITS.indexOf(small) : 20 + 10 * TENS.indexOf(tens!) + (unit ? UNITS.indexOf(unit) : 0)),
    )
    .replace(/\ba second\b(?! (?:death|kill|turret|tower|dragon|drake|baron|major|inhib|time))/g, '1 second')
    .replace(ORDINAL, (word) => `${ORDINALS.indexOf(word) + 1}th`)
    .replace(/\b(\d+)(?:st|nd|rd)\b/g, '$1th')
    .replace(PRONOUN_ONE, (found) => found.replace('1', 'one'))
    .replace(/\ba dozen\b/g, '12')
    .replace(/\b(dragon|drake|turret|tower|baron|kill|death) number (\d+)/g, '$2th $1')
    .replace(/\b(\d+), (\d+|oh) and (\d+|oh)\b(?! [a-z]+s\b)/g, (line) =>
      line.replaceAll('oh', '0').split(/\D+/).join('/'),
    )
    .replace(/(\d),(\d{3})\b/g, '$1$2')
    .replace(/(\d+) and a half\b/g, '$1.5')
    .replace(/\bhalf an hour\b|\bhalf-hour\b/g, '30 minutes')
    .replace(/\ba (?=minute|thousand|hundred|level\b|man (?:down|up))/g, '1 ')
    .replace(/(\d+(?:\.\d+)?)(?: ?k\b|[ -](?:thousand|grand))/g, (_, amount: string) =>
      String(Math.round(Number(amount) * 1000)),
    )
    .replace(/(\d+)[ -]hundred/g, (_, amount: string) => `${amount}00`)
    .replace(/(?<=\d(?: kills?)?(?:-| to | for |-for-| and ))(?:nil|none|nothing|oh)\b/g, '0')
    .replace(/\b(?:not|without|n't) (?:\w+ )?(?:a single|1) /g, (found) =>
      found.replace(/a single|1/, 'any'),
    );
}
