import { useEffect, useState, type ReactNode } from 'react';
import { currentLanguage, t } from '../../lib/language/words';
import { speak, voiceFor } from '../../lib/panel/browser-voice';
import { SPEECH_RATES, type Settings } from '../../lib/storage/settings';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { noVoiceWords } from '../no-voice';
import { Field } from './field';

function Choice({ name, label }: { name: 'readAloud' | 'pauseWhileSpeaking'; label: string }): ReactNode {
  const isOn = useSettings((state) => state.settings[name]);
  return (
    <label>
      <input type="checkbox" checked={isOn} onChange={() => void updateSettings({ [name]: !isOn })} />
      {label}
    </label>
  );
}

/** Which voice will read, and where. It is undefined until known, and null if there is none. */
function VoiceLine({ language }: { language: string }): ReactNode {
  const [voice, setVoice] = useState<SpeechSynthesisVoice | null>();
  useEffect(() => void voiceFor(language).then((found) => setVoice(found ?? null)), [language]);
  return (
    <p className={voice?.localService ? 'hint' : 'hint caution'} role="status" data-testid="voice">
      {voice === null && noVoiceWords(language)}
      {voice &&
        t(voice.localService ? 'popup.aloud.localVoice' : 'popup.aloud.onlineVoice', { voice: voice.name })}
    </p>
  );
}

let sample = new AbortController();

function sayASample(rate: number): void {
  sample.abort();
  sample = new AbortController();
  speak({ text: t('popup.aloud.sample'), language: currentLanguage().code }, rate, sample.signal).catch(
    reportError,
  );
}

function Speed(): ReactNode {
  const { speechRate: rate, language: takeLanguage } = useSettings((state) => state.settings);
  const { code, locale } = currentLanguage();
  const tryIt = (
    <button className="link" onClick={() => sayASample(rate)}>
      {t('popup.aloud.try')}
    </button>
  );
  return (
    <Field id="speed" label={t('popup.aloud.speed')} action={tryIt}>
      <select
        id="speed"
        className="field"
        value={rate}
        onChange={({ target }) =>
          void updateSettings({ speechRate: Number(target.value) as Settings['speechRate'] })
        }
      >
        {SPEECH_RATES.map((value) => (
          <option key={value} value={value}>
            {value.toLocaleString(locale)}×
          </option>
        ))}
      </select>
      {[...new Set([code, takeLanguage])].map((language) => (
        <VoiceLine key={language} language={language} />
      ))}
    </Field>
  );
}

export function AloudSettings(): ReactNode {
  // Asking for the voices starts the system's speech service, so that waits until they are wanted.
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="data" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('popup.aloud.title')}</summary>
      <div className="sheet stack">
        <Choice name="readAloud" label={t('popup.aloud.newCards')} />
        <Choice name="pauseWhileSpeaking" label={t('popup.aloud.pause')} />
        {isOpen && <Speed />}
      </div>
    </details>
  );
}
