import { currentLanguage } from '../../lib/language/words';

const inUnit = (value: number, unit: string, maximumFractionDigits: number): string =>
  new Intl.NumberFormat(currentLanguage().locale, { style: 'unit', unit, maximumFractionDigits }).format(
    value,
  );

export const formatSize = (megabytes: number): string =>
  megabytes < 999 ? inUnit(Math.ceil(megabytes), 'megabyte', 0) : inUnit(megabytes / 1000, 'gigabyte', 1);

export const formatNumber = (value: number): string =>
  new Intl.NumberFormat(currentLanguage().locale, { maximumFractionDigits: value < 10 ? 1 : 0 }).format(
    value,
  );
