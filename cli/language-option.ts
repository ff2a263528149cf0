import { InvalidArgumentError, Option } from 'commander';

function languageTag(typed: string): string {
  const tag = typed.trim().replace('_', '-');
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  if (/^[a-z]{2}(?:-[a-z]{2}|-[a-z]{4}|-\d{3})?$/i.test(tag) && names.of(tag)) return tag;
  throw new InvalidArgumentError('Give a code like en, de, pt-BR or zh-Hans.');
}

export const languageOption = (): Option =>
  new Option('--language <code>', "the viewer's language").argParser(languageTag).default('en');
