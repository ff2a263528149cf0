import type { Language } from '../language';
import * as analysis from './en-analysis';
import { either, gloss, when } from './shorthand';

const NEXUS = gloss('nexus', 'the building each team must protect to stay in the game');
const NEXUS_TURRET = gloss('nexusTurret', 'the last line of defence');
const BARON_BUFF = gloss('baronBuff', 'stronger foot soldiers for attacking towers');
const SOUL = gloss('soul', 'a lasting power earned with four dragons');
const QUEST = gloss('quest', 'a task that each position gets, with its own reward');
const SUPER_MINIONS = gloss('superMinions', 'much tougher foot soldiers');
const INHIBITOR = gloss('inhibitor', 'a building whose fall unleashes tougher soldiers');
const HERALD = gloss('herald', 'a monster that helps break towers');
const GRUBS = gloss('grub', 'small monsters that help break towers');
const GANKED = gloss('gank', 'ambushed');
const BOUNTY = gloss('bounty', 'extra gold for the killer');
const TURRET = gloss('turret', 'a tower guarding a lane');
const TURRETS = gloss('turret', 'the towers that guard each lane');
const GOLD = gloss('gold', 'which buys stronger items');

const KILLS_TO = '{won_number} kills to {lost_orNone}';
const FIGHT = when('isTeamfight', 'teamfight', 'skirmish');
const UNDER_WAY = either('A fight is under way {place}', 'The teams are fighting {place}');
const HELP =
  '{helpers_count, plural, =4 {the whole team in on it} =3 {three teammates in on it} other {help from {helpers_name}}}';
const DIVE = when('dive', ' under the turret');
const ANSWER = when('answer_given', ' as {answer}');
const AND_TOOK = when('spoils_given', ' and took {spoils}');
const THEY = '{follows, select, sameSide {they} other {{side_tag}}}';
const THE = '{follows, select, nothing {The} other {the}}';
const LEVEL = `The gold${GOLD} is ${either('about even', 'level')}`;
const BACK = '{dead_count, plural, one {{dead_name} is} other {{side_enemy} are}} back';
const DUE = `${when('again', '{monster_Next}', '{monster_Monster}')} {monster_spawns} in about {seconds_span}`;
const LANES =
  'the {lanes} {lanes_count, plural, one {lane} other {lanes}}' +
  when('seconds_given', ' for about {seconds_span}');
const EDGE =
  '{by, plural, one {a} other {{by_number}}} {what, select, levels {level} other {finished item}}{by, plural, one {} other {s}}';
const AT_THIS_MINUTE = when('minute_given', 'At {minute} minutes', 'At this stage');
const DOER = when('player_given', '{player_withTeam}', '{side_tag}');

const monsterName = (the: string, next = ''): string =>
  '{monster, select,' +
  ` baron {Baron${gloss('baron', 'a monster worth stronger troops')}}` +
  ` elder {${the} Elder Dragon${gloss('elder', 'worth a huge, brief damage boost')}}` +
  ` herald {${the} Rift Herald${HERALD}}` +
  ` grub {${the}${next} void grubs${GRUBS}}` +
  ` atakhan {Atakhan${gloss('atakhan', 'a monster that strengthens the whole team')}}` +
  ` other {${the}${next} ${when('element_given', '{element} ')}dragon${when('soul', ` soul${SOUL}`, gloss('dragon', 'a monster worth a lasting team bonus'))}}}`;

