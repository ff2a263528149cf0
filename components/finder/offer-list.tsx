import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { Series } from '../../lib/sources/titles/offers';
import type { Finding } from '../../lib/viewing/state';
import { dayOf } from '../day';
import { useViewing } from '../panel/use-viewing';

/** Always five, so that the buttons do not tell how long a series ran. */
const GAME_NUMBERS = [1, 2, 3, 4, 5];

function SeriesOffer({ series, number }: { series: Series; number: number | null }): ReactNode {
  const viewing = useViewing();
  const choose = (chosen: number) => (): void =>
    void viewing.find({ kind: 'series', series, number: chosen });
  const name = series.teams.join(` ${t('panel.versus')} `);
  return (
    <li className="offer" data-testid="offer">
      <h3>{name}</h3>
      <p>{[series.event, series.stage, dayOf(series.date)].filter(Boolean).join(' · ')}</p>
      {number !== null && (
        <button className="button primary" onClick={choose(number)}>
          <Check size={15} />
          {t('panel.finder.offers.confirm', { number })}
        </button>
      )}
      <div role="group" aria-label={`${name}, ${dayOf(series.date)}`}>
        <span className="label">
          {t(number === null ? 'panel.finder.offers.number' : 'panel.finder.offers.otherNumber')}
        </span>
        {GAME_NUMBERS.filter((other) => other !== number).map((other) => (
          <button
            key={other}
            className="button"
            aria-label={t('panel.finder.offers.game', { number: other })}
            onClick={choose(other)}
          >
            {other}
          </button>
        ))}
      </div>
    </li>
  );
}

interface OfferListProps {
  offers: NonNullable<Finding['offers']>;
  /** No look-up that could add to the offers is pending. */
  isSettled: boolean;
}

export function OfferList({ offers: { likely, others, number }, isSettled }: OfferListProps): ReactNode {
  const [showsOthers, setShowsOthers] = useState(false);
  const list = (all: Series[]): ReactNode => (
    <ul className="offers">
      {all.map((series) => (
        <SeriesOffer key={series.event + series.games[0]!.series} series={series} number={number} />
      ))}
    </ul>
  );
  if (likely.length + others.length === 0)
    return isSettled && <p className="footnote">{t('panel.finder.offers.none')}</p>;
  return (
    <>
      {likely.length > 0 && list(likely)}
      {likely.length > 0 && <p className="footnote">{t('panel.finder.offers.uniform')}</p>}
      {/* It is there whether or not they meet again, or it would tell. */}
      <details onToggle={({ currentTarget }) => setShowsOthers(currentTarget.open)}>
        <summary>
          {t('panel.finder.offers.others')} <span>{t('panel.finder.offers.othersWarning')}</span>
        </summary>
        {showsOthers &&
          (others.length > 0 ? (
            list(others)
          ) : (
            <p className="footnote">{t('panel.finder.offers.noOthers')}</p>
          ))}
      </details>
    </>
  );
}
