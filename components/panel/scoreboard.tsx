import { useEffect, useState, type ReactNode } from 'react';
import { currentLanguage, t } from '../../lib/language/words';
import type { Brief } from '../../lib/analysis/brief';
import { unsureOf, type Figure } from '../../lib/analysis/doubts';
import type { PlayerState } from '../../lib/analysis/state';
import type { Side } from '../../lib/match/events';
import { itemAt, type Shop } from '../../lib/match/names/items';
import { iconAddress, loadIcon } from '../../lib/panel/icons';
import { championName, itemName } from '../../lib/wording/lookups';
import { initialsOf, thousands } from './format';
import { TeamTag } from './team-tag';

const explanations = () => import('../../lib/language/explanations');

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
  const { name, championIcon, level, kills, deaths, assists, life } = player;
  const { patch } = shop;
  const language = currentLanguage();
  const champion = championName(player.champion, language);
  const items = player.items.flatMap((id) => {
    const item = itemAt(shop, id);
    return item && item.kind !== 'trinket' ? [{ id, name: itemName(id, shop, language) ?? item.name }] : [];
  });
  return (
    <li className={life}>
      <Icon
        address={championIcon && iconAddress(patch, 'champion', championIcon)}
        name={champion}
        explain={async () => (await explanations()).aboutChampion(player, patch)}
      />
      <p className="who">
        <b>{name}</b>
        <span>
          {life === 'dead' ? t('panel.state.dead') : champion} · {t('panel.state.level', { level })}
        </span>
      </p>
      <p className="kda" title={t('panel.state.kda')}>
        {kills}/{deaths}/{assists}
      </p>
      {hasItems && (
        <p className="items">
          {items.map(({ id, name }, slot) => (
            <Icon
              key={`${slot} ${id}`}
              address={iconAddress(patch, 'item', id)}
              name={name}
              explain={async () => (await explanations()).aboutItem(id, patch)}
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
    unsure.includes(figure) ? t('panel.state.atLeast', { figure: text }) : text;
  const totals = [
    ...(unsure.includes('gold') ? [] : [t('panel.state.gold', { gold: thousands(team.gold) })]),
    count('towers', t('panel.state.turrets', { count: team.towers })),
    count('dragons', t('panel.state.dragons', { count: team.dragons })),
    ...(team.barons > 0 ? [count('barons', t('panel.state.barons', { count: team.barons }))] : []),
  ];
  return (
    <div className={`scoreboard ${side}`}>
      <h3>
        <TeamTag side={side} tags={brief.tags} />{' '}
        <span>{totals.map((total) => total.replaceAll(' ', '\u00a0')).join(' · ')}</span>
      </h3>
      <ul>
        {team.players.map((player) => (
          <PlayerRow key={player.id} player={player} shop={brief} hasItems={brief.detail === 'timeline'} />
        ))}
      </ul>
    </div>
  );
}
