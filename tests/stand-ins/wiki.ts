// A made-up Leaguepedia. It follows the wiki's documented behaviour, and has never been compared with the real one.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { compileWhere } from './cargo-where';
import { schedulePage, type MadeUpSeries } from './schedule-page';

export const WIKI_HOST = 'lol.fandom.com';

const COLUMNS = {
  MSG: 'GameId MatchId OverviewPage N_GameInMatch Blue Red Winner Vod VodPB VodGameStart VodPostgame VodHighlights RiotPlatformGameId RiotVersion',
  SG: 'GameId Tournament Team1 Team2 WinTeam DateTime_UTC Gamelength Patch',
};
const FIELDS = Object.entries(COLUMNS).flatMap(([table, names]) =>
  names.split(' ').map((name) => `${table}.${name}`),
);
const CARGO_A_MINUTE = 5;
const MOST_TITLES = 50;

/** 'html' is a challenge sent with HTTP 200, 'cut' a reply that stops halfway, and 'hang' no reply at all. */
type Refusal =
  'ratelimited' | 'maxlag' | 'db_error' | 'cloudflare' | 'html' | 'cut' | 'hang' | 403 | 404 | 429 | 500;

/** `id` is the wiki's own, as in "2025 Mid-Season Invitational_Bracket Round 1_1_2". */
export function scheduleRow(
  id: string,
  [blue, red]: string[],
  date: string | null,
  columns: Record<string, string> = {},
) {
  const [, match, page, number] = /^((.+?)_.+)_(\d+)$/.exec(id)!;
  const all = {
    GameId: id,
    MatchId: match,
    OverviewPage: page,
    N_GameInMatch: number,
    Blue: blue,
    Red: red,
    Winner: '1',
    ...columns,
  };
  return {
    ...Object.fromEntries(Object.entries(all).map(([name, value]) => [`MSG.${name}`, value])),
    'SG.DateTime_UTC': date ? `${date} 1${number}:00:00` : undefined,
  };
}

const escaped = (value?: string) => value?.replaceAll('&', '&amp;').replaceAll("'", '&#039;') ?? null;
const failure = (code: string, info = code) => ({ error: { code, info } });

