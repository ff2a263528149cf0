import { currentLanguage } from '../lib/language/words';

/** A date such as 2018-11-03 as the viewer would write it, or '' for none. */
export const dayOf = (date: string): string =>
  Date.parse(date)
    ? new Date(date).toLocaleDateString(currentLanguage().locale, { dateStyle: 'medium', timeZone: 'UTC' })
    : '';
