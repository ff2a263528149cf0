import type { Grounds } from '../grounds';
import { rulesOf } from '../../match/rules';
import { loreOf } from './lore';

const WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const NUMBER = String.raw`(\d{1,3}|\d\.\d+|${WORDS.slice(2).join('|')}|twenty)`;
const ORDINAL = '(?:second|third|fourth|fifth)';
const OF_A_KIT =
  '(?:shot|hit|attack|auto|stack|charge|cast|strike|bullet|blade|dash|form|part|percent|use|mark|spell|activation|round|leg|q|soldier|arrow|bolt|missile|orb|feather|dagger|wave|trap)(?:s|es)?';

const COUNTED =
  '(?:kill|death|assist|takedown|gold|k|cs|farm|turret|tower|inhibitor|dragon|drake|baron|grub|plate|minute|time|level|up|ahead|behind|nil|all|to|for|thousand|hundred|dead|down|each|people|player|member)s?';
/** In lore, a number that is no score, no count of what someone has and no countdown. */
const OF_NO_SCORE = new RegExp(
  String.raw`(?<!\b(?:in|within|another|has|have|is|with|on|(?:is|has|have) (?:[a-z]+ )?level) (?:about )?)(?<![\d.:])\b(?:${NUMBER}|${ORDINAL}|a(?= minute| second))(?: (?:or|to) ${NUMBER})?(?: and a half)? (?:seconds? |minute )?(?!(?:(?!an? |the |of )[a-z]+ )?${COUNTED} |\d)`,
  'g',
);

const valueOf = (number: string): number =>
  number === 'twenty' ? 20 : Number(number) || WORDS.indexOf(number);

/** Strikes out the numbers that belong to the rules or to a kit. Any other stays, and is not a known word. */
export function withoutKnownNumbers(text: string, { patch }: Grounds): string {
  const ofKit = (rest: string): string =>
    rest.replace(
      new RegExp(String.raw`\b(?:${NUMBER}|${ORDINAL}) ((?:(?!kills|times)[a-z]+ ){0,2}${OF_A_KIT})\b`, 'g'),
      'some $2',
    );
  const namesKit = /@[cai]_/.test(text);
  if (/@[tp]_/.test(text)) return namesKit ? ofKit(text) : text;
  const rules = rulesOf(patch);
  const timers: [RegExp, number | null | undefined][] = [
    [/baron (?:\w+ )?(?:spawns|appears) at $/, rules.baronFirst],
    [/baron.* (?:persists|for) (?:about )?$/, rules.baronBuff],
    [/baron.* (?:respawns|every) (?:after )?$/, rules.baronRespawn],
    [/inhibitor.* (?:after|for|respawns?) (?:about )?$/, rules.inhibitorRespawn],
    [/(?:dragon|drake).* (?:every|respawns?) (?:after )?$/, rules.dragonRespawn],
  ];
  const timed = text.replace(
    new RegExp(String.raw`\b${NUMBER}( and a half)? minutes`, 'g'),
    (all, number: string, half: string | undefined, at: number) =>
      timers.some(
        ([lead, seconds]) =>
          lead.test(text.slice(0, at)) && seconds === valueOf(number) * 60 + (half ? 30 : 0),
      )
        ? 'some time'
        : all,
  );
  const ruled =
    text.includes('soul') && rules.dragonsForSoul === 4
      ? timed.replace(/\b(?:four|4|a fourth|the fourth) (?:elemental )?(?:dragon|drake)s?/, 'dragons')
      : timed;
  return loreOf(ruled) !== 'none'
    ? ofKit(ruled).replace(OF_NO_SCORE, 'some ')
    : namesKit
      ? ofKit(ruled)
      : ruled;
}
