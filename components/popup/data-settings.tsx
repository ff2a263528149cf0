import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { MOST_CARDS_A_VIDEO } from '../../lib/storage/card';
import { listGames, removeGame, type StoredGame } from '../../lib/storage/games';
import {
  clearHistory,
  listHistory,
  MOST_VIDEOS,
  removeHistory,
  type WatchedVideo,
} from '../../lib/storage/history';
import { forgetLookUps } from '../../lib/storage/look-ups';
import { announceRemoval, type Removal } from '../../lib/storage/removals';
import { allowLookUps, mayLookUp } from '../../lib/storage/look-up-consent';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { ConfirmButton } from '../confirm-button';
import { dayOf } from '../day';
import { Notice } from '../notice';
import './data-settings.css';

function Row({
  name,
  hints = [],
  onRemove,
}: {
  name: string;
  hints?: string[];
  onRemove(): void;
}): ReactNode {
  return (
    <li>
      <div>
        <strong>{name}</strong>
        {hints.filter(Boolean).map((hint) => (
          <p key={hint} className="hint">
            {hint}
          </p>
        ))}
      </div>
      <ConfirmButton
        className="button quiet"
        label={t('popup.data.remove', { name })}
        question={t('popup.data.confirmOne')}
        onConfirm={onRemove}
      >
        <Trash2 size={14} />
      </ConfirmButton>
    </li>
  );
}

const hintsOf = ({ id, source, event, date }: StoredGame): string[] => [
  [event, dayOf(date)].filter(Boolean).join(' · '),
  `${id} · ${t(`popup.data.${source}`)}`,
];

async function carryOut(removal: Removal): Promise<void> {
  if (removal.kind === 'game') await removeGame(removal.gameId);
  else if (removal.videoId) await removeHistory(removal.videoId);
  else await Promise.all([clearHistory(), forgetLookUps()]);
  announceRemoval(removal);
}

export function DataSettings(): ReactNode {
  const lookUps = useSettings((state) => state.settings.lookUps);
  const [[games, videos], setLists] = useState<[StoredGame[]?, WatchedVideo[]?]>([]);
  const [hasFailed, setFailed] = useState(false);

  const listAfter = (change?: Promise<unknown>): void =>
    void Promise.resolve(change)
      .then(() => Promise.all([listGames(), listHistory()]))
      .then(setLists, () => setFailed(true));
  const remover = (removal: Removal) => (): void => listAfter(carryOut(removal));

  return (
    <details className="data" onToggle={() => listAfter(mayLookUp())}>
      <summary>{t('popup.data.title')}</summary>
      <div className="sheet stack">
        {hasFailed && <Notice tone="problem" title={t('popup.data.failed')} />}
        <label>
          <input
            type="checkbox"
            checked={lookUps}
            onChange={() => void (lookUps ? updateSettings({ lookUps: false }) : allowLookUps())}
          />
          <span>
            <strong>{t('popup.data.lookUps')}</strong>
            <span className="hint">{t('popup.data.lookUpsHint')}</span>
          </span>
        </label>
        <h2 className="label">{t('popup.data.stored')}</h2>
        {games?.length === 0 && <p className="hint">{t('popup.data.none')}</p>}
        {!!games?.length && (
          <ul data-testid="stored-games">
            {games.map((game) => (
              <Row
                key={game.id}
                name={game.label}
                hints={hintsOf(game)}
                onRemove={remover({ kind: 'game', gameId: game.id })}
              />
            ))}
          </ul>
        )}
        <h2 className="label">{t('popup.data.watched')}</h2>
        <p className="hint" role="status">
          {videos?.length === 0 && t('popup.data.noHistory')}
        </p>
        {!!videos?.length && (
          <ul data-testid="history">
            {videos.map(({ videoId, title }) => (
              <Row
                key={videoId}
                name={title || t('popup.data.untitled', { id: videoId })}
                onRemove={remover({ kind: 'history', videoId })}
              />
            ))}
          </ul>
        )}
        <div className="history">
          <p className="hint">
            {t('popup.data.history', { videos: MOST_VIDEOS, cards: MOST_CARDS_A_VIDEO })}
          </p>
          <ConfirmButton
            className="button"
            question={t('popup.data.confirm')}
            onConfirm={remover({ kind: 'history' })}
          >
            {t('popup.data.clear')}
          </ConfirmButton>
        </div>
      </div>
    </details>
  );
}
