import { useEffect, useState, type ReactNode } from 'react';
import { i18n } from '#i18n';
import type { Brief } from '../../lib/analysis/brief';
import { unsureOf, type Figure } from '../../lib/analysis/doubts';
import type { PlayerState } from '../../lib/analysis/state';
import type { Side } from '../../lib/match/events';
import { itemAt, type Shop } from '../../lib/match/names/items';
import { iconAddress, loadIcon } from '../../lib/panel/icons';
import { initialsOf, thousands } from './format';
import { TeamTag } from './team-tag';

interface IconProps {
  address: string | null;
  name: string;
  /** Asked when the pointer arrives. */
  explain(): Promise<string | null>;
}

/** Initials until the picture arrives, and for good when it cannot. */
function Icon({ address, name, explain }: IconProps): ReactNode {
  const [about, setAbout] = useState<string | null>(null);
  const [source, setSource] = useState<string | null>(null);
  useEffect(() => void (address && loadIcon(address).then(setSource)), [address]);
  return (
    <span
      className="game-icon"
      role="img"
      aria-label={name}
      title={about ? `${name}\n${about}` : name}
      onPointerEnter={() => void explain().then(setAbout)}
    >
      {source ? <img src={source} alt="" onError={() => setSource(null)} /> : initialsOf(name)}
    </span>
  );
}

function PlayerRow({
  player,
  shop,
  hasItems,
}: {
  player: PlayerState;
  shop: Shop;
  hasItems: boolean;
}): ReactNode {
  const { name, champion, championIcon, level, kills, deaths, assists, life } = player;
  const { patch } = shop;
  const items = player.items.flatMap((id) => {
    const item = itemAt(shop, id);
    return item && item.kind !== 'trinket' ? [{ id, name: item.name }] : [];
  });
  return (
    <li className={life}>
      <Icon
        address={championIcon && iconAddress(patch, 'champion', championIcon)}
        name={champion}
        explain={async () => (await import('./explanations')).aboutChampion(player, patch)}
      />
      <p className="who">
        <b>{name}</b>
        <span>
          {life === 'dead' ? i18n.t('panel.state.dead') : champion} · {i18n.t('panel.state.level', [level])}
        </span>
      </p>
      <p className="kda" title={i18n.t('panel.state.kda')}>
        {kills}/{deaths}/{assists}
      </p>
      {hasItems && (
        <p className="items">
          {items.map(({ id, name }, slot) => (
            <Icon
              key={`${slot} ${id}`}
              address={iconAddress(patch, 'item', id)}
              name={name}
              explain={async () => (await import('./explanations')).aboutItem(id, patch)}
            />
          ))}
        </p>
      )}
    </li>
  );
}

export function Scoreboard({ side, brief }: { side: Side; brief: Brief }): ReactNode {
  const team = brief.state[side];
  const unsure = unsureOf(brief);
  const count = (figure: Figure, text: string): string =>
    unsure.includes(figure) ? i18n.t('panel.state.atLeast', [text]) : text;
  const totals = [
    ...(unsure.includes('gold') ? [] : [i18n.t('panel.state.gold', [thousands(team.gold)])]),
    count('towers', i18n.t('panel.state.turrets', team.towers)),
    count('dragons', i18n.t('panel.state.dragons', team.dragons)),
    ...(team.barons > 0 ? [count('barons', i18n.t('panel.state.barons', team.barons))] : []),
  ];
  return (
    <div className={`scoreboard ${side}`}>
      <h3>
        <TeamTag side={side} tags={brief.tags} /> <span>{totals.join(' · ')}</span>
      </h3>
      <ul>
        {team.players.map((player) => (
          <PlayerRow key={player.id} player={player} shop={brief} hasItems={brief.detail === 'timeline'} />
        ))}
      </ul>
    </div>
  );
}
