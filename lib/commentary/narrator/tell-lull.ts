import { hasLostEvents, isGoldKnown } from '../../analysis/doubts';
import type { Play } from '../../analysis/plays';
import { goldLead, rivalOf, type PlayerState } from '../../analysis/state';
import type { Subject } from '../../analysis/subject';
import { opposite, type Side } from '../../match/events';
import { playerOf } from '../../match/game';
import { minionsMeetAt, rulesOf } from '../../match/rules';
import { monsterName } from '../naming';
import { capitalise, ORDINALS, roughGold, roughSpan, spell } from '../words';
import { summaryOf } from './tell-play';
import { leaderOf } from './tell-stakes';
import type { Lead, Voice } from './voice';

/** Where a lead comes from, or what the other side has to show instead. */
function leadDetail(side: Side, voice: Voice): string {
  const { state } = voice.brief;
  const [team, enemy] = [state[side], state[opposite(side)]];
  const details: string[] = [];
  if (enemy.soul) return `, but ${enemy.tag} hold the dragon soul`;
  if (hasLostEvents(voice.brief)) return '';
  if (enemy.dragons >= team.dragons + 2)
    return `, but ${enemy.tag} lead ${enemy.dragons}-${team.dragons} in dragons`;
  if (enemy.kills >= team.kills + 2)
    return `, even though ${enemy.tag} lead ${enemy.kills}-${team.kills} in kills`;
  const gap = (player: PlayerState): number =>
    player.gold - (rivalOf(player, voice.brief.state)?.gold ?? Infinity);
  const [richest] = team.players.toSorted((a, b) => gap(b) - gap(a));
  if (richest && gap(richest) >= Math.max(400, 0.35 * (team.gold - enemy.gold))) {
    const rival = rivalOf(richest, state)!;
    details.push(`, with ${richest.name} about ${roughGold(gap(richest))} up on ${rival.name}`);
  }
  if (team.towers >= enemy.towers + 2) details.push(` and ${team.towers}-${enemy.towers} in turrets`);
  if (team.kills >= enemy.kills + 3) details.push(` and ${team.kills}-${enemy.kills} in kills`);
  return details[0] ? voice.pick(details[0], ...details.slice(1)) : '';
}

/** How the game stands, as a sentence without its full stop. */
export function standingSentence(voice: Voice): string {
  const { pick, brief } = voice;
  const { blue, red } = brief.state;
  const lead = goldLead(brief.state);
  const side = leaderOf(lead, brief.now);
  if (side) return `${voice.tag(side)} lead by about ${roughGold(lead)} gold${leadDetail(side, voice)}`;

  const even = pick('The gold is about even', 'The gold is level');
  if (hasLostEvents(brief)) return even;
  const [more, fewer] = blue.dragons >= red.dragons ? [blue, red] : [red, blue];
  if (more.dragons > fewer.dragons)
    return `${even}, though ${more.tag} lead ${more.dragons}-${fewer.dragons} in dragons`;
  if (blue.kills + red.kills > 0) {
    const [bloodier, calmer] = blue.kills >= red.kills ? [blue, red] : [red, blue];
    return `${even}, with kills at ${bloodier.kills}-${calmer.kills}${blue.kills === red.kills ? '' : ` for ${bloodier.tag}`}`;
  }
  const laner = blue.players[[0, 2, 3][Math.floor(brief.now / 30_000) % 3]!]!;
  const rival = rivalOf(laner, voice.brief.state);
  if (!rival) return even;
  const matchup = `${voice.onChampion(laner.id)} ${pick('faces', 'is up against')} ${voice.onChampion(rival.id)}`;
  return brief.now < minionsMeetAt(brief.patch) ? `In the ${laner.role} lane, ${matchup}` : `${even} so far`;
}

function quietHeadline(voice: Voice): string {
  const { pick, brief } = voice;
  const [next] = brief.outlook;
  const lead = goldLead(brief.state);
  const side = leaderOf(lead, brief.now);
  if (next?.kind === 'baron-buff')
    return pick(
      `${voice.tag(next.side)} have the Baron buff`,
      `The Baron buff is ticking for ${voice.tag(next.side)}`,
    );
  if (next?.kind === 'soul-point' && (next.due ?? Infinity) < 100_000) return 'The soul is on the line';
  if (next?.kind === 'spawn' && next.due > 0 && next.due < 75_000) {
    return pick(
      `Waiting on ${monsterName(next.monster)}`,
      `${capitalise(monsterName(next.monster))} in sight`,
    );
  }
  if (!side)
    return brief.now < 600_000
      ? pick('Farming, for now', 'A quiet laning phase', 'Feeling each other out')
      : pick('Nothing in it', 'Finely poised', 'A standoff');
  const chance = side === 'blue' ? brief.winChance : 1 - brief.winChance;
  const team = voice.tag(side);
  if (chance > 0.85)
    return pick(`${team} in control`, `${team} well on top`, `${voice.enemyTag(side)} need a way back`);
  if (chance > 0.68 && Math.abs(lead) >= 1000)
    return pick(`${team} on top`, `${team} have the upper hand`, `Advantage ${team}`);
  return chance > 0.52
    ? pick(`A slight edge to ${team}`, `Close, with ${team} just ahead`)
    : pick('Still wide open', 'Finely poised');
}

