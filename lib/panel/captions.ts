import { currentLanguage, t } from '../language/words';
import { currentAudience } from '../language/audience';
import { captionTab } from '../messaging';
import type { Card } from '../storage/card';
import { useSettings } from '../storage/settings-store';
import { clockOfCard, factsOf, takeOf } from '../viewing/card-text';
import { gameOf, noticeOf, type Notice } from '../viewing/shown';
import type { Finding, ViewingState } from '../viewing/state';
import type { Viewing } from '../viewing/viewing';
import type { Caption } from '../youtube/protocol';
import { finderWords, noticeWords } from './notices';

/** `about` is the same object for as long as the words are about the same click. */
type Words = Pick<Caption, 'headline' | 'text' | 'language' | 'time'> & { about: object };

const MENDED_IN_PANEL: Notice['kind'][] = ['no-clock', 'unconfirmed', 'over', 'broken'];

function wordsOfCard(card: Card, state: ViewingState): Words {
  const { settings } = useSettings.getState();
  const { headline, sentences, language } = factsOf(
    card,
    gameOf(state, card.gameId)?.game,
    currentAudience(),
  );
  const take = takeOf(card, state.jobs, settings);
  const clock = clockOfCard(card);
  const source = card.screen ? `${t('panel.screen.label')} · ` : '';
  return {
    headline: `${card.replay ? t('caption.replay', { clock }) : clock} · ${source}${headline}`,
    text: sentences.join(' ') + (take ? `\n${take.author}: ${take.text}` : ''),
    language,
    time: card.videoTime,
    // Each click narrates afresh, even at the same second, while a model's sentences leave the narration as it is.
    about: card.narration,
  };
}

function wordsOfNotice(notice: Notice, time: number): Words {
  const { what, next } = noticeWords(notice);
  return {
    headline: what,
    text: MENDED_IN_PANEL.includes(notice.kind) ? t('caption.seePanel') : next,
    language: currentLanguage().locale,
    time: notice.kind === 'advert' ? 0 : time,
    about: notice,
  };
}

function wordsOfFinder(finding: Finding): Words {
  const { busy, description, click } = finding;
  const { what, next } = finderWords(finding);
  const words = description?.sentences.length
    ? {
        headline: `${t('panel.finder.frame.label')} · ${t('panel.finder.frame.unchecked')}`,
        text: description.sentences.join(' '),
        language: useSettings.getState().settings.language,
      }
    : { headline: what, text: busy ? next : t('caption.seePanel'), language: currentLanguage().locale };
  return { ...words, time: click.time, about: click };
}

function wordsOf(state: ViewingState): Words | null {
  const card = state.cards.find(({ id }) => id === state.selection?.cardId);
  if (state.phase.kind === 'finding' && !card?.screen) return wordsOfFinder(state.phase);
  const notice = noticeOf(state);
  if (notice) return wordsOfNotice(notice, state.time);
  return card ? wordsOfCard(card, state) : null;
}

/** Sends a viewing's tab each new card, notice or search, and each change to its text. Only fullscreen shows them. */
export function sendCaptions({ tabId, videoId, store }: Viewing): void {
  const captioned = new WeakSet<object>();
  let last: Words | null = null;
  store.subscribe((state) => {
    const words = wordsOf(state);
    if (!words) return;
    const { about, ...caption } = words;
    const isUpdate = captioned.has(about);
    if (isUpdate && (about !== last?.about || (words.text === last.text && words.headline === last.headline)))
      return;
    captioned.add(about);
    last = words;
    void captionTab(tabId, { ...caption, videoId, isUpdate, dismissLabel: t('caption.dismiss') });
  });
}
