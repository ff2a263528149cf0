import type { News } from '../../analysis/news';
import { isBuilding } from '../../match/events';
import { playerOf, type Role } from '../../match/game';
import { listOf } from '../words';
import type { Lead, Voice } from './voice';

/** Only the rewards that timelines bear out. */
const QUEST_REWARDS: Partial<Record<Role, string>> = {
  top: 'raises the level cap',
  mid: 'earns a boots upgrade',
  bottom: 'gives boots a slot of their own',
};

/** A word that any telling of the news holds. */
const KEYWORDS: Record<News['kind'], RegExp> = {
  soul: /\bsoul\b/,
  feats: /Feats of Strength/,
  'nexus-turret-back': /standing again/,
  quests: /role quest/,
};

function tellQuests({ finished }: Extract<News, { kind: 'quests' }>, voice: Voice): Lead {
  const [first, second] = finished;
  if (second) {
    const names = listOf(finished.map(({ player }) => voice.name(player)));
    return { headline: 'Role quests complete', sentence: `${names} have finished their role quests` };
  }
  const { player, role } = first!;
  const reward = QUEST_REWARDS[role] ? `, which ${QUEST_REWARDS[role]}` : '';
  return {
    headline: `Quest complete for ${playerOf(voice.brief, player).name}`,
    sentence: `${voice.onChampion(player)} has finished the ${role} role quest${reward}`,
  };
}

export function tellNews(news: News, voice: Voice): Lead {
  if (news.kind === 'quests') return tellQuests(news, voice);
  const team = voice.tag(news.side);
  switch (news.kind) {
    case 'soul':
      return { headline: `Dragon soul for ${team}`, sentence: `${team} now hold the dragon soul` };
    case 'feats':
      return {
        headline: `${team} claim the Feats of Strength`,
        sentence: `${team} have won the Feats of Strength, which unlocks better boots`,
      };
    case 'nexus-turret-back': {
      const { state, now } = voice.brief;
      const back = state[news.side].nexusTurretsBackAt.filter((at) => at <= now).length;
      const twinFell = voice.brief.play?.events.some((e) => isBuilding(e) && e.structure === 'nexus');
      const other = twinFell ? `${team}'s other Nexus turret is` : null;
      const subject =
        back > 1 ? `both of ${team}'s Nexus turrets are` : (other ?? `one of ${team}'s Nexus turrets is`);
      return { headline: `${team}'s base is rebuilding`, sentence: `${subject} standing again` };
    }
  }
}

/** A sentence for the news that `told` leaves out, if there is any. */
export function untoldNews(told: string, voice: Voice): string[] {
  const untold = voice.brief.news.filter(({ kind }) => !KEYWORDS[kind].test(told));
  const clauses = untold.map((news) => tellNews(news, voice).sentence);
  return clauses.length > 0 ? [clauses.join('; ')] : [];
}
