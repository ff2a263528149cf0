import type { Element, GameEvent, Monster } from '../match/events';
import type { Lineup } from '../match/game';
import { deedOf, detailOf } from '../story/deeds';
import { namedMonster } from '../story/spoils';
import type { Part } from '../story/statement';
import { english } from './languages/en';
import type { Cast } from './lookups';
import { render } from './render';

const NOBODY: Cast = { tags: { blue: '', red: '' }, players: [] };

const inWords = (part: Part | null, cast: Cast): string =>
  part ? render(part, { language: english, cast, level: 'fan', variant: 0 }) : '';

/** One event in plain words, with no codes or ids: what happened, then where and with whom. */
export const eventParts = (event: GameEvent, lineup: Lineup): [deed: string, detail: string] => [
  inWords(deedOf(event, lineup), lineup),
  inWords(detailOf(event, lineup), lineup),
];

export const describeEvent = (event: GameEvent, lineup: Lineup): string =>
  eventParts(event, lineup).filter(Boolean).join(' ');

export const monsterName = (monster: Monster, element: Element | null = null): string =>
  inWords(namedMonster(monster, element), NOBODY);
