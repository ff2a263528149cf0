import { briefOf, type Brief } from '../analysis/brief';
import { describeEvent } from '../commentary/describe-event';
import { cardsAsMarkdown } from '../commentary/markdown';
import { clockOf, formatClock } from '../match/clock';
import { cutAt } from '../match/cut';
import type { GameEvent } from '../match/events';
import { seekTab } from '../messaging';
import type { Card } from '../storage/history';
import { useSettings } from '../storage/settings-store';
import { videoTimeOf } from '../sync/video-time';
import { watchLink } from '../youtube/links';
import { textOf } from './card-text';
import { openVideo, type OpenVideo } from './open-video';
import { updateVideo, usePanel, videoState } from './store';

const LEAD_IN_SECONDS = 6;

/** The events that a card rests on. The literal nearest one is always among them. */
export function evidenceOf({ play, event, nearestEvent }: Brief): GameEvent[] {
  const events = new Set([...(play?.events ?? []), event, nearestEvent]);
  return [...events].filter((entry) => entry !== null).sort((a, b) => a.timestamp - b.timestamp);
}

/** Where to start watching for an event. Never later than the card, which would be the future. */
function leadInTo(event: GameEvent, card: Card, video: OpenVideo): number | null {
  const seconds = Math.floor(event.timestamp / 1000);
  const unbroken = card.replay ? null : card.videoTime - (card.gameSeconds - seconds);
  const time = videoTimeOf(video.sync.map(), seconds, card.videoTime) ?? unbroken;
  return time === null ? null : Math.max(0, Math.min(time, card.videoTime) - LEAD_IN_SECONDS);
}

/** Seeks the active tab to just before an event, provided that it still shows this video. */
export async function seekToEvent(videoId: string, card: Card, event: GameEvent): Promise<boolean> {
  const { tabId } = usePanel.getState();
  const video = await openVideo(videoId);
  const from = video && leadInTo(event, card, video);
  if (tabId === null || from === null) return false;
  updateVideo(videoId, { selectedId: card.id, revisit: { cardId: card.id, from } });
  return seekTab(tabId, videoId, from);
}

export async function markdownOf(videoId: string, cards: Card[]): Promise<string> {
  const video = await openVideo(videoId);
  if (!video) return '';
  return cardsAsMarkdown(
    cards.map((card) => {
      const brief = briefOf(
        cutAt(
          videoState(videoId).games.find(({ id }) => id === card.gameId)!,
          card.gameSeconds,
        ),
      );
      const events = (brief.play?.events ?? []).map((event) => {
        const from = leadInTo(event, card, video);
        return {
          clock: clockOf(event),
          link: from === null ? null : watchLink(videoId, from),
          text: describeEvent(event, brief),
        };
      });
      const link = watchLink(videoId, card.videoTime);
      return {
        clock: formatClock(card.gameSeconds),
        link,
        headline: card.headline,
        text: textOf(card, useSettings.getState().settings),
        events,
      };
    }),
  );
}
