import { create } from 'zustand';
import type { Language } from '../wording/language';
import { english, type Ui } from '../wording/languages/en';
import { formatUi } from '../wording/render';

/** The language that this page is in. A page's root view follows it, so that every view is drawn afresh. */
export const useLanguage = create<Language>(() => english);

export const currentLanguage = (): Language => useLanguage.getState();

/** One of the interface's messages. */
export const t = (key: keyof Ui, values?: Record<string, string | number>): string =>
  formatUi(key, values, currentLanguage());
