import type { Role } from '../match/game';
import type { Patch } from '../match/patch';
import { ROLE_QUESTS_FROM } from '../match/rules';
import { RUNIC_COMPASS } from './item-lines';
import type { Step } from './item-steps';

/** A finished role quest. `role` is the quest's own, whichever seat its player has. */
export interface Quest {
  role: Role;
  at: number;
}

/** A quest is an item that is destroyed as it ends. A support's ends with their item's second upgrade. */
const QUEST_ITEMS: Record<number, Role> = {
  1200: 'top',
  1222: 'top',
  1204: 'jungle',
  1201: 'mid',
  1202: 'bottom',
  1203: 'support',
  [RUNIC_COMPASS]: 'support',
};

const CONTROL_WARD = 2055;

export function questOf(steps: Step[], patch: Patch): Quest | null {
  if (patch < ROLE_QUESTS_FROM) return null;
  for (const step of steps) {
    // A support's wards share the quest's slot, and buying one "destroys" the quest.
    if (step.some(({ item }) => item === CONTROL_WARD)) continue;
    const end = step.find(({ type, item }) => type === 'ITEM_DESTROYED' && item in QUEST_ITEMS);
    if (end) return { role: QUEST_ITEMS[end.item]!, at: end.timestamp };
  }
  return null;
}
