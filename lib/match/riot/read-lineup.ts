import * as z from 'zod/mini';
import { bySide, sideOf, type Side } from '../events';
import { InputError, ROLES, type Lineup, type Player } from '../game';
import { championById } from '../names/champions';
import type { PatchNames } from '../names/data-dragon';
import { SMITE, SPELLBOOK } from '../names/loadout';
import { tidyName } from '../names/tidy';
import { parsePatch } from '../patch';
import { shortList, validate } from '../validate';

const text = z.optional(z.nullable(z.string()));

const spell = z.optional(z.number());

const lineupSchema = z.object({
  gameVersion: z.string(),
  gameMode: text,
  mapId: z.optional(z.number()),
  participants: shortList(
    z.object({
      participantId: z.number(),
      teamId: z.number(),
      championId: z.number(),
      championName: text,
      summonerName: text,
      riotIdGameName: text,
      spell1Id: spell,
      spell2Id: spell,
      summoner1Id: spell,
      summoner2Id: spell,
      perks: z.optional(z.unknown()),
      stats: z.catch(z.optional(z.object({ perk0: spell })), undefined),
    }),
  ),
  teams: z.catch(
    shortList(z.object({ teamId: z.number(), bans: shortList(z.object({ championId: z.number() })) })),
    [],
  ),
  participantIdentities: z.optional(
    shortList(z.object({ participantId: z.number(), player: z.optional(z.object({ summonerName: text })) })),
  ),
});

/** Only which runes were chosen: their `var` fields count the whole game. */
const runesSchema = z.object({
  styles: shortList(z.object({ selections: shortList(z.object({ perk: z.number() })) })),
});

const MAGICAL_FOOTWEAR = 8304;
const SUMMONERS_RIFT_MAP_IDS = [1, 2, 11];
const SIDE_TAGS = { blue: 'Blue', red: 'Red' };

/** Pro names carry the team's tag, as in "FNC Bwipo". A stand-in may lack it, so a majority decides. */
function sharedTag(names: string[]): string | undefined {
  const prefixes = names.filter((name) => name.includes(' ')).map((name) => name.split(' ')[0]!);
  return prefixes.find((tag) => prefixes.filter((other) => sameText(other, tag)).length >= 3);
}

const sameText = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const withoutTag = (name: string, tag: string | undefined): string =>
  tag && sameText(name.slice(0, tag.length + 1), `${tag} `) ? name.slice(tag.length + 1) : name;

export function readLineup(document: unknown, champions?: PatchNames['champions']): Lineup {
  const match = validate(lineupSchema, document, 'The match file');
  if (
    !sameText(tidyName(match.gameMode ?? 'classic'), 'classic') ||
    !SUMMONERS_RIFT_MAP_IDS.includes(match.mapId ?? 11)
  ) {
    throw new InputError(
      `Only classic Summoner's Rift games can be read, and this one is ${tidyName(match.gameMode)}.`,
      { fault: 'otherMode' },
    );
  }
  const patch = parsePatch(match.gameVersion);
  if (patch === null) throw new InputError('The match file has no readable "gameVersion".');

  const seats = match.participants.toSorted((a, b) => a.participantId - b.participantId);
  const inOrder = seats.every(
    (seat, i) => seat.participantId === i + 1 && seat.teamId === (i < 5 ? 100 : 200),
  );
  if (seats.length !== 10 || !inOrder) {
    throw new InputError('The match must have ten players: 1-5 on blue and 6-10 on red.');
  }

  const fullNames = seats.map((seat) => {
    const identity = match.participantIdentities?.find((entry) => entry.participantId === seat.participantId);
    return (
      tidyName(seat.riotIdGameName) || tidyName(seat.summonerName) || tidyName(identity?.player?.summonerName)
    );
  });
  const found = { blue: sharedTag(fullNames.slice(0, 5)), red: sharedTag(fullNames.slice(5)) };
  const tagsClash = found.blue !== undefined && found.red !== undefined && sameText(found.blue, found.red);

  // Riot's role fields are unreliable, but a team whose second seat has Smite sits in the usual order.
  const spellsOf = ({ spell1Id, spell2Id, summoner1Id, summoner2Id }: (typeof seats)[number]): number[] =>
    [summoner1Id ?? spell1Id, summoner2Id ?? spell2Id].filter((id) => id !== undefined);
  const inUsualOrder = bySide((side) => spellsOf(seats[side === 'blue' ? 1 : 6]!).includes(SMITE));

  const players = seats.map((seat, index): Player => {
    const side = sideOf(seat.participantId);
    const known = championById(seat.championId, champions);
    const champion = known?.name ?? (tidyName(seat.championName) || 'Unknown champion');
    const name = withoutTag(fullNames[index]!, found[side]) || champion;
    const role = inUsualOrder[side] ? ROLES[index % 5]! : null;
    const player = { id: seat.participantId, side, name, champion, role, championIcon: known?.icon ?? null };
    const runes = z.safeParse(runesSchema, seat.perks).data?.styles.flatMap((style) => style.selections);
    const keystone = runes?.[0]?.perk ?? seat.stats?.perk0;
    return {
      ...player,
      ...(runes?.some(({ perk }) => perk === MAGICAL_FOOTWEAR) && { freeBoots: true }),
      ...(keystone ? { keystone } : {}),
      ...(keystone !== SPELLBOOK && { spells: spellsOf(seat) }),
    };
  });
  const tagOf = (side: Side): string => (tagsClash ? undefined : found[side]) ?? SIDE_TAGS[side];
  const bans = bySide((side) =>
    match.teams
      .filter(({ teamId }) => teamId === (side === 'blue' ? 100 : 200))
      .flatMap((team) =>
        team.bans.flatMap(({ championId }) => championById(championId, champions)?.name ?? []),
      ),
  );
  return { patch, tags: bySide(tagOf), players, bans, detail: 'timeline' };
}
