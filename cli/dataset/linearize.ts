import type { RiotRecord } from './records';

/** The order of the paper's examples. Files differ in theirs, and one event must give one text. */
const KEY_ORDER = `type timestamp position wardType participantId creatorId killerId victimId
  assistingParticipantIds teamId buildingType laneType towerType monsterType monsterSubType
  itemId afterId beforeId skillSlot levelUpType`.split(/\s+/);

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(',');
  if (!isObject(value)) return String(value ?? '').replace(/[_\s]/g, '');
  return Object.entries(value)
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([key, inner]) => key + valueText(inner))
    .join('');
}

/** The paper's `value|key` form. Match-v5's damage tables, thousands of tokens a kill, are left out. */
export function linearize(record: RiotRecord): string {
  const others = Object.keys(record).filter((key) => !KEY_ORDER.includes(key));
  return [...KEY_ORDER.filter((key) => key in record), ...others.sort()]
    .filter((key) => !(Array.isArray(record[key]) && record[key].some(isObject)))
    .map((key) => `${valueText(record[key])}|${key}`)
    .join(' ');
}