const headlines: Language['headlines'] = {
  ...analysis.headlines,
  deathHeadline: '{player_name} goes down',
  soloKillHeadline: either('Solo kill for {player_name}', '{player_name} does it alone'),
  firstBloodHeadline: either('First blood to {side_tag}', '{player_name} draws first blood'),
  shutdownHeadline: either('{player_name} is shut down', '{side_tag} shut down {player_name}'),
  diveHeadline: '{side_tag} dive {player_name}',
  pickHeadline: either(
    '{player_name} is caught',
    '{side_tag} pick off {player_name}',
    'A pick for {side_tag}',
  ),
  gankHeadline: either('{player_name} ganks {lane}', "{player_name}'s gank pays off"),

  oneForOneHeadline: either('One for one', 'A kill each', 'Kills traded'),
  evenSoFarHeadline: either('A fight in the balance', 'Fight on, honours even'),
  drawHeadline: either('{kills_Number} for {kills_number}', 'A bloody draw'),
  aheadSoFarHeadline: '{won_Number} for {lost_orNone} to {side_tag}, so far',
  aceHeadline: `{lost, plural, =0 {A clean ace for {side_tag}} other {${either('{side_tag} ace {side_enemy}', 'An ace for {side_tag}')}}}`,
  fightHeadline: either(
    '{won_Number} for {lost_orNone} to {side_tag}',
    `{side_tag} win the ${FIGHT}`,
    '{side_tag} go {won_number} for {lost_orNone}',
  ),

  soulHeadline: 'Dragon soul for {side_tag}',
  anotherBaronHeadline: 'Another Baron for {side_tag}',
  inhibitorHeadline: either('An inhibitor for {side_tag}', '{side_tag} break the base open'),
  baseTurretHeadline: either('{side_tag} crack the base', '{side_tag} are through the gate'),
  firstTurretHeadline: either('First turret to {side_tag}', '{side_tag} take the first turret'),
  nthDragonHeadline: either("{side_tag}'s {nth_ordinal} dragon", 'Another dragon for {side_tag}'),
  monsterHeadline: either('{prize_Prize} to {side_tag}', '{side_tag} take {monster}'),
  haulHeadline: `{side_tag} take {prize}${when('more', ' and more')}`,
  turretsHeadline: '{prize_Prize} for {side_tag}',
  turretHeadline: either(
    '{side_tag} {structure, select, inner {push deeper} other {open up}} {lane}',
    '{lane, select, top {Top} mid {Mid} other {Bottom}} {structure} turret falls',
  ),
  nexusReachedHeadline: '{side_tag} reach the Nexus turrets',
  nexusHeadline: when(
    'ace',
    `An ace, and ${when('guarded', 'one Nexus turret left', 'the Nexus is exposed')}`,
    when(
      'guarded',
      either('{side_tag} reach the Nexus turrets', 'One Nexus turret left'),
      either('{side_tag} are at the Nexus', 'The Nexus is exposed'),
    ),
  ),

  giveAndTakeHeadline: either('Both teams get something', 'A trade of blows', 'Give and take'),
  tradeHeadline: `A trade: {prize} ${when('other_given', 'for {other}', 'each')}`,
  prizeEachHeadline: '{prize_Prize} to {side_tag}, {other} to {side_enemy}',
  prizeThenFightHeadline:
    '{outcome, select, underWay {{prize_Prize}, and now a fight} even {{prize_Prize} to {side_tag}, then a brawl} ace {{prize_Prize}, then an ace}' +
    ` other {${either('{side_enemy} make {side_tag} pay', '{side_tag} pay dearly for {prize}')}}}`,
  prizeThenWinHeadline: '{prize_Prize}, then {won_number} for {lost_orNone}',
  winThenPrizeHeadline: `${when('ace', 'An ace', '{won_Number} for {lost_orNone}')}, then {prize}`,
  prizeAndKillHeadline: '{prize_Prize} and a kill for {side_tag}',
  costlyPrizeHeadline: '{prize_Prize} to {side_tag}, at a price',
  killThenPrizeHeadline: either('A kill, then {prize}', '{side_tag} turn a pick into {prize}'),

  openingHeadline: either('Just getting started', 'The opening moves'),
  soulDueHeadline: 'The soul is on the line',
  gapHeadline: 'A gap in the match data',
  incompleteHeadline: 'An incomplete picture',
  levelHeadline: `{phase, select, laning {${either('Farming, for now', 'A quiet laning phase', 'Feeling each other out')}} other {${either('Nothing in it', 'Finely poised', 'A standoff')}}}`,
  leadHeadline:
    `{grip, select, firm {${either('{side_tag} in control', '{side_tag} well on top', '{side_enemy} need a way back')}}` +
    ` clear {${either('{side_tag} on top', '{side_tag} have the upper hand', 'Advantage {side_tag}')}}` +
    ` slight {${either('A slight edge to {side_tag}', 'Close, with {side_tag} just ahead')}}` +
    ` other {${either('Still wide open', 'Finely poised')}}}`,
  baronBuffHeadline: either('{side_tag} have the Baron buff', 'The Baron buff is ticking for {side_tag}'),
  goldHeadline: '{side_tag} ahead in gold',
  featsHeadline: '{side_tag} claim the Feats of Strength',
  rebuildingHeadline: "{side_tag}'s base is rebuilding",
  spawnHeadline: either('Waiting on {monster}', '{monster_Monster} in sight'),
  questsHeadline:
    '{players_count, plural, one {Quest complete for {players_name}} other {Role quests complete}}',

  gainHeadline: either('{prize_Prize} for {side_tag}', '{side_tag} take {prize}'),
  scoreHeadline: 'The score so far',
  tightHeadline: either('Nothing in it', 'Finely poised', 'Neck and neck'),
};

