// Made-up `Data:` pages, laid out as the wiki's real ones of 2026 are.

export interface MadeUpSeries {
  tab?: string;
  teams: [string, string];
  date: string;
  /** Each game's own parameters, such as `riot_platform_game_id`, `mh`, `vodpb`, `vodstart`, `vod` or `vodhl`. */
  games: Record<string, string>[];
  vodhl?: string;
}

/** Every played game has this as its `vodpost`, so that a test can tell that it was dropped. */
export const POSTGAME_VIDEO = 'postgame_00';

const EMPTY_GAME = {
  blue: '',
  red: '',
  winner: '',
  riot_platform_game_id: '',
  vod: '',
  vodpb: '',
  vodstart: '',
  vodpost: '',
};

function gameTemplate(fields: Record<string, string>, index: number): string {
  const lines = Object.entries({ ...EMPTY_GAME, ...fields }).map(([name, value]) => `|${name}=${value} `);
  return `|game${index + 1}={{MatchSchedule/Game\n${lines.join('\n')}\n}}`;
}

function seriesTemplate({ teams: [blue, red], date, games, vodhl = '' }: MadeUpSeries): string {
  const played = games.map((game) => ({
    blue,
    red,
    winner: '1',
    vodpost: `https://youtu.be/${POSTGAME_VIDEO}?t=2400`,
    ...game,
  }));
  return [
    `{{MatchSchedule|<!-- Keep the teams in this order -->|team1=${blue} |team2=${red} |team1score=${games.length} |team2score=0 |winner=1`,
    `|date=${date} |time=17:00 |timezone=KST |color=Caster (Some Name) |vodhl=${vodhl} |stream=https://www.twitch.tv/example`,
    ...[...played, {}].map(gameTemplate),
    '}}',
  ].join('\n');
}

export function schedulePage(series: MadeUpSeries[]): string {
  const tabOf = ({ tab = 'Week 1' }: MadeUpSeries): string => tab;
  const sections = [...new Set(series.map(tabOf))].map((tab) =>
    [
      `== ${tab} ==\n{{SetPatch|patch=26.14 |disabled= }}\n{{MatchSchedule/Start|tab=${tab} |bestof=3 }}`,
      ...series.filter((one) => tabOf(one) === tab).map(seriesTemplate),
      '{{MatchSchedule/End}}',
    ].join('\n'),
  );
  return ['{{DataTabs|fl=Example}}', ...sections].join('\n\n');
}
