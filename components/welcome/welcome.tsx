import './welcome.css';
import { EyeOff, MessageSquareText, MousePointerClick, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, useLanguage } from '../../lib/language/words';
import { FEATURED_LINK, RECENT_GAMES } from '../featured';
import { openShortcutSettings, ShortcutKeys } from '../shortcut';

const LINES = [
  ['ask', MousePointerClick],
  ['learn', MessageSquareText],
  ['trust', EyeOff],
] as const;

export function Welcome(): ReactNode {
  useLanguage();
  return (
    <>
      <main>
        <p className="brand">
          <img src="/icon/128.png" alt="" width={40} height={40} />
          Sidecaster
        </p>
        <h1>{t('welcome.title')}</h1>
        <ul>
          {LINES.map(([line, Icon]) => (
            <li key={line}>
              <Icon size={20} />
              {t(`welcome.${line}`)}
            </li>
          ))}
        </ul>
        <div className="starts">
          <section>
            <h2 className="label">{t('welcome.featured.label')}</h2>
            <p>{t('welcome.featured.game')}</p>
            <a className="button primary" href={FEATURED_LINK}>
              <Play size={15} />
              {t('panel.empty.featured')}
            </a>
          </section>
          <section>
            <h2 className="label">{t('welcome.shortcut')}</h2>
            <p className="keys">
              <ShortcutKeys />
            </p>
            <button className="button" onClick={() => void openShortcutSettings()}>
              {t('popup.shortcut.changeInFull')}
            </button>
          </section>
          <section className="recent">
            <h2 className="label">{t('welcome.recent.label')}</h2>
            <div>
              {RECENT_GAMES.map(({ teams, event, link }) => (
                <a key={link} className="button" href={link}>
                  {teams.join(` ${t('panel.versus')} `)}
                  <small>{event}</small>
                </a>
              ))}
            </div>
            <small>{t('welcome.recent.hint')}</small>
          </section>
        </div>
      </main>
      <footer>{t('welcome.disclaimer')}</footer>
    </>
  );
}
