import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { i18n } from '#i18n';
import { listGames, removeGame, type StoredGame } from '../../lib/storage/games';
import { clearHistory, MOST_CARDS_A_VIDEO, MOST_VIDEOS } from '../../lib/storage/history';
import { forgetLookUps } from '../../lib/storage/look-ups';
import { announceRemoval } from '../../lib/storage/removals';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { Notice } from '../notice';
import './data-settings.css';

function GameRow({ game, onRemove }: { game: StoredGame; onRemove: () => void }): ReactNode {
  const remove = i18n.t('popup.data.remove', [game.label]);
  return (
    <li>
      <div>
        <strong>{game.label}</strong>
        <p className="hint">
          {game.id} · {i18n.t(`popup.data.${game.source}`)}
        </p>
      </div>
      <button className="button quiet" title={remove} aria-label={remove} onClick={onRemove}>
        <Trash2 size={14} />
      </button>
    </li>
  );
}

export function DataSettings(): ReactNode {
  const lookUps = useSettings((state) => state.settings.lookUps);
  const [games, setGames] = useState<StoredGame[] | null>(null);
  const [clearing, setClearing] = useState<'clear' | 'confirm' | 'cleared'>('clear');
  const [hasFailed, setFailed] = useState(false);

  const listAfter = (change?: Promise<unknown>): void =>
    void Promise.resolve(change)
      .then(listGames)
      .then(setGames, () => setFailed(true));

  async function remove(gameId: string): Promise<void> {
    await removeGame(gameId);
    announceRemoval({ kind: 'game', gameId });
  }

  async function clear(): Promise<void> {
    if (clearing !== 'confirm') return setClearing('confirm');
    await Promise.all([clearHistory(), forgetLookUps()]);
    announceRemoval({ kind: 'history' });
    setClearing('cleared');
  }

  return (
    <details className="data" onToggle={() => listAfter()}>
      <summary>{i18n.t('popup.data.title')}</summary>
      <div className="sheet stack">
        {hasFailed && <Notice tone="problem" title={i18n.t('popup.data.failed')} />}
        <label>
          <input
            type="checkbox"
            checked={lookUps}
            onChange={() => void updateSettings({ lookUps: !lookUps })}
          />
          <span>
            <strong>{i18n.t('popup.data.lookUps')}</strong>
            <span className="hint">{i18n.t('popup.data.lookUpsHint')}</span>
          </span>
        </label>
        <h2 className="label">{i18n.t('popup.data.stored')}</h2>
        {games?.length === 0 && <p className="hint">{i18n.t('popup.data.none')}</p>}
        {!!games?.length && (
          <ul data-testid="stored-games">
            {games.map((game) => (
              <GameRow key={game.id} game={game} onRemove={() => listAfter(remove(game.id))} />
            ))}
          </ul>
        )}
        <div className="history">
          <p className="hint">{i18n.t('popup.data.history', [MOST_VIDEOS, MOST_CARDS_A_VIDEO])}</p>
          <button
            className="button"
            aria-live="polite"
            onClick={() => listAfter(clear())}
            onBlur={() => setClearing('clear')}
          >
            {i18n.t(`popup.data.${clearing}`)}
          </button>
        </div>
      </div>
    </details>
  );
}