const sentences: Language['sentences'] = {
  ...analysis.sentences,
  death: '{victim_name} died {place} with no killer credited',
  soloKill: either(
    '{killer_onChampion} solo-killed {victim_name} {place}',
    '{killer_introduced} took down {victim_onChampion} single-handed {place}',
  ),
  catch: '{side_tag} caught {victim_onChampion} {place}, with the kill going to {killer_name}',
  assistedKill: `{killer_introduced} killed {victim_name} {place}, with ${HELP}`,
  groupKill:
    '{attackers_count, plural, =2 {{attackers_name} combined to bring down {victim_name} {place}} =3 {{attackers_name} combined to bring down {victim_name} {place}}' +
    ' other {{side_tag} sent {attackers_count_number} players at {victim_name} {place}, and {killer_name} got the kill}}',
  gankKill: either(
    `{killer_onChampion} ganked${GANKED} the {lane} lane and killed {victim_name}${DIVE}, with ${HELP}`,
    `{killer_introduced} came out of the jungle to gank${gloss('gank', 'ambush')} the {lane} lane and took down {victim_onChampion}${DIVE}`,
  ),
  gankAssist: either(
    `{ganker_introduced} ganked${GANKED} the {lane} lane, and {killer_name} got the kill on {victim_name}${DIVE}`,
    `A gank${gloss('gank', 'an ambush')} from {ganker_onChampion} let {killer_name} finish off {victim_name}${DIVE} in the {lane} lane`,
  ),

  killAnswered: `{killer_name} killed {victim_name} {place}, ${when('isRevenge', 'but {avenger_name} took {killer_name} down in return', `and {avenger_name} ${either('answered by taking down', 'hit back by killing')} {avenged_name}`)}`,
  evenSoFar: `${UNDER_WAY}: {latest_justNow}, making it {kills_number} {kills, plural, one {kill} other {kills}} each so far`,
  aheadSoFar: `${UNDER_WAY}: {latest_justNow}, and so far it is ${KILLS_TO} for {side_tag}`,
  fightDrawn: either(
    'A fight {place} ended even, at {kills_number} kills each',
    'Neither team came out of the brawl {place} on top: it went {kills_number} for {kills_number}',
  ),
  ace: `{side_tag} ${either('wiped out', 'killed')} all five opponents {place} {lost, plural, =0 {without losing anyone} other {at the cost of {lost_number} of their own}}{star}`,
  cleanFight: `{side_tag} ${when('isGank', `ganked${GANKED} and killed`, either('took down', 'killed', 'cut down'))} {victims_name} {place} ${either('without losing anyone', 'for nothing in return')}{star}`,
  fightTurned: `{victim_name} died first {place}, but {side_tag} turned the ${FIGHT} around and won it ${KILLS_TO}`,
  fightVictims: '{side_tag} killed {victims_name} {place}, losing only {loss_name}',
  fightWon: `{side_tag} won a ${FIGHT} {place} by ${KILLS_TO}{star}`,

  monsterTaken: when(
    'player_given',
    either(
      '{player_name} secured {monster} for {side_tag}',
      `{side_tag} ${either('have taken', 'helped themselves to', 'took')} {monster}`,
    ),
    '{side_tag} took {monster}',
  ),
  soulTaken: `{side_tag} took {monster}, their fourth, and with it the soul${SOUL}`,
  nthDragon: "{player_name} secured {monster}, {side_tag}'s {nth_ordinal} dragon of the game",
  spoilsTaken: `{side_tag} ${either('collected', 'took')} {spoils}`,
  structuresTaken:
    `${when('player_given', '{player_name}', '{side_tag}')} ${either('knocked down', 'brought down', 'destroyed')} {spoils}` +
    '{note, select, first {, the first turret of the game} lastOuter {, the last of their outer ring} crowd { with {crowd_number} players on it} other {}}',

  trade: `{first}${when('isFar', either(', while across the map', '; on the other side of the map,'), ', but elsewhere')} {second}`,
  bothTook: '{first} while {second}',
  bothTookToo: 'Along the way, {first} while {second}',
  haulThenFighting: `{haul}, and a fight is under way {place}, so far ${when('side_given', `${KILLS_TO} for {side_tag}`, 'even on kills')}`,
  haulThenDraw: '{haul}, and the fight that followed {place} ended even',
  haulThenAce: '{haul}, then wiped out all five opponents {place}',
  haulThenLoss: `{haul}, but {side_tag} won the fight that followed {place} by ${KILLS_TO}`,
  haulThenWin: `{haul}, then won the fight that broke out {place} by ${KILLS_TO}`,
  monsterIntoWin: `{haul} and turned it straight into a fight {place}, winning it ${KILLS_TO}`,
  haulThenKill: `{haul}, ${when('isGain', 'and', 'but')} then {blow} {place}`,
  wentOn: '{side_tag} went on to take {spoils}',
  stillTook: either('{side_tag} still came away with {spoils}', '{side_tag} got {spoils} out of it'),
  followedUp: either(
    '{side_tag} turned that into {spoils}',
    'That let {side_tag} take {spoils}',
    '{side_tag} followed up with {spoils}',
  ),
  otherPlay: `${when('isEarlier', 'Just before that', 'Meanwhile')}, {summary}`,

  survivors: `Only {players_name} {players_count, plural, one {is} other {are}} ${when('defending', 'left to defend', 'still alive')} for {side_tag}`,
  streakEnded: `{player_name}'s death ended a run of {count_number} kills without dying${when('gold_given', ', worth {gold} extra gold')}`,
  killCount: '{player_name} is up to {count_number} kills',
  deathCount: '{player_name} now has {count_number} deaths',
  alreadyDead: '{player_name} was already dead when it began',
  alreadyShort: '{side_tag} were already {count_number} players short when it began',
  hadBaronBuff: `{side_tag} ${either(`had the Baron buff${BARON_BUFF} behind them`, `are putting the Baron buff${BARON_BUFF} to use`)}`,
  duelEdge: `{player_name} came in ${EDGE} up on {over_name}`,
  teamEdge: `{side_tag} came in ${EDGE} up across the team`,
  turretCount: `{side_tag} have now taken {ours_number} {ours, plural, one {turret${TURRET}} other {turrets${TURRETS}}} to {theirs, plural, =0 {none} other {{side_enemy}'s {theirs_number}}}`,
  turretsTied: `Turrets${TURRETS} are tied at {count}-{count}`,

  withSwing: '{first}, and {swing}',
  goldStaysLevel: `${THE} gold${GOLD} ${either('is about even', 'is level')}`,
  goldLevelled: `${THEY} have pulled the gold back level`,
  leadChanged: `${THE} lead has changed hands: {side_tag} are now about {gold_amount} gold ahead`,
  leadTaken: `${THEY} ${either(`move about {gold_amount} gold${GOLD} ahead`, `now lead by about {gold_amount} gold${GOLD}`)}`,
  leadKept: `${THEY} still lead by about {gold_amount} gold${GOLD}`,
  leadHeld: `${THEY} ${either(`lead by about {gold_amount} gold${GOLD}`, `are about {gold_amount} gold${GOLD} ahead`)}`,
  leadMoved:
    "{follows, select, sameSide {their} other {{side_tag}'s}} lead" +
    ` {how, select, shrunk {${either('is down', 'has shrunk')}} jumped {has jumped} other {${either('has grown', 'is up')}}}` +
    ` from about {before_amount} to {gold_amount} gold${GOLD}`,

  goldLead: `{side_tag} lead by about {gold_amount} gold${GOLD}{detail}`,
  goldLevel: LEVEL,
  goldLevelDragons: `${LEVEL}, though {side_tag} lead {ours}-{theirs} in dragons`,
  goldLevelKills: `${LEVEL}, ${when('side_given', 'with {side_tag} {ours}-{theirs} up in kills', 'with kills at {ours}-{theirs}')}`,

  takingPositions: 'Nothing has happened yet, as both teams take up their starting positions',
  wavesOut: 'The first minion waves have spawned, and laning is about to begin',
  itemCompleted: `{player_onChampion} has ${either('completed', 'finished')} {item}, a ${when('nth_given', '{nth_ordinal} ')}major item${gloss('majorItem', 'a big step up in strength')}`,
  levelSix:
    `{player_onChampion} has ${either('reached', 'hit')} level 6${gloss('levelSix', 'when most characters unlock their strongest ability')}, ` +
    when('rival_given', 'while {rival_name} is still level {rivalLevel}', 'the first big step up in power'),
  wardsCleared: `{side_tag} have cleared {count_number} wards${gloss('wards', 'hidden cameras on the map')} in under a minute, often the groundwork for Baron`,

  soulHeld: `{side_tag} now hold the dragon soul${SOUL}`,
  featsWon: `{side_tag} have won the Feats of Strength${gloss('feats', 'a race to early goals')}, which unlocks better boots`,
  nexusTurretBack: `{which, select, both {{side_tag} have both Nexus turrets${NEXUS_TURRET}} twin {{side_tag}'s other Nexus turret${NEXUS_TURRET} is} other {{side_tag} have a Nexus turret${NEXUS_TURRET}}} standing again`,
  questDone:
    `{player_onChampion} has finished the {role} role quest${QUEST}` +
    '{reward, select, top {, which raises the level cap} mid {, which earns a boots upgrade} bottom {, which gives boots a slot of their own} other {}}',
  questsDone: `{players_name} have finished their role quests${QUEST}`,
  moreNews: '{first}; {second}',

  gapOpen: 'The match data is missing from {at_clock} on, so this moment cannot be explained',
  totalsUnsure: 'Totals may be too low, and the gold is uncertain',
  gaps: 'The match data has gaps, starting at {at_clock}, so totals may be too low',
  gap:
    'The match data has a gap {missing, select, gold {in its gold figures, so the gold is uncertain} events {from {at_clock} to {until_clock}, so totals may be too low}' +
    ' other {at {at_clock}, where {missing, select, kill {a death} structure {a fallen building} other {a slain monster}} is missing, so totals may be too low}}',

  nexusUndefended: `{side_tag}'s Nexus${NEXUS} is exposed, {count, plural, =5 {and all five of them are dead} other {with {count_number} of its defenders dead}}`,
  nexusExposed: `{side_tag}'s Nexus${NEXUS} is exposed${when('seconds_given', ' until a Nexus turret is back in about {seconds_span}', ', so they cannot let {side_enemy} near it')}`,
  monsterWindow: either(
    `Watch {monster}: {side_tag} can start it before ${BACK}`,
    '{monster_Monster} is up, and {side_tag} have the numbers to try it',
  ),
  shortHanded: either(
    '{side_tag} are without {dead_name} for about {seconds_span}{dead_count, plural, one {} other { or more}}',
    '{dead_count, plural, one {{dead_name} is out of the game} other {{side_tag} are {dead_count_number} players short}} for about {seconds_span} more',
  ),
  siegeWindow: either(
    `Watch {target}: {side_tag} can get to work before ${BACK}`,
    `{side_tag} can push for {target} before ${BACK}`,
  ),
  heraldInHand: `{side_tag} can now summon the Herald${HERALD} to batter a turret`,
  baronBuff:
    `{holders, plural, =5 {{side_tag} have about {seconds_span} of Baron buff${BARON_BUFF} ${either('to siege with', 'left')}}` +
    ` other {{holders_Number} of {side_tag} still hold the Baron buff${BARON_BUFF}, for about {seconds_span}}}`,
  dragonUp: `{monster_Monster} is up${either(': watch which team wins the bottom side of the map and moves first', ', so watch for a move into the bottom river')}`,
  bounty: either(
    `{player_onChampion} carries a bounty${BOUNTY}, after {count_number} kills without dying`,
    `{player_name} has {count_number} kills without dying, so a shutdown${BOUNTY} would pay well`,
  ),
  elderBuff: `While the Elder buff${gloss('elderBuff', 'a huge, brief damage boost')} lasts, {side_tag} want a fight and {side_enemy} must avoid one`,
  soulPoint:
    `{sides_count, plural, one {{sides_tag}} other {Both teams}} are one dragon from the soul${SOUL}` +
    when(
      'seconds_given',
      ', and {seconds, plural, =0 {it is up now} other {the next spawns in about {seconds_span}}}',
    ),
  allLanesOpen: `Super minions${SUPER_MINIONS} are coming down every lane, so {side_tag} can walk in with the waves`,
  lanesOpen: either(
    `{side_enemy} must hold off super minions${SUPER_MINIONS} in ${LANES}, which frees {side_tag} to attack elsewhere`,
    `Super minions${SUPER_MINIONS} will press ${LANES}, so watch {side_tag} stretch the defence`,
  ),
  spawnLater: either(
    `${DUE}, the next thing worth fighting over`,
    'The next big prize is {monster}, due in about {seconds_span}',
  ),
  spawnVision: `${DUE}, so watch who gets vision${gloss('vision', 'being able to see the area')} in the bottom river first`,
  spawnShop: `${DUE}: look for both teams to shop now and move early`,
  spawnRisk: `${DUE}, so a death now could cost it`,
  spawnPush: `${DUE}, so watch who pushes their lanes and moves first`,
  junglers: either(
    `Watch the junglers${gloss('jungler', 'the players who roam between lanes')}, {player_onChampion} and {rival_onChampion}, for the next gank`,
    `The next move should come from the jungle${gloss('jungler', 'the wild ground between lanes')}, where {player_onChampion} faces {rival_onChampion}`,
  ),

  tally: '{side_tag} lead {ours}-{theirs} in {what_counted}{what, select, inhibitors { destroyed} other {}}',
  tallyTied:
    '{count, plural, =0 {Neither team has {what, select, kills {a kill} other {taken any {what_counted}}} yet} other {The teams are tied {count}-{count} in {what_counted}}}',
  timer:
    `{monster_Monster} {seconds, plural, =0 {{monster_is} ${either('up', 'on the map', 'there to be taken')}} ` +
    `other {${either('{monster_spawns} in about {seconds_span}', '{monster_is} due in about {seconds_span}', '{monster_is} about {seconds_span} away')}}}`,
  playerChampion: `{player_withTeam} plays {player_champion}${when('role_given', ' {role, select, jungle {in the jungle} support {as the support} other {in the {role} lane}}')}`,
  playerLine:
    '{player_introduced} is level {level}, with {kills, plural, one {# kill} other {# kills}}, {deaths, plural, one {# death} other {# deaths}} and {assists, plural, one {# assist} other {# assists}}',
  playerItems: "{player_introduced}'s items include {items}",
  playerDead: '{player_introduced} is dead, waiting to respawn',
  nobodyDead: 'All ten players are alive',
  firstBlood: when(
    'isTold',
    "{victim_name}'s death was first blood",
    '{killer_withTeam} drew first blood at {at_clock}, killing {victim_name}',
  ),
  event: `At {at_clock}, {deed}${when('detail_given', ' {detail}')}`,
  earlierPlay: 'At {at_clock}, {summary}',

  justGained: 'Just now, {gains}',
  nthGained: '{side_tag} have just got their {nth_ordinal} {what} of the game',
  gainedEarlier: 'The score last moved about {seconds_span} ago, when {gains}',
  gainedUnseen: 'Between {at_clock} and {until_clock}, {gains}',
  goldDrift: '{side_tag} have gained about {gold_amount} gold on {side_enemy} in about {seconds_span}',
  leadWorth:
    `${AT_THIS_MINUTE} that is a {size} lead{items, plural, =0 {} one {, worth about one finished item} other {, worth about {items_number} finished items}}: ` +
    'pro teams win from such a scoreboard {tenths, plural, =10 {more than nine} other {about {tenths_number}}} times in ten',
  stillOpen: `${AT_THIS_MINUTE} the scoreboard favours neither team, so one fight or objective can tip it`,
};

