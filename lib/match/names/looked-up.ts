// Names for patches that no Data Dragon file of ours covers. docs/match-data.md says where they are from.
import type { Patch } from '../patch';
import type { Item } from './item';

/** Champions released after the generated table, by number. */
export const LATER_CHAMPIONS: Record<string, string[]> = { 805: ['Locke'], 904: ['Zaahen'] };

interface Difference {
  from: Patch;
  before: Patch;
  /** Null where the id meant some other item. */
  items: Record<number, Item | null>;
}

const core = (name: string): Item => ({ name, kind: 'core' });
const other = (name: string): Item => ({ name, kind: 'other' });

/** Where the shops of 14.x and 16.x differ from that of 15.22. */
export const SHOP_DIFFERENCES: Difference[] = [
  { from: 1401, before: 1410, items: { 6675: core('Navori Quickblades') } },
  { from: 1401, before: 1501, items: { 3172: null } },
  {
    from: 1601,
    before: 1701,
    items: {
      1086: other("Doran's Bow"),
      1120: other("Doran's Helm"),
      2510: core('Dusk and Dawn'),
      2512: core('Fiendhunter Bolts'),
      2517: core('Endless Hunger'),
      2520: core('Bastionbreaker'),
      2522: core('Actualizer'),
      2523: core('Hexoptics C44'),
      2524: core('Bandlepipes'),
      2525: core('Protoplasm Harness'),
      2526: core('Whispering Circlet'),
      2530: core('Diadem of Songs'),
      3008: other('Gluttonous Greaves'),
      3097: core('Stormrazor'),
      3168: other('Immortal Path'),
      6655: core("Luden's Echo"),
    },
  },
];
