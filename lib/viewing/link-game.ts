import type { Listing } from '../sources/listing';
import { gameIdOf, withChoice } from '../sources/placement';
import type { FoundGame } from '../sources/source';
import { readTitle } from '../sources/titles/title';
import type { Watching } from '../youtube/protocol';
import type { Cards } from './cards';
import type { ViewingState } from './state';
import type { Video } from './video';

/** Makes a game the one that plays at a look. The cards of a game that it replaces go. */
export function linkGame(
  { video, cards, state }: { video: Video; cards: Cards; state(): ViewingState },
  { time, title }: Watching,
  { found, listing }: { found: FoundGame; listing: Listing | null },
): void {
  void video.hold(found, listing);
  const { queries } = readTitle(title);
  const choice = {
    videoTime: time,
    gameId: found.game.id,
    listing,
    imported: found.origin === 'import',
    isOnlyGame: queries.length === 1 && queries[0]!.number !== null,
  };
  const position = video.positionAt(time);
  const gameAt = (videoTime: number): string | null => gameIdOf(video.spotAt(videoTime).placement);
  const placed = state().cards.filter((card) => card.gameId && gameAt(card.videoTime) === card.gameId);
  video.overrule(choice.gameId, time);
  void video.changeLinks((links) => withChoice(links, choice, position));
  cards.remove((card) => placed.includes(card) && gameAt(card.videoTime) !== card.gameId);
  video.relocate();
}
