// The English for what an analyst adds: damage, lanes, positions, the draft and lessons.
import type { AnalysisHeadline, AnalysisSentence } from '../../story/kinds/analysis';
import type { Cause, Straggler } from '../../story/kinds/phrases';
import { either, gloss, when } from './shorthand';

const POST = '{post, select, jungle {the jungle} other {the {post} lane}}';
const ROLE = '{role, select, jungle {in the jungle} support {as a support} other {in the {role} lane}}';
const MEANS =
  "{means, select, both {, with {player_champion}'s ultimate and Ignite} ultimate {, with {player_champion}'s ultimate} ignite {, with Ignite} other {}}";
const AS_OF = 'As of {at_clock},';
const FROM = when('causes_given', ', from {causes}');
const CHAMPIONS = '{players_champion}';

export const headlines: Record<AnalysisHeadline['kind'], string> = {
  inPitHeadline: '{side_tag} are on {monster}',
  setUpHeadline: either('{side_tag} set up for {monster}', '{side_tag} close in on {monster}'),
  faceOffHeadline: when(
    'monster_given',
    either('A standoff at {monster}', 'Both teams circle {monster}'),
    either('The teams square up', 'A standoff'),
  ),
  groupedHeadline: either('{side_tag} group up', '{side_tag} move as one'),
  laneHeadline: either(
    `{side_tag} lead through ${POST}`,
    `${POST.replaceAll('{the ', '{The ')} carries {side_tag}`,
  ),
  planHeadline:
    '{side_tag} {plan, select, engage {want to force fights} poke {want to fight from range} pick {are out to catch someone} split {want to stretch the map} other {play around their carries}}',
};

