export type ButtonLabel = 'explain' | 'refresh';

/** A label's name in `_locales`. With no language, it is in the browser's. */
export const buttonLabelName = (label: ButtonLabel, language?: string): string =>
  language ? `${label}_${language.replace('-', '_')}` : label;
