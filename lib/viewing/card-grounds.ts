import { briefOf } from '../analysis/brief';
import { cutAt } from '../match/cut';
import type { Game } from '../match/game';
import type { Card } from '../storage/card';
import { groundsOf, type Grounds } from '../take/grounds';
import { groundsOfScreen } from '../take/screen-grounds';

/** What a model may know of a card's moment. Undefined while its game is not loaded. */
export const groundsOfCard = (
  { screen, story, gameSeconds }: Card,
  game: Game | undefined,
): Grounds | undefined =>
  screen
    ? groundsOfScreen(screen, story?.statements ?? [])
    : game && groundsOf(briefOf(cutAt(game, gameSeconds)));
