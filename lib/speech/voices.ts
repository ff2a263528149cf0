export type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>;

/** Android and some engines write `pt_BR`. */
const tagOf = ({ lang }: Voice): string => lang.replace('_', '-').toLowerCase();

/** The best voice for a language: on the device if any is, then of the viewer's own region, then the system's choice. */
export function bestVoice<Known extends Voice>(
  voices: Known[],
  code: string,
  viewersTags: readonly string[],
): Known | undefined {
  const { language, region } = new Intl.Locale(code).maximize();
  const own = viewersTags.map((tag) => tag.toLowerCase());
  const merits = (voice: Voice): boolean[] => [
    voice.localService,
    tagOf(voice) === code.toLowerCase() && code !== language,
    own.includes(tagOf(voice)),
    voice.default,
    // eSpeak lists each voice again with dozens of effects, as "German+whisper".
    !voice.name.includes('+'),
    tagOf(voice) === `${language}-${region}`.toLowerCase(),
  ];
  const rank = (voice: Voice): number => merits(voice).reduce((sum, merit) => 2 * sum + Number(merit), 0);
  return voices
    .filter((voice) => tagOf(voice).split('-')[0] === language)
    .sort((a, b) => rank(b) - rank(a))[0];
}
