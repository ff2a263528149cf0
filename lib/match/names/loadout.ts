/** Summoner spells and keystone runes, by Riot's ids. */

// prettier-ignore
export const SPELLS: Record<number, string> = {
  1: 'Cleanse', 3: 'Exhaust', 4: 'Flash', 6: 'Ghost', 7: 'Heal', 11: 'Smite', 12: 'Teleport', 14: 'Ignite', 21: 'Barrier',
};

// prettier-ignore
export const KEYSTONES: Record<number, string> = {
  8005: 'Press the Attack', 8008: 'Lethal Tempo', 8010: 'Conqueror', 8021: 'Fleet Footwork', 8112: 'Electrocute',
  8124: 'Predator', 8128: 'Dark Harvest', 9923: 'Hail of Blades', 8214: 'Summon Aery', 8229: 'Arcane Comet',
  8230: 'Phase Rush', 8437: 'Grasp of the Undying', 8439: 'Aftershock', 8465: 'Guardian', 8351: 'Glacial Augment',
  8359: 'Kleptomancy', 8358: 'Prototype: Omnistone', 8360: 'Unsealed Spellbook', 8369: 'First Strike',
};

export const [SMITE, TELEPORT] = [11, 12];
export const SPELLBOOK = 8360;
