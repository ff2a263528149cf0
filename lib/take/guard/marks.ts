import type { Grounds } from '../grounds';
import { SIDES, type Side } from '../../match/events';
import { CHAMPION_NAMES } from '../../match/names/champions';
import { itemAt, itemNames } from '../../match/names/items';
import { abilitiesOf } from '../abilities';
import { isEnglish } from '../dictionary';
import { anyOf, SLOT } from '../slots';
import { kindOf } from './vocabulary';

/**
 * A name becomes a mark: a letter for a team, player, champion, ability or item, then the ids of the players whom it
 * stands for or belongs to, as in `@p_7_`. A champion who is not in the game has the id 0.
 */
const markOf = (letter: 't' | 'p' | 'c' | 'a' | 'i', ids: number[]): string =>
  `@${letter}_${ids.map((id) => `${id}_`).join('')}`;

export const idsOf = (mark: string): number[] => (mark.match(/\d+/g) ?? []).map(Number);

export const overlap = (one: string, other: string): boolean =>
  idsOf(one).some((id) => idsOf(other).includes(id));

export const sideOfMark = (mark: string): Side | undefined =>
  SIDES.find((side) => overlap(mark, teamMark(side)));

export const teamMark = (side: Side): string =>
  markOf('t', side === 'blue' ? [1, 2, 3, 4, 5] : [6, 7, 8, 9, 10]);

/** "Zhonya's" for Zhonya's Hourglass, "Kaisa" for Kai'Sa. */
function spellingsOf(name: string): string[] {
  const parts = name.split(' ').flatMap((part) => [part, part.replace(/'s$/, '')]);
  const rare = parts.filter((part) => /^[A-Z][a-z']{2,}$/.test(part) && !isEnglish(part.replace(/'s$/, '')));
  return [name, name.replaceAll("'", ''), ...rare.filter((part) => !kindOf(part.toLowerCase()))];
}

interface Names {
  pattern: RegExp;
  marks: Map<string, string>;
}

function namesOf(grounds: Grounds, outsiders: string[]): Names {
  const { players } = grounds;
  const ids = new Map<string, ['c' | 'a' | 'i', number[]]>();
  const add = (letter: 'c' | 'a' | 'i', names: string[], owners: number[]): void => {
    for (const key of names.map((name) => name.toLowerCase())) {
      const [known, others] = ids.get(key) ?? [];
      ids.set(key, [letter, known === letter ? [...new Set([...others!, ...owners])] : owners]);
    }
  };
  const kitOf = (champion: string): string[] =>
    abilitiesOf(champion, grounds.patch).flatMap((name) =>
      name.split(/ ?\/ ?/).flatMap((part) => [part, part.replace(/^The |!$/g, '')]),
    );
  const ITEM_NAME = /^[\w' .-]+$/;
  add(
    'i',
    itemNames(grounds.shop)
      .filter((name) => ITEM_NAME.test(name) && !/ward$|baron|herald|turret|tower|minion/i.test(name))
      .flatMap(spellingsOf),
    [],
  );
  for (const { id, items } of players)
    add(
      'i',
      items
        .flatMap((item) => itemAt(grounds, item)?.name ?? [])
        .filter((name) => !/ward$/i.test(name))
        .flatMap(spellingsOf),
      [id],
    );
  add('a', outsiders.flatMap(kitOf), [0]);
  for (const { id, champion } of players) add('a', kitOf(champion), [id]);
  add('c', CHAMPION_NAMES.flatMap(spellingsOf), [0]);
  for (const { id, champion } of players) {
    for (const name of spellingsOf(champion)) ids.delete(name.toLowerCase());
    add('c', spellingsOf(champion), [id]);
  }
  const marks = new Map([...ids].map(([name, [letter, owners]]) => [name, markOf(letter, owners)]));
  return { pattern: anyOf([...marks.keys()]), marks };
}

const CHAMPIONS = anyOf(CHAMPION_NAMES);
const known = new WeakMap<Grounds, Names>();

function namesFor(sentence: string, grounds: Grounds): Names {
  const named = (sentence.match(CHAMPIONS) ?? []).map((name) => name.toLowerCase());
  const outsiders = CHAMPION_NAMES.filter(
    (name) =>
      named.includes(name.toLowerCase()) && !grounds.players.some(({ champion }) => champion === name),
  );
  if (outsiders.length > 0) return namesOf(grounds, outsiders);
  if (!known.has(grounds)) known.set(grounds, namesOf(grounds, []));
  return known.get(grounds)!;
}

/** A slotted sentence as lower-case words, marks and commas with a space between each, and a full stop at the end. */
export function marked(sentence: string, grounds: Grounds): string {
  const text = sentence.replace(/[‘’]/g, "'").replace(/[@_]/g, '#');
  const { pattern, marks } = namesFor(text, grounds);
  return text
    .replace(SLOT, (_, team: string, seat?: string) =>
      seat
        ? markOf('p', [Number(seat) + (team === 'Red' ? 5 : 0)])
        : teamMark(team === 'Red' ? 'red' : 'blue'),
    )
    .replace(pattern, (name) =>
      name === name.toLowerCase() && kindOf(name) ? name : (marks.get(name.toLowerCase()) ?? name),
    )
    .toLowerCase()
    .replace(
      /\b(?:the )?(blue|red)\b(?:[ -](?:side|team))?(?![ -](?:buff|trinket|ward|card|form))/g,
      (_, side: Side) => teamMark(side),
    )
    .replace(/\bcan(?:'t| not)\b/g, 'cannot')
    .replace(/\b(do|does|is|are|should|has|have)n't\b/g, '$1 not')
    .replace(/\b(you|they)'re\b/g, '$1 are')
    .replace(/\b(it|that|there|he|she)'s\b/g, '$1 is')
    .replace(/(?<=\w)'s\b|(?<=[s_])'(?!\w)/g, " 's")
    .replace(/ - |[,;:—–()]/g, ' , ')
    .replace(/(?<=[a-z_])[-/]|-(?=[a-z])|["“”]|[.!\s]+$/g, ' ')
    .replace(/%/g, ' percent')
    .replace(/\s+/g, ' ')
    .trim()
    .concat(' .');
}
