/** It is written beside the catalogue, so that the credit goes wherever the facts do. */
export const CATALOGUE_LICENCE = `Sidecaster's catalogue: which YouTube video shows which game of League of Legends.

It is licensed under Creative Commons Attribution-ShareAlike 4.0 International:
https://creativecommons.org/licenses/by-sa/4.0/

It is adapted from:

- Leaguepedia (https://lol.fandom.com/), by its contributors, under CC BY-SA 3.0
  (https://creativecommons.org/licenses/by-sa/3.0/). The games of 2023-2026 were taken from it through
  https://github.com/ZhengGao-30/lol-setups (CC BY-SA 4.0).
- https://github.com/bloopletech/lolschedule (MIT) and https://github.com/HextechLab/Worlds2019 (licence not known),
  for the games of 2015-2019.

Changes: results, game lengths and series formats were left out, events and teams were renamed, and video times that
contradict each other were mended or dropped.
`;
