import type { Game } from '../match/game';
import type { Card } from '../storage/card';
import { groundsOf, type Grounds } from '../take/grounds';
import { groundsOfScreen } from '../take/screen-grounds';
import { briefOfCard } from './cards';

/** What a model may know of a card's moment. Undefined while its game is not loaded. */
export function groundsOfCard(card: Card, game: Game | undefined): Grounds | undefined {
  if (card.screen) return groundsOfScreen(card.screen, card.story?.statements ?? []);
  return game && groundsOf(briefOfCard(card, game), card.story?.statements);
}
