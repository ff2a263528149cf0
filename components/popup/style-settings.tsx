import type { ReactNode } from 'react';
import { i18n } from '#i18n';
import { chosenModel } from '../../lib/chosen-model/chosen-model';
import { languages, levels, type Settings } from '../../lib/storage/settings';
import { updateSettings, useSettings } from '../../lib/storage/settings-store';
import { Field } from './field';
import { Segments } from './segments';

/** Each language in its own words, which its speakers will find whatever the browser's language. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function StyleSettings(): ReactNode {
  const settings = useSettings((state) => state.settings);
  const { level, language } = settings;
  const languageUnused = language !== 'en' && !chosenModel(settings);
  return (
    <section className="style">
      <Segments
        legend={i18n.t('popup.level.legend')}
        value={level}
        options={levels.map((value) => ({ value, label: i18n.t(`popup.level.${value}`) }))}
        onChange={(chosen) => void updateSettings({ level: chosen })}
      />
      <Field id="language" label={i18n.t('popup.language.label')}>
        <select
          id="language"
          className="field"
          aria-describedby="language-hint"
          value={language}
          onChange={({ target }) => void updateSettings({ language: target.value as Settings['language'] })}
        >
          {languages.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {nameOf(tag)}
            </option>
          ))}
        </select>
      </Field>
      <p id="language-hint" className={languageUnused ? 'hint caution' : 'hint'}>
        {i18n.t('popup.language.hint')}
      </p>
    </section>
  );
}