const phrases: Language['phrases'] = {
  ...analysis.phrases,
  place:
    `${when('around', 'around', '{area, select, laneEnd {on} underTurret {under} dragonPit {at} baronPit {at} other {in}}')} ` +
    "{area, select, base {{owner_tag}'s base} lane {the {lane} lane} laneEnd {{owner_tag}'s side of {lane, select, mid {mid} other {the {lane} lane}}}" +
    ` underTurret {the turret${TURRET} in the {lane} lane} dragonPit {the dragon pit} baronPit {the Baron pit} river {the {lane} river}` +
    ` other {{owner_tag}'s {lane}-side jungle${gloss('jungle', 'the wild ground between lanes')}}}`,
  monster: monsterName('the'),
  grubs: `{count, plural, one {a void grub${gloss('grub', 'a small monster that breaks towers')}} other {{count_number} void grubs${GRUBS}}}`,
  monsters:
    '{count_number} {monster, select, baron {Barons} elder {Elder Dragons} herald {Rift Heralds} other {dragons}}',
  structure: `${when('owner_given', "{owner_tag}'s", 'the')} {lane} {structure, select, inhibitor {inhibitor${INHIBITOR}} other {{structure} turret${TURRET}}}`,
  nexusTurrets: `{count, plural, one {${when('isSecond', 'the other', 'a')} Nexus turret} =2 {both Nexus turrets} other {{count_number} Nexus turrets}}${NEXUS_TURRET}`,
  nexusGuard: `{count, plural, one {the last Nexus turret} other {the Nexus turrets}}${NEXUS_TURRET}`,
  turrets: `{count_number} ${when('lane_given', '{lane}-lane ')}turrets${TURRETS}`,
  inhibitors: `{count_number} ${when('lane_given', '{lane}-lane ')}inhibitors${gloss('inhibitor', 'buildings whose fall unleashes tougher soldiers')}`,
  inhibitorBehind: `the inhibitor behind it${INHIBITOR}`,
  prize:
    '{what, select, soul {the soul} dragon {dragon} grub {grubs} elder {Elder} herald {Herald} baron {Baron} atakhan {Atakhan}' +
    ' nexusTurret {{count, plural, one {a} =2 {both} other {{count_number}}} {value_prizeNoun}}' +
    ' other {{count, plural, one {{what, select, inhibitor {an} other {a}}} other {{count_number}}} {value_prizeNoun}}}',
  haul: '{side_tag} took {spoils}',
  gains: `{side_tag} got {prizes}${when('answer_given', ', while {side_enemy} got {answer}')}`,
  star: `, with ${when('all', '{kills, plural, =2 {both kills} other {all {kills_number}}}', '{kills_number}')} going to {player_name}`,
  blow: '{killer_name} killed {victim_name}',
  item: when('name_given', '{name}', 'an item'),

  tradeSummary: '{first} while {second}',
  haulsSummary: '{hauls}',
  deathSummary: '{victim_name} died {place}',
  evenSummary: 'the teams traded kills {place}',
  haulSummary: `{haul}${ANSWER}{deaths, plural, =0 {} one { at the cost of a death} other { at the cost of {deaths_number} deaths}}`,
  fightSummary: `{side_tag} won a fight {place} by ${KILLS_TO}${AND_TOOK}${ANSWER}`,
  killSummary: `{killer_name} ${when('solo', 'solo-killed', 'killed')} {victim_name} {place}`,
  killsSummary: `{side_tag} killed {victims_name}${when('place_given', ' {place}')}${AND_TOOK}${ANSWER}`,

  butSoul: `, but {side_tag} hold the dragon soul${SOUL}`,
  butDragons: ', but {side_tag} lead {ours}-{theirs} in dragons',
  butKills: ', even though {side_tag} lead {ours}-{theirs} in kills',
  andTurrets: ` and {ours}-{theirs} in turrets${TURRETS}`,
  andKills: ' and {ours}-{theirs} in kills',
  laneGap: ', with {player_name} about {gold_amount} up on {rival_name}',

  killDeed: when('player_given', '{player_withTeam} kills {victim_name}', '{victim_withTeam} dies'),
  killDetail: `{place}${when('credited', when('helpers_given', ', helped by {helpers_name}'), ', with no killer credited')}`,
  buildingDeed:
    `${DOER} ${when('player_given', 'destroys', 'destroy')} ` +
    "{structure, select, nexus {one of {side_enemy}'s Nexus turrets} inhibitor {{side_enemy}'s {lane} inhibitor} other {{side_enemy}'s {lane} {structure} turret}}",
  monsterDeed: `${DOER} ${when('player_given', 'takes', 'take')} {monster}`,
  monsterLeaves: '{monster_Alone} leaves the map, taken by nobody',
  wardDeed: when(
    'player_given',
    `{player_withTeam} ${when('cleared', 'clears', 'places')} a {ward_ward}`,
    `A {ward_ward} is ${when('cleared', 'cleared', 'placed')}`,
  ),
  itemDeed: when(
    'player_given',
    '{player_withTeam} {act, select, buy {buys} sell {sells} use {uses or upgrades} undoSale {undoes the sale of} other {undoes the purchase of}} {item}',
    '{act, select, buy {{item_Item} is handed out} sell {{item_Item} is sold} use {{item_Item} is used up} undoSale {The sale of {item} is undone} other {The purchase of {item} is undone}}',
  ),
  skillDeed: when(
    'player_given',
    `{player_withTeam} ${when('evolves', 'evolves', 'ranks up')} {slot, plural, =1 {Q} =2 {W} =3 {E} =4 {their ultimate} other {an ability}}`,
    'An ability is ranked up',
  ),
  levelDeed: when('player_given', '{player_withTeam} reaches level {level}', 'Level {level} is reached'),
  featDeed: `${when('player_given', '{player_withTeam}', 'A team')} {feat, select, firstBlood {draws first blood} multi {scores a multikill} other {completes an ace}}`,
  formDeed: `${when('player_given', '{player_withTeam}', 'A champion')} changes form`,
  plateDeed: '{side_tag} break a turret plate in the {lane} lane',
  soulDeed: when(
    'side_given',
    `{side_tag} gain the ${when('element_given', '{element}', 'dragon')} soul`,
    `The dragon soul on offer is ${when('element_given', '{element}', 'revealed')}`,
  ),
  gameDeed:
    '{what, select, feats {The race for the Feats of Strength moves on} bountiesStart {Objective bounties are about to start} bountiesEnd {Objective bounties end}' +
    ' pause {The game is paused} begin {The game begins} resume {Play resumes} other {The game ends}}',
};

