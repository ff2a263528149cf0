import { useState, type ReactNode } from 'react';
import { currentLanguage, t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import { eventParts } from '../../lib/wording/describe-event';
import { clockOf, formatClock } from '../../lib/match/clock';
import { gainerOf, isMajor, SIDES, type GameEvent } from '../../lib/match/events';
import type { Card } from '../../lib/storage/card';
import { DamageBars } from './damage-bars';
import { percentOf } from './format';
import { LandingNote, useRewatch } from './rewatch';
import { RiftMap } from './rift-map';
import { TeamTag } from './team-tag';
import './evidence.css';

/** The events that a card rests on. The literal nearest one is always among them. */
function evidenceOf({ play, event, nearestEvent }: Brief): GameEvent[] {
  const events = new Set([...(play?.events ?? []), event, nearestEvent]);
  return [...events].filter((entry) => entry !== null).sort((a, b) => a.timestamp - b.timestamp);
}

function EventText({ parts: [deed, detail] }: { parts: [string, string] }): ReactNode {
  return (
    <span>
      {deed} {detail && <small>{detail}</small>}
    </span>
  );
}

function Swing({ brief }: { brief: Brief }): ReactNode {
  const { play, winChance, tags } = brief;
  if (!play) return null;
  const side = play.winner ?? (winChance >= play.winChanceBefore ? 'blue' : 'red');
  const [before, after] = [play.winChanceBefore, winChance].map((chance) => percentOf(chance, side));
  return (
    <div className="swing" data-testid="swing">
      <dt>
        <TeamTag side={side} tags={tags} /> {t('panel.state.swing')}
      </dt>
      <dd>
        {before}% → {after}%
      </dd>
    </div>
  );
}

function Timers({ brief }: { brief: Brief }): ReactNode {
  const { spawns, state, now, tags } = brief;
  const left = (until: number): string => formatClock(Math.ceil((until - now) / 1000)).replace(/^0/, '');
  return (
    <dl className="timers">
      <Swing brief={brief} />
      {SIDES.map(
        (side) =>
          state[side].baronBuff && (
            <div key={side}>
              <dt>
                <TeamTag side={side} tags={tags} /> {t('panel.timer.baronBuff')}
              </dt>
              <dd>{left(state[side].baronBuff.until)}</dd>
            </div>
          ),
      )}
      {spawns.slice(0, 3).map(({ monster, at }) => (
        <div key={monster}>
          <dt>{t(`panel.timer.${monster}`)}</dt>
          <dd>{at <= now ? t('panel.timer.up') : left(at)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Evidence({ card, brief }: { card: Card; brief: Brief }): ReactNode {
  const { rewatch, landing } = useRewatch(card);
  const [pointedAt, setPointedAt] = useState<GameEvent | null>(null);
  const events = evidenceOf(brief);
  const marked = events.filter(isMajor);
  return (
    <section className="sheet evidence" data-testid="evidence">
      <h2 className="label">{t('panel.evidence.title')}</h2>
      <ol>
        {events.map((event, index) => (
          <li key={index}>
            <button
              className={isMajor(event) ? 'row' : 'row minor'}
              title={t('panel.evidence.seek')}
              onClick={() => rewatch(event)}
              onPointerEnter={() => setPointedAt(event)}
              onPointerLeave={() => setPointedAt(null)}
            >
              <span className={`pin ${isMajor(event) ? gainerOf(event) : ''}`} aria-hidden>
                {isMajor(event) && marked.indexOf(event) + 1}
              </span>
              <time>{clockOf(event)}</time>
              <EventText parts={eventParts(event, brief, currentLanguage())} />
            </button>
          </li>
        ))}
      </ol>
      <LandingNote landing={landing} />
      {brief.play && <DamageBars play={brief.play} brief={brief} />}
      <div className="map-row">
        <RiftMap brief={brief} events={marked} pointedAt={pointedAt} />
        <Timers brief={brief} />
      </div>
    </section>
  );
}