export function createWiki(now = Date.now) {
  const wiki = {
    rows: [] as Record<string, string | undefined>[],
    pages: new Map<string, string>(),
    /** Every request, and those that broke a rule. */
    asked: [] as { at: number; parameters: Record<string, string>; headers: IncomingMessage['headers'] }[],
    violations: [] as string[],
    /** How the next requests are turned away, in order. */
    refusals: [] as (Refusal | null)[],
    /** Every Cargo query is answered "ratelimited". */
    cargoRefuses: false,
    /** How many titles one reply of `list=allpages` holds. */
    listLimit: 500,
    /** Pages past this many bytes of one reply are left out. */
    replyLimit: Infinity,

    cargoQueries: () => wiki.asked.filter(({ parameters }) => parameters.action === 'cargoquery'),

    addGame(gameId: string, { match, timeline }: { match: object; timeline?: object }, version = 4) {
      const title = `V${version} data:${gameId.replaceAll('_', ' ')}`;
      wiki.pages.set(title, JSON.stringify({ ...match, timeline: undefined }));
      if (timeline) wiki.pages.set(`${title}/Timeline`, JSON.stringify(timeline));
    },

    /** `page` is the tournament's, as in "LEC/2026 Season/Spring Season", or that and "/2". */
    addSchedule(page: string, series: MadeUpSeries[]) {
      wiki.pages.set(`Data:${page}`, schedulePage(series));
    },

    reset() {
      wiki.cargoRefuses = false;
      wiki.listLimit = 500;
      wiki.asked.length = wiki.violations.length = wiki.refusals.length = 0;
      wiki.replyLimit = Infinity;
    },

    handler(request: IncomingMessage, response: ServerResponse) {
      const url = new URL(request.url!, 'http://wiki');
      const parameters = Object.fromEntries(url.searchParams);
      wiki.asked.push({ at: now(), parameters, headers: request.headers });
      if (request.headers.cookie) wiki.violations.push('sent a cookie');
      const cors = parameters.origin === '*' ? { 'access-control-allow-origin': '*' } : {};
      const send = (status: number, body: unknown, headers = {}) =>
        response
          .writeHead(status, { ...cors, ...headers })
          .end(typeof body === 'string' ? body : JSON.stringify(body));

      if (url.pathname !== '/api.php')
        return (wiki.violations.push(`asked for ${url.pathname}`), send(403, 'Forbidden'));
      const refusal = wiki.refusals.shift();
      if (refusal === 'cloudflare' || refusal === 'html')
        return send(refusal === 'html' ? 200 : 403, '<!DOCTYPE html><title>Just a moment...</title>');
      if (refusal === 429)
        return send(429, '', { 'retry-after': '300', 'access-control-expose-headers': 'retry-after' });
      if (typeof refusal === 'number') return send(refusal, `<!DOCTYPE html><title>Error ${refusal}</title>`);
      if (refusal === 'hang') return;
      if (refusal === 'cut') return send(200, '{"query":{"pages":[{"ti');
      if (refusal) return send(200, failure(refusal));
      if (wiki.cargoRefuses && parameters.action === 'cargoquery') return send(200, failure('ratelimited'));
      if (parameters.format !== 'json')
        return send(200, '<!DOCTYPE html><title>MediaWiki API result</title>');
      try {
        const answer = parameters.action === 'cargoquery' ? cargo : parameters.list ? allPages : pages;
        send(200, answer(parameters));
      } catch (error) {
        wiki.violations.push(error.message);
        send(
          200,
          failure(error.message === 'over the limit' ? 'ratelimited' : 'internal_api_error_MWException'),
        );
      }
    },

    async listen() {
      const server = createServer(wiki.handler);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return {
        address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
        close: () => void server.close().closeAllConnections(),
      };
    },
  };

  function cargo({
    tables,
    join_on,
    fields,
    where,
    order_by = '',
    limit = '50',
    offset = '0',
  }: Record<string, string>) {
    if (wiki.cargoQueries().filter(({ at }) => now() - at < 60_000).length > CARGO_A_MINUTE)
      throw new Error('over the limit');
    if (tables !== 'MatchScheduleGame=MSG,ScoreboardGames=SG' || join_on !== 'MSG.GameId=SG.GameId')
      throw new Error('unknown tables');
    const wanted = fields.split(',').map((field) => field.split('='));
    if (wanted.some(([field, alias]) => !FIELDS.includes(field) || alias?.startsWith('_')))
      throw new Error(`bad fields ${fields}`);
    const rows = wiki.rows.filter(compileWhere(where, (field) => FIELDS.includes(field)));
    if (order_by.startsWith('SG.DateTime_UTC DESC'))
      rows.sort((a, b) => (b['SG.DateTime_UTC'] ?? '').localeCompare(a['SG.DateTime_UTC'] ?? ''));
    const page = rows.slice(Number(offset), Number(offset) + Math.min(Number(limit), 500));
    const titleOf = (row) =>
      Object.fromEntries(
        wanted.map(([field, alias]) => [
          alias ?? field.split('.')[1].replaceAll('_', ' '),
          escaped(row[field]),
        ]),
      );
    return { cargoquery: page.map((row) => ({ title: titleOf(row) })) };
  }

  function allPages({ action, list, apnamespace, apprefix = '', apcontinue = '' }: Record<string, string>) {
    if (action !== 'query' || list !== 'allpages' || apnamespace !== '10008') throw new Error('unknown list');
    const names = [...wiki.pages.keys()]
      .filter((title) => title.startsWith(`Data:${apprefix}`))
      .map((title) => title.slice('Data:'.length))
      .filter((name) => name >= apcontinue)
      .sort();
    const next = names[wiki.listLimit];
    return {
      continue: next && { apcontinue: next, continue: '-||' },
      query: {
        allpages: names.slice(0, wiki.listLimit).map((name) => ({ ns: 10008, title: `Data:${name}` })),
      },
    };
  }

  function pages({ action, prop, rvslots, formatversion, titles }: Record<string, string>) {
    if (action !== 'query' || prop !== 'revisions' || rvslots !== 'main' || formatversion !== '2')
      throw new Error('unknown request');
    const normalized = titles.split('|').map((from) => ({ from, to: from.replaceAll('_', ' ') }));
    if (normalized.length > MOST_TITLES) throw new Error('too many titles');
    let size = 0;
    const found = normalized.map(({ to: title }) => {
      const content = wiki.pages.get(title);
      if (content === undefined) return { ns: 0, title, missing: true };
      const fits = size === 0 || size + content.length <= wiki.replyLimit;
      size += content.length;
      return fits ? { title, revisions: [{ slots: { main: { content } } }] } : { title };
    });
    return {
      query: { normalized: normalized.filter(({ from, to }) => from !== to), pages: found.reverse() },
    };
  }

  return wiki;
}
