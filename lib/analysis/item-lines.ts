// What turns into what with no purchase in the timeline.

/** Riot logs only that the first was destroyed. */
export const BECOMES: Record<number, number> = {
  2526: 2530, // Whispering Circlet
  3003: 3040, // Archangel's Staff
  3007: 3048,
  3004: 3042, // Manamune
  3008: 3043,
  3119: 3121, // Winter's Approach
  3010: 3013, // Symbiotic Soles
  2419: 2423, // Stopwatches
  2420: 2421,
  2423: 2424,
  3850: 3851, // Support quests
  3851: 3853,
  3854: 3855,
  3855: 3857,
  3858: 3859,
  3859: 3860,
  3862: 3863,
  3863: 3864,
  3865: 3866,
  3866: 3867,
  // Which of its five upgrades was chosen is seldom logged, so Bounty of Worlds stands in for it.
  3867: 3867,
};

/** World Atlas and its upgrades, of which a player holds one. */
export const SUPPORT_ITEMS = [3865, 3866, 3867, 3869, 3870, 3871, 3876, 3877];
export const WORLD_ATLAS = 3865;
export const RUNIC_COMPASS = 3866;

export const FREE_BOOTS = 2422;

/** What the mid laner's quest turns each pair of boots into. */
export const QUEST_BOOTS: Record<number, number> = {
  3006: 3172,
  3008: 3168,
  3009: 3170,
  3020: 3175,
  3047: 3174,
  3111: 3173,
  3158: 3171,
};

/** The boots of 2026. */
export const BOOTS = [
  1001,
  FREE_BOOTS,
  ...Object.keys(QUEST_BOOTS).map(Number),
  ...Object.values(QUEST_BOOTS),
];

export const TRINKETS = new Set([3340, 3341, 3342, 3361, 3362, 3363, 3364, 3330]);
