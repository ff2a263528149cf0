import type { ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { levels, type Settings } from '../../lib/storage/settings';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { LANGUAGE_CODES } from '../../lib/wording/language-codes';
import { WRITTEN_LANGUAGES } from '../../lib/wording/load-language';
import { Field } from './field';
import { Segments } from './segments';

/** Each language in its own words, which its speakers will find whatever the browser's language. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function StyleSettings(): ReactNode {
  const { level, language } = useSettings((state) => state.settings);
  const isWritten = WRITTEN_LANGUAGES.includes(language);
  return (
    <section className="style">
      <Segments
        legend={t('popup.level.legend')}
        value={level}
        options={levels.map((value) => ({ value, label: t(`popup.level.${value}`) }))}
        onChange={(chosen) => void updateSettings({ level: chosen })}
      />
      <Field id="language" label={t('popup.language.label')}>
        <select
          id="language"
          className="field"
          aria-describedby="language-hint"
          value={language}
          onChange={({ target }) => void updateSettings({ language: target.value as Settings['language'] })}
        >
          {LANGUAGE_CODES.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {nameOf(tag)}
            </option>
          ))}
        </select>
      </Field>
      <p id="language-hint" className={isWritten ? 'hint' : 'hint caution'}>
        {t(isWritten ? 'popup.language.hint' : 'popup.language.takeOnly')}
      </p>
    </section>
  );
}
