import type { Outlook } from '../../analysis/outlook';
import { deadOf } from '../../analysis/state';
import { opposite, type Monster } from '../../match/events';
import type { Site } from '../../match/map';
import { monsterName, structureName } from '../naming';
import { capitalise, listOf, roughSpan, spell } from '../words';
import { leaderOf } from './tell-stakes';
import type { Voice } from './voice';

function siteName(site: Site, { brief }: Voice): string {
  if (site.structure !== 'nexus') return `the ${structureName(site)}`;
  const left = brief.state.standing.filter(
    ({ owner, structure }) => owner === site.owner && structure === 'nexus',
  );
  return left.length === 1 ? 'the last Nexus turret' : 'the Nexus turrets';
}

function bareNexusSentence(
  { side, left }: Extract<Outlook, { kind: 'bare-nexus' }>,
  { brief, tag, enemyTag }: Voice,
): string {
  const dead = deadOf(brief.state[opposite(side)]).length;
  const exposed = `${enemyTag(side)}'s Nexus is exposed`;
  if (dead === 5) return `${exposed}, and all five of them are dead`;
  if (dead >= 2) return `${exposed}, with ${spell(dead)} of its defenders dead`;
  return left !== null
    ? `${exposed} until a Nexus turret is back in about ${roughSpan(left)}`
    : `${exposed}, so they cannot let ${tag(side)} near it`;
}

function windowSentence({ side, target }: Extract<Outlook, { kind: 'window' }>, voice: Voice): string {
  const { pick, brief } = voice;
  const [team, enemy] = [voice.tag(side), voice.enemyTag(side)];
  const dead = deadOf(brief.state[opposite(side)]);
  const back = dead.length === 1 ? `${dead[0]!.name} is back` : `${enemy} are back`;
  if (typeof target === 'string') {
    const jungler = dead.find((player) => player.role === 'jungle');
    if (jungler)
      return `With the jungler ${jungler.name} dead, ${team} have a window to start ${monsterName(target)}`;
    return pick(
      `Watch ${monsterName(target)}: ${team} can start it before ${back}`,
      `${capitalise(monsterName(target))} is up, and ${team} have the numbers to try it`,
    );
  }
  if (target.structure === 'base')
    return `Watch ${siteName(target, voice)}: ${team} can open the base before ${back}`;
  return pick(
    `Watch ${siteName(target, voice)}: ${team} can get to work before ${back}`,
    `${team} can push for ${siteName(target, voice)} before ${back}`,
  );
}

function fightSentence({ side, prize, inBaseOf }: Extract<Outlook, { kind: 'fight' }>, voice: Voice): string {
  const { pick, tag, enemyTag } = voice;
  const reward = prize && monsterName(prize);
  if (inBaseOf)
    return side === inBaseOf
      ? `Watch whether ${tag(inBaseOf)} can chase ${enemyTag(inBaseOf)} out`
      : `${tag(inBaseOf)} have nowhere to retreat to and must hold here`;
  if (!side)
    return reward
      ? `The next kill could settle it, and ${reward} is there for whoever survives`
      : 'Neither team has the numbers yet, so watch who backs off first';
  if (reward) {
    return pick(
      `${tag(side)} have the numbers, and if they keep them ${reward} is there for the taking`,
      `Watch whether ${tag(side)} chase for more or turn to ${reward}`,
    );
  }
  return pick(
    `${tag(side)} have the numbers, so watch whether the rest of ${enemyTag(side)} can get out`,
    `Watch whether ${enemyTag(side)} back off or fight on outnumbered`,
  );
}

