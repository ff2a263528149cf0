import type { Grounds } from '../grounds';
import { clausesOf } from './clauses';
import { isNumber, loreOf, POINTING, strangeWord } from './lore';
import { marked } from './marks';
import { withoutKnownNumbers } from './numbers';
import { shapeFault, type ShapeFault } from './shapes';
import { FACT, hasFalsePairing, withoutFacts } from './support';
import { ENDING, ENDING_IDIOM, kindOf, withPlainPhrases } from './vocabulary';

export type Fault = ShapeFault | 'result' | 'word' | 'number' | 'name' | 'unsupported' | 'translation';

const LONGEST_SENTENCE = 400;
const FEWEST_WORDS = 4;
const PICTURE = /^(?:the (?:picture|frame) shows|on screen ,|in the (?:picture|frame) ,) /;
/** What does not happen is as much a spoiler as what does. */
const FORECAST = new RegExp(
  [
    String.raw`(?<!^@a.*)\b(?:do|does) not (?:get|reach|see|spawn|come|make|need to [,.]|happen|arrive|hold|survive|matter)\b`,
    String.raw`\bthere (?:is|are) no\b|\b(?:cannot|no amount of .*) save\b|\bno difference\b|\bnot enough [,.]|\bduly\b`,
    String.raw`\b(?:follows|to come|ahead|turns? out|ends? up|works|in mind) [,.]`,
    String.raw`\b(?:and|which|as) (?:[a-z]+ |@\w+ )?(?:does|is)(?: not)? [,.]`,
    String.raw`\b(?:is|are) (?:[a-z]+ ){0,3}coming\b|\b(?:@\w+|that) later\b|\babout to\b|\bbefore long\b|\ball the time\b`,
    String.raw`\bthe (?:throw|swing|collapse|difference|turn|stor\w+|day)\b`,
  ].join('|'),
);
const BARE_ANSWER = /^no ,|(?:^|, (?:and |but |so )?|because )@t\w* [,.]/;
const DENIAL =
  /\b(?:can|could|may|might|need|want)s? (?:do )?(?:no|little|not)\b|\b(?:may|might) also stop\b|\bgives? @t\w* the (?:fight|teamfight|base|map)/;
/** Timelines record no casts, so nobody can know. */
const COOLDOWN =
  /\b(?:no|without|burn\w*|blow\w*) (?:a |his |her |their |@\w+ 's )?(?:flash|teleport|smite|ult\w*|summoner|@a)|\bon cooldown|(?:flash|teleport|smite|ult\w*|@a\w+|turrets?|towers?|inhibitors?) (?:down|up|open|exposed|broken) [,.]|\b(?:flashes|ults)\b|@c\w+ has (?:[a-z]+ ){0,2}(?:gold|items?|levels?|farm|cs|bounty)\b/;

const CLAUSE_OPENS = /(?:^|(?:,|\b(?:and|but|so|then|because|since|as|while|when|once|if|after|that|now)) )$/;

/** Puts the one that a pronoun stands for in its place, so that "they take Baron" is read as a team's deed. */
function withoutPronouns(text: string): string {
  const firstOf = (letters: string): string | undefined => new RegExp(`@[${letters}]_\\w*`).exec(text)?.[0];
  let [team, person] = [firstOf('t'), firstOf('pc')];
  return text
    .replace(
      /(?:@c(_\w*) 's|\b(?:both|each|neither|either|the (?:leading|trailing|baron|better|stronger))) (?:teams?|sides?)\b(?! lane| of)|\b(?:the (?:team|side)|teams) (?:with|that has) @c\w*/g,
      (_, id?: string) => `@t${id ?? '_'}`,
    )
    .replace(/@[tpc]_\w*|\b(?:they|their|he|she|(?:his|her)(?= @i))\b/g, (word, at: number, all: string) => {
      if (word.startsWith('@')) {
        // In "IG can punish FNC while they …" it could be either, so the first team stays.
        if (word[1] === 't') team ??= word;
        else person = word;
        return word;
      }
      const owner = /^the/.test(word) ? (team ?? (at === 0 ? '@t_' : null)) : (person ?? '@c_0_');
      // Further on in a clause, a champion's "he" adds no second champion.
      if (!owner || (owner.startsWith('@c') && /^s?he$/.test(word) && !CLAUSE_OPENS.test(all.slice(0, at))))
        return word;
      return /^(?:their|his|her)$/.test(word) ? `${owner} 's` : owner;
    });
}

/**
 * Why a slotted English sentence may not be shown at this moment, or null if it may. A sentence passes only if the
 * guard knows each of its words and the shape of each clause.
 */
export function faultOf(sentence: string, grounds: Grounds, sawFrame = false): Fault | null {
  if (sentence.length > LONGEST_SENTENCE) return 'shape';
  const named = withPlainPhrases(marked(sentence, grounds));
  if (ENDING.test(named) || (ENDING_IDIOM.test(named) && loreOf(named) !== 'rich')) return 'result';
  if (hasFalsePairing(named)) return 'name';
  const isPicture = PICTURE.test(named);
  if (isPicture && !sawFrame) return 'unsupported';

  const whole = withoutPronouns(named.replace(PICTURE, ''));
  const isLive = /@[tp]_/.test(whole);
  const supported = withoutFacts(whole, grounds);
  if (supported === null) return 'unsupported';
  // "Ning's Camille" and "Ning's Hookshot" are the champion and the ability.
  const text = withoutKnownNumbers(supported, grounds).replace(
    /@[tp]_\w* (?:'s|on(?= @c)) (?=@[pcai]_)/g,
    '',
  );

  const words = text
    .split(' ')
    .slice(0, -1)
    .filter((word) => !/^(?:,|'s|)$/.test(word));
  const lore = isLive ? 'none' : loreOf(text);
  const stranger = strangeWord(words, lore, sentence);
  if (stranger !== undefined) return isNumber(stranger) ? 'number' : 'word';
  const kinds = words.map(kindOf);
  const namesKit = /@[cai]_/.test(text);
  const isAboutRules =
    lore !== 'none' || (!isLive && !POINTING.test(text) && (namesKit || kinds.includes('explaining')));
  if (kinds.includes('timeless') && !isAboutRules) return 'word';
  if (FORECAST.test(text) || (isLive && DENIAL.test(text))) return 'result';
  if (COOLDOWN.test(text.replace(/\b(?:if|unless|when|whether)\b[^,]*/g, '')) && /@[tpc]_/.test(text))
    return 'state';

  const isOfTheGame =
    namesKit ||
    lore !== 'none' ||
    text.includes(FACT) ||
    kinds.includes('term') ||
    kinds.includes('objective');
  if (!isOfTheGame || BARE_ANSWER.test(text) || (words.length < FEWEST_WORDS && !text.includes(FACT)))
    return 'shape';
  return shapeFault(clausesOf(text, isLive, lore), isPicture);
}
