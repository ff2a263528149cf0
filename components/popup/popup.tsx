import './popup.css';
import { Cloud, Cpu, Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, useLanguage } from '../../lib/language/words';
import { engineKinds } from '../../lib/storage/settings';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { AloudSettings } from './aloud-settings';
import { DataSettings } from './data-settings';
import { LocalSettings } from './local-settings';
import { Masthead } from './masthead';
import { Notice } from '../notice';
import { RemoteSettings } from './remote-settings';
import { Segments } from './segments';
import { Shortcut } from './shortcut';
import { StyleSettings } from './style-settings';

const engineIcons = { narrator: Mic, local: Cpu, remote: Cloud };

export function Popup(): ReactNode {
  useLanguage();
  const engine = useSettings((state) => state.settings.engine);
  const unsaved = useSettings((state) => state.unsaved);
  return (
    <>
      <Masthead />
      <main>
        {unsaved && <Notice tone="problem" title={t('popup.unsaved')} />}
        <section className="stack">
          <Segments
            legend={t('popup.engine.legend')}
            value={engine}
            options={engineKinds.map((kind) => ({
              value: kind,
              label: t(`popup.engine.${kind}`),
              Icon: engineIcons[kind],
            }))}
            onChange={(chosen) => void updateSettings({ engine: chosen })}
          />
          <div className="sheet stack">
            {engine === 'narrator' && (
              <div>
                <h2>{t('popup.narrator.title')}</h2>
                <p className="hint">{t('popup.narrator.about')}</p>
              </div>
            )}
            {engine === 'local' && <LocalSettings />}
            {engine === 'remote' && <RemoteSettings />}
          </div>
        </section>
        <StyleSettings />
        <AloudSettings />
        <DataSettings />
      </main>
      <Shortcut />
    </>
  );
}
