import './welcome.css';
import { EyeOff, MessageSquareText, MousePointerClick, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { FEATURED_LINK, RECENT_GAMES } from '../featured';
import { openShortcutSettings, ShortcutKeys } from '../shortcut';

const LINES = [
  ['ask', MousePointerClick],
  ['learn', MessageSquareText],
  ['trust', EyeOff],
] as const;

export function Welcome(): ReactNode {
  return (
    <>
      <main>
        <p className="brand">
          <img src="/icon/128.png" alt="" width={40} height={40} />
          {i18n.t('extension.name')}
        </p>
        <h1>{i18n.t('welcome.title')}</h1>
        <ul>
          {LINES.map(([line, Icon]) => (
            <li key={line}>
              <Icon size={20} />
              {i18n.t(`welcome.${line}`)}
            </li>
          ))}
        </ul>
        <div className="starts">
          <section>
            <h2 className="label">{i18n.t('welcome.featured.label')}</h2>
            <p>{i18n.t('welcome.featured.game')}</p>
            <a className="button primary" href={FEATURED_LINK}>
              <Play size={15} />
              {i18n.t('panel.empty.featured')}
            </a>
          </section>
          <section>
            <h2 className="label">{i18n.t('welcome.shortcut')}</h2>
            <p className="keys">
              <ShortcutKeys />
            </p>
            <button className="button" onClick={() => void openShortcutSettings()}>
              {i18n.t('popup.shortcut.changeInFull')}
            </button>
          </section>
          <section className="recent">
            <h2 className="label">{i18n.t('welcome.recent.label')}</h2>
            <div>
              {RECENT_GAMES.map(({ teams, event, link }) => (
                <a key={link} className="button" href={link}>
                  {teams.join(` ${i18n.t('panel.versus')} `)}
                  <small>{event}</small>
                </a>
              ))}
            </div>
            <small>{i18n.t('welcome.recent.hint')}</small>
          </section>
        </div>
      </main>
      <footer>{i18n.t('welcome.disclaimer')}</footer>
    </>
  );
}