export const sentences: Record<AnalysisSentence['kind'], string> = {
  baronHit: `${when('wasStarted', '{side_tag} had started Baron, which', 'Baron')} hit {victim_name} harder than any {side_enemy} player did`,
  turretHit: 'A turret did {percent}% of the damage to {victim_name}',
  killTaken: `{player_name} did {percent}% of the damage${MEANS}; {killer_name} ${either('only took the kill', 'got the last hit')}`,
  killEarned: either(
    `{player_name} did {percent}% of the damage${MEANS}`,
    `{percent}% of the damage was {player_name}'s${MEANS}`,
  ),
  topDamage: either(
    `{player_name} did the most damage to those who fell, {percent}% of it${MEANS}`,
    `Of the damage that killed {side_enemy}'s players, {percent}% was {player_name}'s${MEANS}`,
  ),

  leadByLane: when(
    'of_given',
    either(
      `About {gold_amount} of {side_tag}'s {of_amount} gold lead is in ${POST}${FROM}`,
      `{side_tag} are about {of_amount} gold up, {gold_amount} of it in ${POST}${FROM}`,
    ),
    either(
      `{side_tag}'s whole lead is in ${POST}, which alone is about {gold_amount} gold up${FROM}`,
      `{side_tag} owe their lead to ${POST}, by itself about {gold_amount} gold up${FROM}`,
    ),
  ),
  levelDespite:
    'The gold is level though {side_tag} lead {ours}-{theirs} in kills, because {side_enemy} have {causes}',
  farmLead: either(
    `{player_onChampion} is out-farming${gloss('farming', 'killing more minions for gold')} {rival_name}, {ours, number} minions to {theirs, number}`,
    `{player_introduced} has farmed${gloss('farming', 'killed for their gold')} {ours, number} minions to {rival_name}'s {theirs, number}`,
    `{rival_introduced} trails {player_name} in farm${gloss('farming', 'minions killed for gold')}, {theirs, number} to {ours, number}`,
  ),
  levelLead: either(
    "{player_onChampion} is level {ours} to {rival_name}'s {theirs}",
    '{player_introduced} has outlevelled {rival_name}, {ours} to {theirs}',
    '{player_introduced} leads {rival_name} in levels, {ours} to {theirs}',
  ),
  platesTaken: `{side_tag} have broken {count_number} plates${gloss('plate', 'turret armour that pays out gold')} in ${POST}`,
  killShare: either(
    "{player_name} has had a hand in {count} of {player_team}'s {of} kills",
    "Of {player_team}'s {of} kills, {player_name} took part in {count}",
  ),

  inPit: `${AS_OF} {count_number} of {side_tag} are in the pit with {monster}`,
  setUp: `${AS_OF} {count_number} of {side_tag} are around {monster}, with hardly anyone to contest it`,
  faceOff:
    `${AS_OF} ${when('isEven', '{blue_number} of each team face off', '{blue_number} of {side_tag} face {red_number} of {side_enemy}')} ` +
    `${when('monster_given', 'near {monster}', '{place}')}{apart}`,
  grouped: `${AS_OF} {count_number} of {side_tag} are together {place}`,
  splitting: `${AS_OF} {player_onChampion} is pushing alone {place}`,
  invading: `${AS_OF} {player_onChampion} ${either('is on enemy ground,', 'has crossed the river and is')} {place}`,
  swapped: `${AS_OF} {player_introduced}, a bottom laner, is {place}`,
  lurking: `${AS_OF} {player_onChampion} is ${either('within reach of', 'hovering near')} {rival_name}`,
  unspent: `${AS_OF} {player_introduced} ${either('is carrying', 'is sitting on')} about {gold_amount} unspent gold`,

  teamPlan:
    '{plan, select,' +
    ` engage {${either(`{side_tag} are built to start fights, with ${CHAMPIONS}`, `With ${CHAMPIONS}, {side_tag} can choose when a fight begins`)}}` +
    ` poke {${either(`{side_tag} want to wear {side_enemy} down from range first, with ${CHAMPIONS}`, `${CHAMPIONS} let {side_tag} chip at {side_enemy} from afar before any fight`)}}` +
    ` pick {${either(`{side_tag} have ${CHAMPIONS} to catch anyone who strays alone`, `{side_tag}'s ${CHAMPIONS} make it risky for {side_enemy} to walk anywhere alone`)}}` +
    ` split {${either(`{side_tag} can leave ${CHAMPIONS} to push a side lane while the rest hold`, `With ${CHAMPIONS} in a side lane, {side_tag} can pull {side_enemy} apart`)}}` +
    ` other {{side_tag} have ${CHAMPIONS} to keep their damage dealers alive}}`,
  lateDraft: `{side_tag} have drafted more for the late game, with ${CHAMPIONS}, and would like time to farm`,
  oddPick: `{player_name}'s {player_champion} is an unusual pick ${ROLE}`,
  rangeEdge: either(
    "{player_name}'s {player_champion} outranges {rival_name}'s {rival_champion}, who must walk up to farm",
    "{rival_name}'s {rival_champion} is melee, and has to farm under fire from {player_name}'s {player_champion}",
  ),
  scalingEdge:
    "{rival_name}'s {rival_champion} is picked for the early game, and {player_name}'s {player_champion} for the late",
  matchup: `In the {role} lane, {player_name}'s {player_champion} ${either('faces', 'is up against', 'meets')} {rival_name}'s {rival_champion}`,
  bans: '{side_tag} banned {champions}',

  recently: 'About {seconds_span} ago, {summary}',
  missed: `${when('isOne', 'At', 'Since')} {at_clock}, {hauls}`,

  goalLesson:
    "{side_tag} are blue and {side_enemy} red, and each must break through turrets to destroy the other's base, the Nexus",
  laneLesson:
    'Three lanes join the two bases, with turrets guarding each and waves of minions marching down them, and jungle lies between',
  goldLesson: 'Gold comes from minions, kills and turrets, and buys the items that make a champion stronger',
  visionLesson:
    "Teams see only what their units and wards can, so they plant wards and clear the enemy's before any big move",
  championLesson:
    '{player_name} plays {player_champion}, {class, select, tank {a sturdy front-liner} fighter {a close-range fighter} assassin {a quick assassin} mage {a spellcaster} marksman {a ranged damage dealer} other {a supporting champion}}' +
    '{trait, select, engage { who starts fights} poke { who hurts enemies from afar} pick { who catches lone enemies} split { who pushes side lanes alone} protect { who protects teammates} tank { who soaks up damage} other {}}',

  duel: '{player_name} is {standing, select, level {about level in gold with} ahead {about {gold_amount} gold ahead of} other {about {gold_amount} gold behind}} {rival_name}',
  partInFight:
    'In the play from {at_clock}, {player_name} {kills, plural, =0 {{assists, plural, =0 {} one {got an assist} other {got {assists_number} assists}}}' +
    ' other {got {kills, plural, one {a kill} other {{kills_number} kills}}{assists, plural, =0 {} one { and an assist} other { and {assists_number} assists}}}}' +
    when('died', '{kills, plural, =0 {{assists, plural, =0 {} other { and }}} other {, and }}died') +
    when('percent_given', ', doing {percent}% of the damage to the enemies who fell'),
  noPartInFight: 'At {at_clock}, {player_name} had no kill, assist or death in the teamfight',
};

export const phrases: Record<(Cause | Straggler)['kind'], string> = {
  countCause: `{count, plural, one {${when('isMore', 'one more', 'a')} {what}} other {{count_number} ${when('isMore', 'more ')}{what}s}}{what, select, kill { in that matchup} other {}}`,
  farmCause: '{ours, number} farm to {theirs, number}',
  straggler: `, while {player_introduced}${when('hasTeleport', ', who has Teleport,')} is {place}`,
};
