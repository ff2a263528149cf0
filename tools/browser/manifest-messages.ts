import { LANGUAGE_CODES } from '../../lib/wording/language-codes';
import { loadLanguage, WRITTEN_LANGUAGES } from '../../lib/wording/load-language';
import { buttonLabelName } from '../../lib/youtube/button-label-name';

type Messages = [name: string, message: string | undefined][];

const asFile = (code: string, messages: Messages): { relativeDest: string; contents: string } => ({
  relativeDest: `_locales/${code.replace('-', '_')}/messages.json`,
  contents: JSON.stringify(Object.fromEntries(messages.map(([name, message]) => [name, { message }]))),
});

/** The player's button follows the setting, not the browser, so every language's labels go in the fallback file. */
async function buttonLabels(code: string): Promise<Messages> {
  const { ui } = await loadLanguage(code);
  return [
    [buttonLabelName('explain', code), ui['explain']],
    [buttonLabelName('refresh', code), ui['player.refresh']],
  ];
}

/** The few messages that the browser itself shows, or that the content script needs, in the browser's own format. */
export async function manifestMessages(): Promise<{ relativeDest: string; contents: string }[]> {
  const labels = (await Promise.all(LANGUAGE_CODES.map(buttonLabels))).flat();
  const languages = await Promise.all(WRITTEN_LANGUAGES.map(loadLanguage));
  return languages.map(({ code, ui }) =>
    asFile(code, [
      ['description', ui['extension.description']],
      [buttonLabelName('explain'), ui['explain']],
      [buttonLabelName('refresh'), ui['player.refresh']],
      ...(code === 'en' ? labels : []),
    ]),
  );
}
