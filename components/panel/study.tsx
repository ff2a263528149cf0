import { useState, type ReactNode } from 'react';
import { currentLanguage, t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import { isGoldKnown } from '../../lib/analysis/doubts';
import type { LaneState } from '../../lib/analysis/lanes';
import { SIDES } from '../../lib/match/events';
import type { Card } from '../../lib/storage/card';
import { playerStoryOf } from '../../lib/story/study';
import { championName } from '../../lib/wording/lookups';
import { thousands } from './format';
import { StatementList } from './statement-list';
import { TeamTag } from './team-tag';
import './study.css';

function LaneRow({ lane: { post, blue, red }, tags }: { lane: LaneState; tags: Brief['tags'] }): ReactNode {
  const lead = blue.gold - red.gold;
  return (
    <tr>
      <th scope="row">{t(`panel.study.post.${post}`)}</th>
      <td>
        {Math.abs(lead) < 50 ? (
          t('panel.state.even')
        ) : (
          <>
            <TeamTag side={lead > 0 ? 'blue' : 'red'} tags={tags} /> +{thousands(lead)}
          </>
        )}
      </td>
      <td>{blue.farm === null ? '–' : `${blue.farm}–${red.farm}`}</td>
    </tr>
  );
}

function Lanes({ brief: { lanes, tags } }: { brief: Brief }): ReactNode {
  return (
    <>
      <h2 className="label">{t('panel.study.title')}</h2>
      <table data-testid="lanes">
        <thead>
          <tr>
            <th>{t('panel.study.lane')}</th>
            <th>{t('panel.study.gold')}</th>
            <th>
              {t('panel.study.farm')} <TeamTag side="blue" tags={tags} />–
              <TeamTag side="red" tags={tags} />
            </th>
          </tr>
        </thead>
        <tbody>
          {lanes.map((lane) => (
            <LaneRow key={lane.post} lane={lane} tags={tags} />
          ))}
        </tbody>
      </table>
      <p className="footnote">{t('panel.study.note')}</p>
    </>
  );
}

/** The lanes, and one player's game. The choice of player lasts from card to card. */
export function Study({ card, brief }: { card: Card; brief: Brief }): ReactNode {
  const [name, setName] = useState('');
  const followed = brief.players.find((player) => `${player.id} ${player.name}` === name);
  const story = followed && playerStoryOf(brief, followed.id);
  return (
    <section className="sheet study" data-testid="study">
      {brief.lanes.length > 0 && isGoldKnown(brief) && <Lanes brief={brief} />}
      <label>
        <span className="label">{t('panel.study.follow')}</span>
        <select
          className="field"
          value={followed ? name : ''}
          onChange={({ target }) => setName(target.value)}
        >
          <option value="">{t('panel.study.nobody')}</option>
          {SIDES.map((side) => (
            <optgroup key={side} label={brief.tags[side]}>
              {brief.state[side].players.map((player) => (
                <option key={player.id} value={`${player.id} ${player.name}`}>
                  {player.name} · {championName(player.champion, currentLanguage())}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      {story && <StatementList statements={[...story.standing, ...story.fights]} card={card} brief={brief} />}
    </section>
  );
}
