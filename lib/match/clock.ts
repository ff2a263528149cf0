/** Seconds of game time as the broadcast shows them: minutes go on past 59. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${String(Math.floor(whole / 60)).padStart(2, '0')}:${String(whole % 60).padStart(2, '0')}`;
}

export const clockOf = ({ timestamp }: { timestamp: number }): string => formatClock(timestamp / 1000);