/** Of a trade, only the later half is still news, unless the other held the soul. */
function latestPartOf(play: Play, { brief }: Voice): Play {
  const latestFirst = play.parts.toSorted((a, b) => b.end - a.end);
  return (
    latestFirst.find((part) => part.events.some((e) => e === brief.soulDragon)) ?? latestFirst[0] ?? play
  );
}

/** With events lost, it cannot be said that the game has been quiet. */
function tellLullAfterGap(voice: Voice): Lead {
  const { brief } = voice;
  const side = leaderOf(goldLead(brief.state), brief.now);
  const headline = side && isGoldKnown(brief) ? `${voice.tag(side)} ahead in gold` : 'An incomplete picture';
  if (!brief.otherPlay) return { headline, sentence: 'The story so far cannot be told in full' };
  const told = latestPartOf(brief.otherPlay, voice);
  const span = roughSpan(brief.now - told.end);
  return {
    headline,
    sentence: `The last big play on record came about ${span} ago, when ${summaryOf(told, voice)}`,
  };
}

function tellQuiet(voice: Voice): Lead {
  const { pick, brief } = voice;
  if (hasLostEvents(brief)) return tellLullAfterGap(voice);
  if (brief.now < minionsMeetAt(brief.patch) && !brief.otherPlay) {
    const wavesAreOut = brief.now >= (rulesOf(brief.patch).minionsFirst ?? Infinity) * 1000;
    return {
      headline: pick('Just getting started', 'The opening moves'),
      sentence: wavesAreOut
        ? 'The first minion waves have spawned, and laning is about to begin'
        : 'Nothing has happened yet, as both teams take up their starting positions',
    };
  }
  const headline = quietHeadline(voice);
  const last = brief.otherPlay;
  if (!last) {
    return {
      headline,
      sentence: pick(
        'No kills or objectives yet, so the game is all about farming minions',
        'Nobody has died and nothing has been taken yet',
      ),
    };
  }
  const told = latestPartOf(last, voice);
  const span = roughSpan(brief.now - told.end);
  const summary = summaryOf(told, voice);
  if (brief.history.at(-1)!.timestamp > told.end)
    return { headline, sentence: `Things have calmed down since ${summary} about ${span} ago` };
  return {
    headline,
    sentence: pick(
      `Nothing decisive has happened since ${summary} about ${span} ago`,
      `It has been quiet for about ${span}, since ${summary}`,
      `The last real action came about ${span} ago, when ${summary}`,
    ),
  };
}

/** A moment with no play to tell. */
export function tellLull(subject: Subject, voice: Voice): Lead {
  const { pick, name, brief } = voice;
  switch (subject.kind) {
    case 'core-item': {
      const player = playerOf(brief.state, subject.player);
      const rival = rivalOf(player, voice.brief.state);
      const { count, rivalCount } = subject;
      const isFirstToIt = rival && count !== null && rivalCount !== null && rivalCount < count;
      const compared = isFirstToIt ? `, which means an edge over ${rival.name} in the next fight` : '';
      return {
        headline: pick(`${subject.item} for ${player.name}`, `${player.name} powers up`),
        sentence: `${pick('Between plays', 'In a lull')}, ${voice.onChampion(player.id)} has completed ${subject.item}, a ${count ? `${ORDINALS[count]} ` : ''}major item${compared}`,
      };
    }
    case 'level-six': {
      const player = playerOf(brief.state, subject.player);
      const rival = rivalOf(player, voice.brief.state);
      const compared = rival && rival.level < 6 ? `, while ${rival.name} is still level ${rival.level}` : '';
      return {
        headline: pick(`Level 6 for ${name(player.id)}`, `${name(player.id)} hits level 6`),
        sentence: `No fight just now, but ${voice.onChampion(player.id)} has reached level 6${compared || ', the first big step up in power'}`,
      };
    }
    case 'vision-sweep':
      return {
        headline: pick(
          `${voice.tag(subject.side)} turn out the lights`,
          `${voice.tag(subject.side)} sweep for vision`,
        ),
        sentence: `${voice.tag(subject.side)} have cleared ${spell(subject.wards)} wards in under a minute, often the groundwork for Baron`,
      };
    default:
      return tellQuiet(voice);
  }
}
