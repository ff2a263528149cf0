import { describeEvent } from '../wording/describe-event';
import { cardsAsMarkdown, type MarkdownCard } from './markdown';
import { clockOf } from '../match/clock';
import type { Card } from '../storage/card';
import type { EventStamp } from '../story/statement';
import { watchLink } from '../youtube/links';
import { clockOfCard, factsOf, takeOf } from './card-text';
import { briefOfCard } from './cards';
import { knownTimeOf, land, type Landing } from './land';
import { untilLoaded, type Request } from './request';
import { gameOf } from './shown';
import { IDLE } from './state';

/** A copy must not keep the viewer waiting, so after this many seeks no more events are looked for. */
const MOST_SEEKS = 8;

const secondsOf = ({ timestamp }: EventStamp): number => Math.floor(timestamp / 1000);

/** Ends the seeking at a time, with no look from the middle of it left to pass for the viewer's own seek. */
async function restAt(request: Request, time: number): Promise<void> {
  await untilLoaded(request, await request.look({ frame: false }), false);
  request.set({ phase: IDLE, time });
}

/** Moves the video to just before one of a card's events, or leaves it where it was if the video lacks that. */
export async function rewatch(request: Request, card: Card, event: EventStamp): Promise<Landing['kind']> {
  const { time } = request.state();
  request.set({ phase: { kind: 'seeking' } });
  const landing = await land(request, card, secondsOf(event));
  if (landing.kind === 'found' || landing.kind === 'unsure') {
    request.set({ selection: { cardId: card.id, rewatchFrom: landing.time } });
    await restAt(request, landing.time);
  } else {
    await request.seek(time);
    await restAt(request, time);
  }
  return landing.kind;
}

/** An event gets a link only where the clock has been read. For that the video may be moved, and is then put back. */
export async function markdownOf(request: Request, videoId: string, cards: Card[]): Promise<string> {
  const { time } = request.state();
  const settings = await request.ports.settings();
  const language = request.ports.language();
  let seeks = 0;
  const counting: Request = { ...request, seek: (to) => (seeks++, request.seek(to)) };

  async function whereIs(
    card: Card,
    event: EventStamp,
  ): Promise<Pick<MarkdownCard['events'][number], 'link' | 'isCut'>> {
    const known = knownTimeOf(request, card, secondsOf(event));
    if (known !== null || seeks >= MOST_SEEKS)
      return { link: known === null ? null : watchLink(videoId, known) };
    request.set({ phase: { kind: 'seeking' } });
    const landing = await land(counting, card, secondsOf(event));
    return {
      link: landing.kind === 'found' ? watchLink(videoId, landing.time) : null,
      isCut: landing.kind === 'cut',
    };
  }

  const written: MarkdownCard[] = [];
  for (const card of cards) {
    const game = gameOf(request.state(), card.gameId)?.game;
    const brief = game && briefOfCard(card, game);
    const events: MarkdownCard['events'] = [];
    for (const event of brief?.play?.events ?? [])
      events.push({
        clock: clockOf(event),
        text: describeEvent(event, brief!, language),
        ...(await whereIs(card, event)),
      });
    const { headline, sentences } = factsOf(card, game, { level: settings.level, language });
    written.push({
      clock: clockOfCard(card),
      link: watchLink(videoId, card.videoTime),
      headline,
      text: sentences.join(' '),
      take: takeOf(card, request.state().jobs, settings),
      events,
    });
  }
  if (seeks > 0) {
    await request.seek(time);
    await restAt(request, time);
  }
  return cardsAsMarkdown(written, language.ui['panel.copy.cut']!);
}
