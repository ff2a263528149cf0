import { InputError } from '../match/game';
import { teamsDisagree } from './check-teams';
import { matchupOf, readNamedGame, type NamesOf } from './named-game';
import type { GameSource } from './source';
import type { Leaguepedia } from './wiki/leaguepedia';
import { WikiError } from './wiki/wiki-error';

export const wikiSource = (wiki: Leaguepedia, namesOf: NamesOf): GameSource => ({
  gamesInVideo: wiki.gamesInVideo,
  meetingsOf: wiki.meetingsOf,
  async game(wanted, asking) {
    if (!('gameId' in wanted)) return null;
    const documents = await wiki.documentsOf(wanted.gameId, asking);
    const game = await readNamedGame(documents, namesOf).catch((cause: unknown) => {
      throw cause instanceof InputError ? new WikiError('damaged', 0, { cause }) : cause;
    });
    // People type the schedules' ids by hand, and some are another game's.
    if (wanted.listing && teamsDisagree(wanted.listing, game.tags)) throw new WikiError('other-teams');
    return { game: { ...game, id: wanted.gameId }, origin: 'wiki', label: matchupOf(game) };
  },
});