function spawnSentence(monster: Monster, due: number, voice: Voice): string {
  const { pick, brief } = voice;
  const name =
    monster === 'dragon' && brief.state.blue.dragons + brief.state.red.dragons > 0
      ? 'the next dragon'
      : monster === 'grub' && brief.history.some((event) => 'monster' in event && event.monster === 'grub')
        ? 'the next void grubs'
        : monsterName(monster);
  const many = monster === 'grub';
  const river = monster === 'dragon' || monster === 'elder' ? 'bottom' : 'top';
  const pit = monster === 'atakhan' ? 'around its pit' : `in the ${river} river`;
  if (due >= 5000) {
    const timer = `${capitalise(name)} ${many ? 'spawn' : 'spawns'} in about ${roughSpan(due)}`;
    if (due > 100_000)
      return pick(
        `${timer}, the next thing worth fighting over`,
        `The next big prize is ${monsterName(monster)}, due in about ${roughSpan(due)}`,
      );
    return pick(
      `${timer}, so watch who gets vision ${pit} first`,
      `${timer}: look for both teams to shop now and move early`,
      due < 45_000
        ? `${timer}, so a death now could cost ${many ? 'them' : 'it'}`
        : `${timer}, so watch who pushes their lanes and moves first`,
    );
  }
  const up = `${capitalise(monsterName(monster))} ${many ? 'are' : 'is'} ${due > 0 ? 'about to spawn' : 'up'}`;
  if (monster === 'elder')
    return pick(
      `${up}, and the fight for it could swing everything`,
      `${up}, and neither team can afford to give it away`,
    );
  if (monster === 'baron') {
    const ahead = leaderOf((brief.state.blue.gold - brief.state.red.gold) / 5, brief.now);
    return pick(
      brief.state.players.every(({ life }) => life === 'alive')
        ? `${up}, so one player caught alone could hand it over`
        : `${up}, so watch whether anyone turns to it now`,
      `${up}: watch the fight for vision around the pit`,
      ahead
        ? `${up}, and ${voice.tag(ahead)} can use the threat of it to draw ${voice.enemyTag(ahead)} out`
        : `${up}, so watch who dares to start it`,
    );
  }
  if (monster === 'atakhan') return `${up}, so watch who moves towards it first`;
  return pick(
    `${up}: watch which team wins the ${river} side of the map and moves first`,
    `${up}, so watch for a move into the ${river} river`,
  );
}

/** What to watch next, as a sentence without its full stop. */
export function outlookSentence(outlook: Outlook, voice: Voice): string {
  const { pick, tag, enemyTag, name } = voice;
  switch (outlook.kind) {
    case 'bare-nexus':
      return bareNexusSentence(outlook, voice);
    case 'fight':
      return fightSentence(outlook, voice);
    case 'window':
      return windowSentence(outlook, voice);
    case 'elder-buff':
      return `While the Elder buff lasts, ${tag(outlook.side)} want a fight and ${enemyTag(outlook.side)} must avoid one`;
    case 'herald-in-hand':
      return pick(
        `Watch where ${tag(outlook.side)} release the Herald: its charge can break a turret`,
        `${tag(outlook.side)} can now summon the Herald to batter a turret`,
      );
    case 'baron-buff': {
      const buff = `${tag(outlook.side)} have about ${roughSpan(outlook.left)} of Baron buff`;
      if (outlook.left < 35_000 || !outlook.target)
        return `${buff} left, so ${enemyTag(outlook.side)} only need to hold a little longer`;
      return pick(
        `${buff} to siege with, so watch ${siteName(outlook.target, voice)}`,
        `${buff} left, and their obvious target is ${siteName(outlook.target, voice)}`,
      );
    }
    case 'soul-point': {
      const who = outlook.sides.length === 2 ? 'Both teams' : tag(outlook.sides[0]!);
      const next =
        outlook.due === null
          ? ''
          : outlook.due < 5000
            ? ', and it is up now'
            : `, and the next spawns in about ${roughSpan(outlook.due)}`;
      return `${who} are one dragon from the soul${next}`;
    }
    case 'open-lane': {
      if (outlook.lanes.length === 3)
        return `Super minions are coming down every lane, so ${tag(outlook.side)} can walk in with the waves`;
      const lanes = `the ${listOf(outlook.lanes)} lane${outlook.lanes.length > 1 ? 's' : ''}`;
      const span = outlook.left ? ` for about ${roughSpan(outlook.left)}` : '';
      return pick(
        `${enemyTag(outlook.side)} must hold off super minions in ${lanes}${span}, which frees ${tag(outlook.side)} to attack elsewhere`,
        `Super minions will press ${lanes}${span}, so watch ${tag(outlook.side)} stretch the defence`,
      );
    }
    case 'spawn':
      return spawnSentence(outlook.monster, outlook.due, voice);
    case 'bounty':
      return pick(
        `Keep an eye on ${voice.onChampion(outlook.player)}: ${spell(outlook.streak)} kills without dying means a bounty`,
        `${name(outlook.player)} has ${spell(outlook.streak)} kills without dying, so a shutdown would pay well`,
      );
    case 'next-turret':
      return pick(
        `${tag(outlook.side)}'s natural next target is ${siteName(outlook.target, voice)}`,
        `Watch whether ${tag(outlook.side)} can get at ${siteName(outlook.target, voice)} next`,
      );
    case 'junglers': {
      const [blue, red] = outlook.players.map(voice.onChampion);
      return pick(
        `Watch the junglers, ${blue} and ${red}, for the next gank`,
        `The next move should come from the jungle, where ${blue} faces ${red}`,
      );
    }
    case 'first-turret':
      return pick(
        'Every turret still stands, so watch which lane cracks first',
        'No turret has fallen yet, so watch for a team to gang up on one',
      );
  }
}
