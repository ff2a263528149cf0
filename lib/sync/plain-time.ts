/** Phones curl an apostrophe as it is typed, and some keyboards offer an accent in its place. */
const APOSTROPHES = /[‘’‛′‵ʹʻʼ´`｀׳]/g;
const QUOTES = /[“”„‟″‶ʺ״]|''/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** What comes along when a time is copied from a comment or ends a sentence. */
const WRAPPING = /^[\s([@~]+|[\s)\].!?]+$/g;

const UNITS = {
  h: /^(?:h|hrs?|hours?|horas?|heures?|std|stunden?|ч|час|часа|saat|giờ|時間|小时|小時|시간|ชั่วโมง)$/,
  m: /^(?:m|mn|mins?|minut[aeoiy]?[ns]?|м|мин|минут[аы]?|dk|dakika|phút|分|分钟|分鐘|분|นาที)$/,
  s: /^(?:s|se[cgk]s?|se[cgk][ou]nd[aeoiy]?[ns]?|с|сек|секунд[аы]?|sn|saniye|giây|秒|秒钟|秒鐘|초|วินาที)$/,
};

const unitOf = (word: string): string =>
  Object.entries(UNITS).find(([, spellings]) => spellings.test(word))?.[0] ?? word;

/** Unicode lays out each script's digits from 0 to 9, so a digit's value is its place in the run. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0)!;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** A time as any keyboard types it, respelled in ASCII digits and marks, with its units as h, m and s. */
export function plainTime(typed: string): string {
  return (
    typed
      .replace(INVISIBLE, '')
      // NFKC turns full-width digits and colons into plain ones, but would take "´" apart.
      .replace(APOSTROPHES, "'")
      .normalize('NFKC')
      .replace(APOSTROPHES, "'")
      .replace(QUOTES, '"')
      .replace(/[∶꞉ː։׃]/g, ':')
      .replace(/[。·・٫]/g, '.')
      .replace(/[、،]/g, ',')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/\p{Nd}/gu, digitValue)
      .toLowerCase()
      .replace(/([\p{L}\p{M}]+)\.?(?:,?\s+and\b|,(?=\s))?/gu, (_, word: string) => unitOf(word))
      .replace(/\s+/g, ' ')
      .replace(WRAPPING, '')
  );
}