const forms: Language['forms'] = {
  sentence: '{value}.',

  withTeam: "{value_team}'s {value_name}",
  introduced: '{audience, select, newcomer {{value_withTeam}} other {{value_name}}}',
  // A newcomer gets the team instead, as champions' names mean nothing yet.
  onChampion: `{audience, select, newcomer {{value_withTeam}} other {${when('value_namesake', '{value_name}', "{value_name}'s {value_champion}")}}}`,
  justNow: '{killer_name} has just killed {victim_name}',

  number:
    '{value, plural, =0 {zero} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} =10 {ten} =11 {eleven} =12 {twelve} other {#}}',
  Number:
    '{value, plural, =1 {One} =2 {Two} =3 {Three} =4 {Four} =5 {Five} =6 {Six} =7 {Seven} =8 {Eight} =9 {Nine} =10 {Ten} other {#}}',
  orNone: '{value, plural, =0 {none} other {{value_number}}}',
  ordinal:
    '{value, selectordinal, =1 {first} =2 {second} =3 {third} =4 {fourth} =5 {fifth} =6 {sixth} =7 {seventh} =8 {eighth} one {#st} two {#nd} few {#rd} other {#th}}',
  amount: '{value_thousands, plural, =0 {{value}} other {{value, number, ::scale/0.001}k}}',
  span:
    '{value, plural, =60 {a minute} =90 {90 seconds} =150 {two and a half minutes} =210 {three and a half minutes}' +
    ' other {{value_minutes, plural, =0 {{value} seconds} other {{value_minutes_number} minutes}}}}',
  counted: '{value, select, barons {Barons} other {{value}}}',

  Monster: monsterName('The'),
  Next: monsterName('The', ' next'),
  Alone: '{monster, select, grub {A void grub} other {{value_Monster}}}',
  is: '{monster, select, grub {are} other {is}}',
  spawns: '{monster, select, grub {spawn} other {spawns}}',
  Prize:
    '{what, select, soul {The soul} dragon {Dragon} grub {Grubs} elder {Elder} herald {Herald} baron {Baron} atakhan {Atakhan}' +
    ' nexusTurret {{count, plural, one {A} =2 {Both} other {{count_Number}}} {value_prizeNoun}}' +
    ' other {{count, plural, one {{what, select, inhibitor {An} other {A}}} other {{count_Number}}} {value_prizeNoun}}}',
  prizeNoun: '{what, select, nexusTurret {Nexus turret} other {{what}}}{count, plural, one {} other {s}}',
  Item: when('name_given', '{name}', 'An item'),
  ward: '{value, select, stealth {ward} control {control ward} farsight {farsight ward} other {ward or trap}}',
};

// British, for lists without a comma before "and".
export const english: Language = { locale: 'en-GB', headlines, sentences, phrases, forms };
