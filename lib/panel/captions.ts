import { i18n } from '#i18n';
import { formatClock } from '../match/clock';
import { captionTab, type Caption, type PlayerView } from '../messaging';
import type { Card } from '../storage/history';
import { useSettings } from '../storage/settings-store';
import { modelCommentary, textOf } from './card-text';
import type { Finder } from './finder-state';
import { finderTitle, hitchWords } from './notices';
import { usePanel, videoState, type Hitch, type VideoState } from './store';

// What the panel shows is also sent to the tab, which captions it in fullscreen and otherwise ignores it.

type Words = Pick<Caption, 'headline' | 'text' | 'language'>;

const selectedCard = (video: VideoState | undefined): Card | undefined =>
  video?.cards.find(({ id }) => id === video.selectedId);

function wordsOfCard(card: Card): Words {
  const { settings } = useSettings.getState();
  const answer = modelCommentary(card, settings);
  const clock = formatClock(card.gameSeconds);
  return {
    headline: `${card.replay ? i18n.t('caption.replay', [clock]) : clock} · ${card.headline}`,
    text: textOf(card, settings),
    language: answer?.sentences.length ? answer.language : 'en',
  };
}

function wordsOfHitch(hitch: Hitch): Words {
  const { what, next } = hitchWords(hitch);
  const isMendedInPanel = ['no-clock', 'over', 'broken'].includes(hitch.kind);
  return {
    headline: what,
    text: isMendedInPanel ? i18n.t('caption.seePanel') : next,
    language: i18n.t('locale'),
  };
}

function wordsOfFinder(finder: Finder): Words {
  const { busy, description } = finder;
  if (description?.sentences.length) {
    return {
      headline: `${i18n.t('panel.finder.frame.label')} · ${i18n.t('panel.finder.frame.unchecked')}`,
      text: description.sentences.join(' '),
      language: useSettings.getState().settings.language,
    };
  }
  const text = i18n.t(busy ? `panel.finder.busy.${busy}` : 'caption.seePanel');
  return { headline: finderTitle(finder), text, language: i18n.t('locale') };
}

/** Captions each new card, hitch or search of the video on show, and each change to that card's text. */
export function sendCaptions(): void {
  // Each click narrates afresh, even at the same second, while a model's sentences leave the narration as it is.
  const captioned = new WeakSet<Card['narration']>();
  usePanel.subscribe(({ tabId, videoId, videoTime, videos }, previous) => {
    if (tabId === null || videoId === null) return;
    const [video, before] = [videos[videoId], previous.videos[videoId]];
    if (!video || video === before) return;
    const send = (words: Words, time: number, isUpdate = false): void =>
      void captionTab(tabId, { ...words, videoId, time, isUpdate });

    if (video.finder) {
      const { finder } = video;
      if (finder !== before?.finder)
        send(wordsOfFinder(finder), finder.view.time, finder.view === before?.finder?.view);
      return;
    }
    if (video.hitch) {
      const isNew = video.hitch !== before?.hitch;
      const isUpdate = video.hitch.kind === 'reading' && before?.hitch?.kind === 'reading';
      if (isNew && !isUpdate) send(wordsOfHitch(video.hitch), video.hitch.kind === 'advert' ? 0 : videoTime);
      return;
    }
    const [card, cardBefore] = [selectedCard(video), selectedCard(before)];
    if (!card) return;
    const words = wordsOfCard(card);
    const isNew = !captioned.has(card.narration);
    captioned.add(card.narration);
    if (isNew) send(words, card.videoTime);
    else if (cardBefore && words.text !== wordsOfCard(cardBefore).text) send(words, card.videoTime, true);
  });
}

/** A click on a video whose data cannot be read changes nothing in the store, and must not go unanswered. */
export function captionIfBroken(tabId: number, view: PlayerView): void {
  if (view.status !== 'watching' || videoState(view.videoId).availability !== 'broken') return;
  const words = wordsOfHitch({ kind: 'broken' });
  void captionTab(tabId, { ...words, videoId: view.videoId, time: view.time, isUpdate: false });
}
