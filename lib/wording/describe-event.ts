import type { Element, GameEvent, Monster } from '../match/events';
import type { Lineup } from '../match/game';
import { deedOf, detailOf } from '../story/deeds';
import { namedMonster } from '../story/spoils';
import type { Part } from '../story/statement';
import type { Language } from './language';
import { english } from './languages/en';
import { NOBODY, type Cast } from './lookups';
import { render } from './render';

const inWords = (part: Part | null, cast: Cast, language = english): string =>
  part ? render(part, { language, cast, level: 'fan', variant: 0 }) : '';

/** One event in plain words, with no codes or ids: what happened, then where and with whom. */
export const eventParts = (
  event: GameEvent,
  lineup: Lineup,
  language?: Language,
): [deed: string, detail: string] => [
  inWords(deedOf(event, lineup), lineup, language),
  inWords(detailOf(event, lineup), lineup, language),
];

export const describeEvent = (event: GameEvent, lineup: Lineup, language?: Language): string =>
  eventParts(event, lineup, language)
    .filter(Boolean)
    .join(language?.beforeDetail ?? ' ');

export const monsterName = (monster: Monster, element: Element | null = null): string =>
  inWords(namedMonster(monster, element), NOBODY);
