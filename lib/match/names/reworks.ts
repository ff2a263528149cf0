import type { Patch } from '../patch';

/** The first patch of today's kit, for champions whose kit was replaced. */
// prettier-ignore
const REWORKED_AT: Record<string, Patch> = {
  Sion: 418, Gangplank: 514, Fiora: 515, Graves: 522, Poppy: 524, Shen: 602, Taric: 608, Ryze: 614, Yorick: 619,
  Warwick: 702, Galio: 706, Sejuani: 709, Urgot: 715, Evelynn: 720, Swain: 803, Irelia: 807, Aatrox: 813, Akali: 815,
  'Nunu & Willump': 817, Kayle: 905, Mordekaiser: 912, Pantheon: 916, Fiddlesticks: 1007, Volibear: 1011,
  'Dr. Mundo': 1112, 'Tahm Kench': 1113, Udyr: 1216, 'Aurelion Sol': 1303, Skarner: 1407,
};

/** On such a patch, what the tables say of the champion is about another kit. */
export const isBeforeRework = (champion: string, patch: Patch): boolean =>
  patch < (REWORKED_AT[champion] ?? 0);
