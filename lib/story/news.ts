import type { Brief } from '../analysis/brief';
import type { News } from '../analysis/news';
import type { Headline } from './kinds/headlines';
import type { NewsSentence } from './kinds/sentences';
import { isNexusTurret } from './spoils';
import { partsOf, type Claim } from './statement';
import { termsOf } from './terms';

export function newsHeadline(news: News): Headline {
  if (news.kind === 'quests')
    return { kind: 'questsHeadline', players: news.finished.map(({ player }) => player) };
  const kinds = {
    soul: 'soulHeadline',
    feats: 'featsHeadline',
    'nexus-turret-back': 'rebuildingHeadline',
  } as const;
  return { kind: kinds[news.kind], side: news.side };
}

function newsSentence(news: News, { state, now, play }: Brief): NewsSentence {
  if (news.kind === 'quests') {
    if (news.finished.length > 1)
      return { kind: 'questsDone', players: news.finished.map(({ player }) => player) };
    const { player, role } = news.finished[0]!;
    return {
      kind: 'questDone',
      player,
      role,
      reward: role === 'jungle' || role === 'support' ? 'unknown' : role,
    };
  }
  const { side } = news;
  if (news.kind !== 'nexus-turret-back')
    return { kind: news.kind === 'soul' ? 'soulHeld' : 'featsWon', side };
  const back = state[side].nexusTurretsBackAt.filter((at) => at <= now).length;
  return {
    kind: 'nexusTurretBack',
    side,
    which: back > 1 ? 'both' : play?.events.some(isNexusTurret) ? 'twin' : 'one',
  };
}

export const newsClaim = (news: News, brief: Brief): Claim<NewsSentence> => ({
  fact: newsSentence(news, brief),
  events: news.kind === 'soul' && brief.soulDragon ? [brief.soulDragon] : [],
});

/** One sentence for the news that `told` leaves out, if there is any. */
export function untoldNews(news: News[], told: Claim[], brief: Brief): Claim | undefined {
  const tellsSoul = told.some(({ fact }) => partsOf(fact).flatMap(termsOf).includes('soul'));
  const claims = news
    .filter(({ kind }) => kind !== 'soul' || !tellsSoul)
    .map((item) => newsClaim(item, brief));
  if (claims.length === 0) return undefined;
  return claims.reduce((a, b) => ({
    fact: { kind: 'moreNews', first: a.fact, second: b.fact },
    events: [...a.events, ...b.events],
  }));
}
