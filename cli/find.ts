import { Command } from 'commander';
import { InputError } from '../lib/match/game';
import type { Catalogue } from '../lib/sources/bundle/catalogue';
import type { Listing } from '../lib/sources/listing';
import { rankSeries } from '../lib/sources/titles/offers';
import { readTitle } from '../lib/sources/titles/title';
import { timeInLink, videoIdInLink } from '../lib/youtube/links';
import { openBundle } from './bundle-on-disk';
import { showingAt } from './find-showing';

const LONGEST_INPUT = 2000;

async function byLink(link: string, videoId: string, catalogue: Catalogue): Promise<Listing | undefined> {
  const listed = await catalogue.gamesInVideo(videoId);
  const showing = showingAt(listed, timeInLink(link) ?? 0);
  if (!showing && listed.length > 0)
    console.warn("Warning: the catalogue has no times for this video's games, so this is the first of them.");
  return showing ?? listed[0];
}

async function byTitle(title: string, catalogue: Catalogue): Promise<Listing> {
  const { subject, queries } = readTitle(title);
  if (subject === 'other') throw new InputError('This does not look like a pro League game.');
  if (queries.length === 0) throw new InputError('The title does not name two teams.');
  const meetings = await Promise.all(queries.map(({ teams }) => catalogue.meetingsOf(teams)));
  for (const { query, fitting } of rankSeries(queries, meetings.flat())) {
    const games = fitting.flatMap((series) => series.games);
    const game = games.find(({ number }) => query.number === null || number === query.number);
    if (game) return game;
  }
  throw new InputError(
    'The catalogue has no game that fits this title. `index --season <year>` adds the major leagues.',
  );
}

/** The game that the catalogue picks for a link or a video id, or offers first for a title. A share button gives both. */
export async function findListing(text: string, catalogue: Catalogue): Promise<Listing> {
  if (text.length > LONGEST_INPUT)
    throw new InputError(`A link or title has at most ${LONGEST_INPUT} characters.`);
  const parts = text.split(/\s+|\]\(/).filter(Boolean);
  if (parts.length === 0) throw new InputError('Give a YouTube link or the title of a video.');
  const link = parts.find(videoIdInLink) ?? (parts.length === 1 ? `youtu.be/${parts[0]}` : '');
  const videoId = videoIdInLink(link);
  const linked = videoId && (await byLink(link, videoId, catalogue));
  if (linked) return linked;
  const title = parts.filter((part) => part !== link).join(' ');
  // A word of eleven letters is more likely a title than an id.
  const isWord = /^[A-Z]?[a-z]+$/.test(title) && parts.length === 1;
  if (videoId && !isWord && readTitle(title).queries.length === 0)
    throw new InputError(`The video ${videoId} is not in the catalogue.`);
  if (/^https?:\/\/\S+$/i.test(title)) throw new InputError('This is not a link to a YouTube video.');
  return byTitle(title, catalogue);
}

export function findCommand(): Command {
  return (
    new Command('find')
      .description('print the game that the catalogue picks for a link, or offers first for a title')
      .argument(
        '<link-or-title...>',
        "a YouTube link, whose t= chooses among a video's games, or a video's title",
      )
      // A video id can begin with a hyphen.
      .allowUnknownOption()
      .action(async (words: string[]) => {
        const { gameId, teams, number, event, stage, date } = await findListing(
          words.join(' '),
          openBundle().catalogue,
        );
        if (gameId === null) console.warn('Warning: Leaguepedia has no match data for this game.');
        console.log(JSON.stringify({ gameId, teams, number, event, stage, date }));
      })
  );
}
