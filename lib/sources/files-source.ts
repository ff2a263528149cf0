import { importId, readImport } from '../match/import-game';
import { matchupOf, readNamedGame, type NamesOf } from './named-game';
import type { GameSource } from './source';

/** The viewer's own Riot files. */
export const filesSource = (namesOf: NamesOf): GameSource => ({
  async game(wanted) {
    if (!('files' in wanted)) return null;
    const read = await readNamedGame(await readImport(wanted.files), namesOf);
    const game = { ...read, id: await importId(read) };
    return {
      game,
      origin: 'import',
      label: game.tags.blue === 'Blue' ? wanted.files[0]!.name : matchupOf(game),
    };
  },
});
