import { bySide, SIDES, type Side } from '../match/events';
import { TEAMS } from '../match/names/teams';
import type { Cast } from '../wording/say';
import { kindOf } from './guard/vocabulary';

const TEAM_SLOTS: Record<Side, string> = { blue: 'Blue', red: 'Red' };

export const teamSlot = (side: Side): string => `[${TEAM_SLOTS[side]}]`;

export const playerSlot = (id: number): string => (id <= 5 ? `[Blue${id}]` : `[Red${id - 5}]`);

export const SLOT = /\[(Blue|Red)([1-5])?\]/g;

/** The same line-up under names by which a model cannot recall the game. */
export const slottedCast = ({ players }: Cast): Cast => ({
  tags: bySide(teamSlot),
  players: players.map((player) => ({ ...player, name: playerSlot(player.id) })),
});

/** Any of the names as a whole word, longest first. Other scripts join their particles to a name. */
export function anyOf(names: string[]): RegExp {
  const choices = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(
    String.raw`(?<![\p{sc=Latin}\d[@])(?:${choices.join('|')})(?![\p{sc=Latin}\d\]_])`,
    'giu',
  );
}

function namesOf({ tags, players }: Cast): [name: string, slot: string][] {
  const teams = SIDES.flatMap((side) => {
    const known = TEAMS.filter((team) => team.tags.includes(tags[side])).flatMap((team) => team.spellings);
    return [tags[side], ...known].map((name): [string, string] => [name, teamSlot(side)]);
  });
  const people = players.map(({ id, name }): [string, string] => [name, playerSlot(id)]);
  return [...teams, ...people].filter(([name]) => name.trim());
}

/** Puts slots for this game's teams and players, and mends slots that a model has misspelt. */
export function withSlots(text: string, cast: Cast): string {
  const names = namesOf(cast);
  const mended = text.replace(
    /[[{<]\s*(blue|red)[ _-]?([1-5])?\s*[\]}>]|\b(blue|red)([1-5])\b/gi,
    (_, side?: string, seat?: string, bareSide?: string, bareSeat?: string) =>
      `[${TEAM_SLOTS[(side ?? bareSide)!.toLowerCase() as Side]}${seat ?? bareSeat ?? ''}]`,
  );
  return mended.replace(anyOf(names.map(([name]) => name)), (found) => {
    const lower = found.toLowerCase();
    const exact = names.find(([name]) => name === found);
    // A player called Watch is not every "watch".
    const loose = kindOf(lower) ? undefined : names.find(([name]) => name.toLowerCase() === lower);
    return (exact ?? loose)?.[1] ?? found;
  });
}

export const withNames = (text: string, { tags, players }: Cast): string =>
  text.replace(SLOT, (slot, team: string, seat?: string) =>
    seat
      ? (players.find(({ id }) => playerSlot(id) === slot)?.name ?? slot)
      : tags[team.toLowerCase() as Side],
  );
