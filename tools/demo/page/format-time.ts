const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** As a broadcast shows it: "04:29". */
export const broadcastClock = (seconds: number): string =>
  `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;

/** As a player shows it: "4:29" or "1:04:29". */
export const playerTime = (seconds: number): string =>
  seconds < 3600
    ? broadcastClock(seconds).replace(/^0/, '')
    : `${Math.floor(seconds / 3600)}:${broadcastClock(seconds % 3600)}`;
