// What the champions say of each team's plan. The traits are model-labelled, and an unknown champion gets silence.
import type { Brief } from '../analysis/brief';
import { rivalOf, type PlayerState } from '../analysis/state';
import { opposite, SIDES, type Side } from '../match/events';
import { traitsOf, type ChampionTraits } from '../match/names/traits';
import type { Plan } from './kinds/analysis';
import type { Sentence } from './kinds/sentences';

/** How many champions it takes to make each plan a team's. */
const PLANS: Record<Plan, number> = { poke: 2, engage: 2, pick: 2, protect: 2, split: 1 };
/** Such a team does not win long games more often, so this is told as its intent and never as a forecast. */
const SCALING_GAP = 3;
const [OPENING_ENDS, LANING_ENDS, LATE_GAME] = [300_000, 840_000, 1_800_000];

type Known = PlayerState & { traits: ChampionTraits };

const knownOf = (players: PlayerState[], { patch }: Brief): Known[] =>
  players.flatMap((player) => {
    const traits = traitsOf(player.champion, patch);
    return traits ? { ...player, traits } : [];
  });

const idsOf = (players: Known[]): number[] => players.slice(0, 3).map(({ id }) => id);

function plansOf(side: Side, brief: Brief): Sentence[] {
  const team = knownOf(brief.state[side].players, brief);
  const playersFor = (plan: Plan): Known[] =>
    team.filter(({ traits: { traits }, role }) =>
      plan === 'split'
        ? traits[0] === plan && (role === 'top' || role === 'mid')
        : traits.slice(0, 2).includes(plan),
    );
  return (Object.keys(PLANS) as Plan[])
    .filter((plan) => playersFor(plan).length >= PLANS[plan])
    .sort((a, b) => playersFor(b).length - playersFor(a).length)
    .slice(0, 2)
    .map((plan) => ({ kind: 'teamPlan', side, plan, players: idsOf(playersFor(plan)) }));
}

function lateDraft(brief: Brief): Sentence[] {
  const known = knownOf(brief.state.players, brief);
  const scalingOf = (side: Side): number =>
    known.reduce((sum, player) => sum + (player.side === side ? player.traits.scaling : 0), 0);
  const side = SIDES.find((one) => scalingOf(one) - scalingOf(opposite(one)) >= SCALING_GAP);
  const players = idsOf(known.filter((player) => player.side === side && player.traits.scaling > 0));
  return side && players.length > 0 && brief.now < LATE_GAME ? [{ kind: 'lateDraft', side, players }] : [];
}

function matchupsOf(brief: Brief): Sentence[] {
  const laners = brief.state.blue.players.filter(
    ({ role }) => role && role !== 'support' && role !== 'jungle',
  );
  return laners.flatMap((blue): Sentence[] => {
    const red = rivalOf(blue, brief.state);
    if (!red) return [];
    const [one, other] = knownOf([blue, red], brief);
    const edge = (kind: 'rangeEdge' | 'scalingEdge', isFirst: boolean): Sentence[] => [
      { kind, player: (isFirst ? blue : red).id, rival: (isFirst ? red : blue).id },
    ];
    if (one && other && one.traits.range !== other.traits.range)
      return edge('rangeEdge', one.traits.range === 'ranged');
    if (one && other && Math.abs(one.traits.scaling - other.traits.scaling) === 2)
      return edge('scalingEdge', one.traits.scaling > 0);
    return [{ kind: 'matchup', role: blue.role!, player: blue.id, rival: red.id }];
  });
}

/** All that the draft has to say at this stage of the game, most telling first. */
export function draftOf(brief: Brief): Sentence[] {
  const odd = knownOf(brief.state.players, brief).flatMap(({ id, role, traits }): Sentence[] =>
    role && !traits.roles.includes(role) ? [{ kind: 'oddPick', player: id, role }] : [],
  );
  const [blue, red] = SIDES.map((side) => plansOf(side, brief)) as [Sentence[], Sentence[]];
  const bans = SIDES.flatMap((side): Sentence[] =>
    brief.now < OPENING_ENDS && brief.bans?.[side].length
      ? [{ kind: 'bans', side, champions: brief.bans[side] }]
      : [],
  );
  return [
    ...odd,
    ...[blue[0] ?? [], red[0] ?? []].flat(),
    ...lateDraft(brief),
    ...(brief.now < LANING_ENDS ? matchupsOf(brief) : []),
    ...bans,
    ...[blue[1] ?? [], red[1] ?? []].flat(),
  ];
}
