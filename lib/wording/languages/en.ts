import type { Language } from '../language';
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
const DUE = `${when('again', '{monster_Next}', '{monster_Capital}')} {monster_spawns} in about {seconds_span}`;
const LANES =
  'the {lanes} {lanes_count, plural, one {lane} other {lanes}}' +
  when('seconds_given', ' for about {seconds_span}');
const EDGE =
  '{by, plural, one {a} other {{by_number}}} {what, select, levels {level} other {finished item}}{by, plural, one {} other {s}}';
const AT_THIS_MINUTE = when('minute_given', 'At {minute} minutes', 'At this stage');
const DOER = when('player_given', '{player_withTeam}', '{side_tag}');
const POST = '{post, select, jungle {the jungle} other {the {post} lane}}';
const ROLE = '{role, select, jungle {in the jungle} support {as a support} other {in the {role} lane}}';
const MEANS =
  "{means, select, both {, with {player_champion}'s ultimate and Ignite} ultimate {, with {player_champion}'s ultimate} ignite {, with Ignite} other {}}";
const AS_OF = 'As of {at_clock},';
const FROM = when('causes_given', ', from {causes}');
const CHAMPIONS = '{players_champion}';

const monsterName = (the: string, next = ''): string =>
  '{monster, select,' +
  ` baron {Baron${gloss('baron', 'a monster worth stronger troops')}}` +
  ` elder {${the} Elder Dragon${gloss('elder', 'worth a huge, brief damage boost')}}` +
  ` herald {${the} Rift Herald${HERALD}}` +
  ` grub {${the}${next} void grubs${GRUBS}}` +
  ` atakhan {Atakhan${gloss('atakhan', 'a monster that strengthens the whole team')}}` +
  ` other {${the}${next} ${when('element_given', '{element} ')}dragon${when('soul', ` soul${SOUL}`, gloss('dragon', 'a monster worth a lasting team bonus'))}}}`;

const headlines: Language['headlines'] = {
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
  drawHeadline: either('{kills_number_Capital} for {kills_number}', 'A bloody draw'),
  aheadSoFarHeadline: '{won_number_Capital} for {lost_orNone} to {side_tag}, so far',
  aceHeadline: `{lost, plural, =0 {A clean ace for {side_tag}} other {${either('{side_tag} ace {side_enemy}', 'An ace for {side_tag}')}}}`,
  fightHeadline: either(
    '{won_number_Capital} for {lost_orNone} to {side_tag}',
    `{side_tag} win the ${FIGHT}`,
    '{side_tag} go {won_number} for {lost_orNone}',
  ),

  soulHeadline: 'Dragon soul for {side_tag}',
  anotherBaronHeadline: 'Another Baron for {side_tag}',
  inhibitorHeadline: either('An inhibitor for {side_tag}', '{side_tag} break the base open'),
  baseTurretHeadline: either('{side_tag} crack the base', '{side_tag} are through the gate'),
  firstTurretHeadline: either('First turret to {side_tag}', '{side_tag} take the first turret'),
  nthDragonHeadline: either("{side_tag}'s {nth_ordinal} dragon", 'Another dragon for {side_tag}'),
  monsterHeadline: either('{prize_Capital} to {side_tag}', '{side_tag} take {monster}'),
  haulHeadline: `{side_tag} take {prize}${when('more', ' and more')}`,
  turretsHeadline: '{prize_Capital} for {side_tag}',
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
  prizeEachHeadline: '{prize_Capital} to {side_tag}, {other} to {side_enemy}',
  prizeThenFightHeadline:
    '{outcome, select, underWay {{prize_Capital}, and now a fight} even {{prize_Capital} to {side_tag}, then a brawl} ace {{prize_Capital}, then an ace}' +
    ` other {${either('{side_enemy} make {side_tag} pay', '{side_tag} pay dearly for {prize}')}}}`,
  prizeThenWinHeadline: '{prize_Capital}, then {won_number} for {lost_orNone}',
  winThenPrizeHeadline: `${when('ace', 'An ace', '{won_number_Capital} for {lost_orNone}')}, then {prize}`,
  prizeAndKillHeadline: '{prize_Capital} and a kill for {side_tag}',
  costlyPrizeHeadline: '{prize_Capital} to {side_tag}, at a price',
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
  spawnHeadline: either('Waiting on {monster}', '{monster_Capital} in sight'),
  questsHeadline:
    '{players_count, plural, one {Quest complete for {players_name}} other {Role quests complete}}',

  gainHeadline: either('{prize_Capital} for {side_tag}', '{side_tag} take {prize}'),
  scoreHeadline: 'The score so far',
  tightHeadline: either('Nothing in it', 'Finely poised', 'Neck and neck'),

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
    'The {post, select, jungle {jungle} other {{post} lane}} carries {side_tag}',
  ),
  planHeadline:
    '{side_tag} {plan, select, engage {want to force fights} poke {want to fight from range} pick {are out to catch someone} split {want to stretch the map} other {play around their carries}}',
};

const sentences: Language['sentences'] = {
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
  turretsTied: `Turrets${TURRETS} are tied at {count}{count_against}`,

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
  goldLevelDragons: `${LEVEL}, though {side_tag} lead {ours}{theirs_against} in dragons`,
  goldLevelKills: `${LEVEL}, ${when('side_given', 'with {side_tag} {ours}{theirs_against} up in kills', 'with kills at {ours}{theirs_against}')}`,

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
    '{monster_Capital} is up, and {side_tag} have the numbers to try it',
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
    ` other {{holders_number_Capital} of {side_tag} still hold the Baron buff${BARON_BUFF}, for about {seconds_span}}}`,
  dragonUp: `{monster_Capital} is up${either(': watch which team wins the bottom side of the map and moves first', ', so watch for a move into the bottom river')}`,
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

  tally:
    '{side_tag} lead {ours}{theirs_against} in {what_counted}{what, select, inhibitors { destroyed} other {}}',
  tallyTied:
    '{count, plural, =0 {Neither team has {what, select, kills {a kill} other {taken any {what_counted}}} yet} other {The teams are tied {count}{count_against} in {what_counted}}}',
  timer:
    `{monster_Capital} {seconds, plural, =0 {{monster_is} ${either('up', 'on the map', 'there to be taken')}} ` +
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
    'The gold is level though {side_tag} lead {ours}{theirs_against} in kills, because {side_enemy} have {causes}',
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
  killShare: when(
    'value_isWhole',
    '{player_name} has had a hand in all {of} {player_team} kills',
    either(
      "{player_name} has had a hand in {count} of {player_team}'s {of} kills",
      "Of {player_team}'s {of} kills, {player_name} took part in {count}",
    ),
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
  bans: '{side_tag} banned {champions_championName}',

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

const phrases: Language['phrases'] = {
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
  item: when('name_given', '{value_itemName}', 'an item'),

  tradeSummary: '{first} while {second}',
  haulsSummary: '{hauls}',
  deathSummary: '{victim_name} died {place}',
  evenSummary: 'the teams traded kills {place}',
  haulSummary: `{haul}${ANSWER}{deaths, plural, =0 {} one { at the cost of a death} other { at the cost of {deaths_number} deaths}}`,
  fightSummary: `{side_tag} won a fight {place} by ${KILLS_TO}${AND_TOOK}${ANSWER}`,
  killSummary: `{killer_name} ${when('solo', 'solo-killed', 'killed')} {victim_name} {place}`,
  killsSummary: `{side_tag} killed {victims_name}${when('place_given', ' {place}')}${AND_TOOK}${ANSWER}`,

  butSoul: `, but {side_tag} hold the dragon soul${SOUL}`,
  butDragons: ', but {side_tag} lead {ours}{theirs_against} in dragons',
  butKills: ', even though {side_tag} lead {ours}{theirs_against} in kills',
  andTurrets: ` and {ours}{theirs_against} in turrets${TURRETS}`,
  andKills: ' and {ours}{theirs_against} in kills',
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
    '{act, select, buy {{item_Capital} is handed out} sell {{item_Capital} is sold} use {{item_Capital} is used up} undoSale {The sale of {item} is undone} other {The purchase of {item} is undone}}',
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

  countCause: `{count, plural, one {${when('isMore', 'one more', 'a')} {what}} other {{count_number} ${when('isMore', 'more ')}{what}s}}{what, select, kill { in that matchup} other {}}`,
  farmCause: '{ours, number} farm to {theirs, number}',
  straggler: `, while {player_introduced}${when('hasTeleport', ', who has Teleport,')} is {place}`,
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
  orNone: '{value, plural, =0 {none} other {{value_number}}}',
  ordinal:
    '{value, selectordinal, =1 {first} =2 {second} =3 {third} =4 {fourth} =5 {fifth} =6 {sixth} =7 {seventh} =8 {eighth} one {#st} two {#nd} few {#rd} other {#th}}',
  amount: '{value_thousands, plural, =0 {{value}} other {{value, number, ::scale/0.001}k}}',
  span:
    '{value, plural, =60 {a minute} =90 {90 seconds} =150 {two and a half minutes} =210 {three and a half minutes}' +
    ' other {{value_minutes, plural, =0 {{value} seconds} other {{value_minutes_number} minutes}}}}',
  against: '-{value}',
  clock: '{value_digits}',
  counted: '{value, select, barons {Barons} other {{value}}}',

  Next: monsterName('The', ' next'),
  Alone: '{monster, select, grub {A void grub} other {{value_Capital}}}',
  is: '{monster, select, grub {are} other {is}}',
  spawns: '{monster, select, grub {spawn} other {spawns}}',
  prizeNoun: '{what, select, nexusTurret {Nexus turret} other {{what}}}{count, plural, one {} other {s}}',
  ward: '{value, select, stealth {ward} control {control ward} farsight {farsight ward} other {ward or trap}}',
};

const spoken: Language['spoken'] = {
  amount: '{value, number}',
  against: ' to {value}',
  clock:
    '{value_clockMinutes, plural, =0 {{value_clockSeconds, plural, one {# second} other {# seconds}}}' +
    ' other {{value_clockMinutes, plural, one {# minute} other {# minutes}}{value_clockSeconds, plural, =0 {} other { #}}}}',
};

const glossary: Language['glossary'] = [
  ['Nexus turrets?', 'The two turrets that guard the Nexus, the last line of defence'],
  ['Nexus', 'The heart of a base. Destroying it wins the game'],
  ['Baron buff', 'It makes nearby minions much stronger, for a few minutes or until its holder dies'],
  ['Barons?', 'A giant monster in the top river. Its slayers get a buff that strengthens their minions'],
  ['Elder(?: Dragons?| buff)?', 'A late dragon that gives a huge, brief boost in fights'],
  ['(?:dragon )?soul', 'A lasting power for the first team to take four dragons'],
  ['[Dd]ragons?', 'A monster in the bottom river. Each gives its team a lasting bonus'],
  ['(?:Rift )?Heralds?', 'A monster in the top river that helps its slayers break turrets'],
  ['(?:void )?grubs?', 'Small monsters in the top river that help their slayers break turrets'],
  ['Atakhan', 'A monster that strengthens the whole team that slays it'],
  ['inhibitors?', 'A building in a base. While it is down, the other team gets super minions in that lane'],
  ['[Ss]uper minions', 'Much tougher minions, sent down a lane whose inhibitor has fallen'],
  ['turrets?', 'A tower that guards a lane'],
  ['plates?', 'Armour on a turret, which pays gold as it breaks'],
  ['gank(?:ed)?', 'An ambush on a lane, usually by the jungler'],
  ['junglers?', 'The player who roams between the lanes, killing monsters and ambushing'],
  ['(?:out-)?farm(?:ed|ing)?', 'Minions and monsters killed for their gold'],
  ['wards?|vision', 'Wards are hidden lights that show their team a part of the map'],
  ['bounty|shutdown', 'Extra gold for killing a player who is on a run of kills'],
  ['ultimate', "A champion's strongest ability, first unlocked at level 6"],
  ['Teleport', 'A spell that carries a player across the map, once every few minutes'],
  ['Ignite', 'A spell that burns an enemy and cuts their healing'],
  ['first blood', "The game's first kill"],
];

const ui = {
  'extension.description':
    'Spoiler-free commentary for any moment of a pro League of Legends VOD on YouTube.',
  explain: 'Explain this moment',
  'player.refresh': 'Sidecaster was updated. Refresh this page to use it.',
  'failure.wait': 'Wait {time}, then retry.',
  'failure.missingModel.what': 'No model is chosen yet.',
  'failure.missingModel.next': 'Pick one in the settings.',
  'failure.badAddress.what': "The server's address is missing or not valid.",
  'failure.badAddress.next': 'Enter one like localhost:8080 in the settings.',
  'failure.missingKey.what': 'No API key is saved for this address.',
  'failure.missingKey.next': 'Paste your key in the settings.',
  'failure.missingPermission.what': 'Sidecaster is not allowed to contact this provider.',
  'failure.missingPermission.next': 'Press "Allow access" in the settings.',
  'failure.badKey.what': 'The provider did not accept your API key.',
  'failure.badKey.next': 'Copy the whole key again, or make a new one, and paste it in the settings.',
  'failure.forbidden.what': 'The provider does not allow this request from your account.',
  'failure.forbidden.next': "Check your account's access and region, or choose another model.",
  'failure.originRefused.what': 'The server refuses requests from browser extensions.',
  'failure.originRefused.next':
    'Add the extension to its allowed origins. For Ollama, set OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* and restart it.',
  'failure.quotaSpent.what': 'Your quota or credit with this provider is used up.',
  'failure.quotaSpent.next': 'Add credit, wait for the quota to renew, or choose another provider.',
  'failure.rateLimited.what': 'The provider is limiting how often you can ask.',
  'failure.rateLimited.next': 'Wait a little, then retry.',
  'failure.unknownModel.what': 'The provider does not know this model.',
  'failure.unknownModel.next': 'It may be misspelt or retired. Pick one from the list in the settings.',
  'failure.rejected.what': 'The model rejected the request.',
  'failure.rejected.next': 'Choose another chat model in the settings.',
  'failure.providerDown.what': 'The provider is overloaded or having trouble.',
  'failure.providerDown.next': 'Retry in a moment.',
  'failure.unreachable.what': 'The provider could not be reached.',
  'failure.unreachable.next': 'Check your internet connection, then retry.',
  'failure.serverUnreachable.what': "Nothing answered at the server's address.",
  'failure.serverUnreachable.next':
    'Check that the server is running on that port, that it allows CORS, and that the browser allows local network access.',
  'failure.redirected.what': 'The address redirects elsewhere, and Sidecaster does not follow.',
  'failure.redirected.next': "Enter the server's final address in the settings; it may start with https.",
  'failure.notAnApi.what': 'Something answered at this address, but not a model API.',
  'failure.notAnApi.next': 'Check the address in the settings. It usually ends in /v1.',
  'failure.stalled.what': 'The model stopped responding.',
  'failure.stalled.next': 'Retry, or choose a faster model.',
  'failure.interrupted.what': 'The answer broke off before its end.',
  'failure.interrupted.next': 'Retry. If it keeps happening, choose another model.',
  'failure.emptyAnswer.what': 'The model gave no answer.',
  'failure.emptyAnswer.next':
    'It may have spent its whole allowance on reasoning. Retry, or choose another model.',
  'failure.refusal.what': 'The model declined to answer.',
  'failure.refusal.next': 'Try another moment or another model.',
  'failure.noWebGpu.what': 'This browser has no usable WebGPU, which most on-device models need.',
  'failure.noWebGpu.next':
    'Turn on graphics acceleration, or choose a processor model or a provider such as Ollama.',
  'failure.beyondBrowser.what': 'This browser does not give the model all that it needs.',
  'failure.beyondBrowser.next': 'Choose another model in the settings, or try the latest Chrome.',
  'failure.downloadFailed.what': 'The model could not be downloaded.',
  'failure.downloadFailed.next': 'Check your internet connection, then retry.',
  'failure.storageFull.what': 'There is not enough disk space for this model.',
  'failure.storageFull.next':
    'Free some space, delete a stored model in the settings, or choose a smaller one.',
  'failure.gpuLost.what': 'The graphics card dropped the model, probably for lack of memory.',
  'failure.gpuLost.next': 'Retry to load it again, or choose a smaller model.',
  'failure.outOfMemory.what': 'There is not enough memory for this model.',
  'failure.outOfMemory.next': 'Close other programs and retry, or choose a smaller model.',
  'failure.localFailure.what': 'The on-device model failed.',
  'failure.localFailure.next': 'Retry to load it again, or choose another model.',
  'failure.unexpected.what': 'Something went wrong with the model.',
  'failure.unexpected.next': 'Retry. If it keeps happening, close the panel and open it again.',
  'model.narratorMeanwhile': 'Until you pick one, cards have the facts and no take.',
  'local.downloading': 'Downloading {model}',
  'local.loading': 'Loading {model}',
  'local.keepPanelOpen': 'It pauses if the side panel closes.',
  'local.cancel': 'Cancel',
  'local.smaller': '{model} needs less memory.',
  'popup.data.title': 'Games and history',
  'popup.data.lookUps': 'Look up unknown games on Leaguepedia',
  'popup.data.lookUpsHint':
    "When you ask, a video's id, a game's id, a league and year or two team names go to lol.fandom.com.",
  'popup.data.stored': 'Stored games',
  'popup.data.none': 'None yet. Games that are fetched or imported appear here, and work offline.',
  'popup.data.wiki': 'Leaguepedia',
  'popup.data.import': 'Your files',
  'popup.data.remove': 'Remove {name}',
  'popup.data.watched': 'History',
  'popup.data.noHistory': 'No video has cards.',
  'popup.data.untitled': 'Video {id}',
  'popup.data.history': 'Cards are kept for the last {videos} videos, {cards} for each.',
  'popup.data.clear': 'Clear history',
  'popup.data.confirm': 'Delete all cards',
  'popup.data.confirmOne': 'Remove',
  'popup.data.failed': "The browser's storage could not be used.",
  'popup.openPanel': 'Open panel',
  'popup.noPanel': 'This browser did not open the side panel. Try its own side panel menu.',
  'popup.unsaved':
    'That change could not be saved. The disk may be full, or a newer Sidecaster may have stored the settings.',
  'popup.engine.legend': 'Commentary by',
  'popup.engine.narrator': 'Narrator',
  'popup.engine.local': 'On device',
  'popup.engine.remote': 'Provider',
  'popup.narrator.title': 'Instant, private and free',
  'popup.narrator.about':
    'Writes from the match record, with no key and no download. A model can add its take to that.',
  'popup.local.checking': 'Checking this computer…',
  'popup.local.noStorage':
    'The browser does not let Sidecaster store models. Free some disk space, or allow site data.',
  'popup.local.gpu.f16': 'WebGPU, 16-bit',
  'popup.local.gpu.f32': 'WebGPU, 32-bit only',
  'popup.local.gpu.software': 'No graphics card',
  'popup.local.gpu.none': 'No WebGPU',
  'popup.local.free': '{size} free',
  'popup.local.choose': 'Private and free. One download from Hugging Face, then it works offline.',
  'popup.local.recommended': 'Should fit',
  'popup.local.download': 'About {size} to download',
  'popup.local.stored': '{size} stored',
  'popup.local.partial': '{size} of {whole} stored',
  'popup.local.memory': '{size} memory',
  'popup.local.sees': 'Sees the frame',
  'popup.local.textOnly': 'Text only',
  'popup.local.small.gpu': 'Small. A model of this size made the card worse in our test.',
  'popup.local.small.cpu': 'Small, and slow on the processor. The card is better without it.',
  'popup.local.noWebGpu': 'Needs WebGPU.',
  'popup.local.beyondBrowser': 'This browser cannot run it here. The latest Chrome may.',
  'popup.local.short': 'Needs {size} more disk space.',
  'popup.local.action.download': 'Download',
  'popup.local.action.resume': 'Resume',
  'popup.local.action.use': 'Use',
  'popup.local.inUse': 'In use',
  'popup.local.delete': 'Delete {model}',
  'popup.local.more': '{count, plural, one {# more model} other {# more models}}',
  'popup.local.test.run': 'Test this model',
  'popup.local.test.running': 'Loading it and explaining one fixed moment. Keep this window open.',
  'popup.local.test.load': 'Load',
  'popup.local.test.firstToken': 'First word',
  'popup.local.test.speed': 'Tokens / s',
  'popup.local.test.seconds': '{seconds} s',
  'popup.local.test.passed': '{passed} of {written} sentences passed the guard',
  'popup.provider.label': 'Service',
  'popup.provider.openai': 'OpenAI',
  'popup.provider.anthropic': 'Anthropic',
  'popup.provider.gemini': 'Google Gemini',
  'popup.provider.openrouter': 'OpenRouter',
  'popup.provider.ollama': 'Ollama',
  'popup.provider.lmstudio': 'LM Studio',
  'popup.provider.llamacpp': 'llama.cpp',
  'popup.provider.custom': 'Other server',
  'popup.address.label': 'Address',
  'popup.address.hint':
    'Enter the address of any OpenAI-compatible server, such as localhost:8000 or api.example.com/v1.',
  'popup.access.needed': 'Sidecaster needs your permission to contact {host}.',
  'popup.access.allow': 'Allow access',
  'popup.key.label': 'API key',
  'popup.key.get': 'Get a key',
  'popup.key.remove': 'Remove',
  'popup.key.old': 'A key for {address} is still stored.',
  'popup.key.saved': 'Saved. Paste another to replace it',
  'popup.key.required': 'Paste your key',
  'popup.key.optional': 'Only if your server asks for one',
  'popup.key.sentTo': 'The key and frames go only to {host}.',
  'popup.key.unencrypted': 'The key and frames travel to {host} unencrypted.',
  'popup.model.label': 'Model',
  'popup.model.name': "Type a model's name",
  'popup.model.loading': 'Fetching the list…',
  'popup.model.choose': 'Choose a model',
  'popup.model.type': 'Type a name',
  'popup.model.pick': 'Pick from the list',
  'popup.model.reload': 'Reload the list',
  'popup.model.sees': 'sees the frame',
  'popup.model.textOnly': 'text only',
  'popup.test.run': 'Test connection',
  'popup.test.stop': 'Stop the test',
  'popup.test.sees': 'Connected. It will get the frame.',
  'popup.test.textOnly': 'Connected. It reads text only.',
  'popup.level.legend': 'Written for',
  'popup.level.fan': 'Fan',
  'popup.level.newcomer': 'Newcomer',
  'popup.language.label': 'Language',
  'popup.language.hint': "For the interface, the facts and a model's take.",
  'popup.language.takeOnly':
    "Only a model's take is in this language. The facts and the interface stay in English.",
  'popup.aloud.title': 'Aloud',
  'popup.aloud.newCards': 'Read each new card aloud',
  'popup.aloud.pause': 'Pause while explaining',
  'popup.aloud.speed': 'Speed',
  'popup.aloud.try': 'Try the voice',
  'popup.aloud.sample': 'This is how a card will sound.',
  'popup.aloud.localVoice': 'Voice: {voice}, on this device.',
  'popup.aloud.onlineVoice': 'Voice: {voice}. It is online, so what it reads is sent to its maker.',
  'popup.shortcut.none': 'No shortcut',
  'popup.shortcut.change': 'Change',
  'popup.shortcut.changeInFull': 'Change the shortcut',
  'panel.versus': 'v',
  'panel.side.blue': 'Blue side',
  'panel.side.red': 'Red side',
  'panel.settings': 'Settings',
  'panel.follow': 'Follow along',
  'panel.followHint': 'Add a card as each play ends',
  'panel.aloud.switch': 'Aloud',
  'panel.aloud.read': 'Read aloud',
  'panel.aloud.stop': 'Stop reading',
  'panel.aloud.noVoice':
    "No voice for {language} is installed. Add one in your system's speech settings, then restart the browser.",
  'panel.aloud.failed': 'The browser could not speak. Try again.',
  'panel.stop': 'Stop',
  'panel.retry': 'Retry',
  'panel.askModel': 'Ask model',
  'panel.followHeld':
    'Follow along is counting on from the time that you typed. Check it against the screen, in case of a pause.',
  'panel.gameNumber': 'Game {number}',
  'panel.unsaved.failed':
    'This could not be saved, so it lasts only until the panel closes. Is the disk full?',
  'panel.unsaved.newer':
    'A newer Sidecaster stored this video. That is left as it is, so what you add lasts only until the panel closes.',
  'panel.drop.here': "Drop Riot's match and timeline to use them for this video",
  'panel.drop.noVideo': "Open the game's video first, then drop its files here",
  'panel.sync.read': 'read',
  'panel.sync.estimated': 'estimated',
  'panel.sync.typed': 'typed',
  'panel.sync.replay': 'replay',
  'panel.sync.draft': 'before the game',
  'panel.sync.none': 'no clock',
  'panel.sync.advert': 'advert',
  'panel.clock.correct': 'Correct the clock',
  'panel.clock.ask': 'The game clock on screen',
  'panel.clock.askForStrip': 'The game clock in this frame',
  'panel.clock.strip': 'The top of the captured frame, where the clock should be',
  'panel.clock.set': 'Set clock',
  'panel.clock.confirm': 'Yes, it shows {clock}',
  'panel.clock.deny': 'No, type it',
  'panel.clock.empty': 'Type the clock, like 12:34.',
  'panel.clock.ambiguous':
    'That could mean two different times. Give minutes and two digits of seconds, like 12:05.',
  'panel.clock.outOfRange':
    'No game clock shows that. Seconds run from 00 to 59, and games last under 100 minutes.',
  'panel.clock.unreadable': 'That is not a time. Type it like 12:34.',
  'panel.empty.featured': 'Watch a featured game',
  'panel.empty.ready.what': 'Ready when you are',
  'panel.empty.ready.next':
    'Press "Explain this moment" at any point in the game. You will hear nothing of what comes later.',
  'panel.empty.noVideo.what': 'No video here',
  'panel.empty.noVideo.next':
    'Open the VOD of a pro League of Legends game, then press "Explain this moment".',
  'panel.empty.unreachable.what': 'Open a pro game on YouTube',
  'panel.empty.unreachable.next':
    'Sidecaster explains pro League of Legends VODs. If one is open in this tab, refresh the page.',
  'panel.empty.unknown.what': 'Is this a pro game?',
  'panel.empty.unknown.next':
    'Press "Explain this moment" and Sidecaster will try to find it. Nothing is looked up until then.',
  'panel.empty.broken.what': "This game's data could not be read",
  'panel.empty.broken.next': 'Close the panel and try again. If that does not help, reinstall Sidecaster.',
  'panel.notice.reading.what': 'Reading the clock',
  'panel.notice.reading.next': 'A few more frames will settle it.',
  'panel.notice.loading.what': 'The video is still loading',
  'panel.notice.loading.next': 'Ask again once the picture is there.',
  'panel.notice.unconfirmed.what': 'Is this the game clock?',
  'panel.notice.unconfirmed.next':
    'It was counted on from the time that you typed. A pause or a cut since then would put it out, and the card could spoil a play.',
  'panel.notice.advert.what': 'An advert is playing',
  'panel.notice.advert.next': 'Ask again when the game is back.',
  'panel.notice.draft.what': 'The game has not started',
  'panel.notice.draft.next': 'This is the draft or a break. Ask again once the game clock is running.',
  'panel.notice.over.what': 'The game is over at this point',
  'panel.notice.over.next':
    'Seek back to any moment and ask again. If the game is still on, press the clock above to correct it.',
  'panel.notice.unrecorded.what': 'The match data stops before this moment',
  'panel.notice.unrecorded.next': "This game's timeline is truncated, so only its opening can be explained.",
  'panel.notice.broken.what': 'That moment could not be explained',
  'panel.notice.broken.next': 'Ask again. If it keeps happening, close the panel and reopen it.',
  'panel.notice.guess':
    "Leaguepedia's start link puts this at about {clock}. After a pause that is too late, so check it first.",
  'panel.notice.noFrame.what': 'The picture cannot be read',
  'panel.notice.noFrame.next':
    'Pause the video and type the game clock once. It is remembered for this video.',
  'panel.notice.noClock.what': 'No game clock on screen',
  'panel.notice.noClock.next':
    'This may be the draft, a replay or after the game. Ask again during play, or type the clock if you can see it.',
  'panel.notice.lowQuality.what': 'The clock is too small to read',
  'panel.notice.lowQuality.next': 'Raise the video quality to 720p or more and ask again, or type the clock.',
  'panel.notice.unclear.what': 'The clock is not clear in this frame',
  'panel.notice.unclear.next': 'Let the video play for a moment and ask again, or type the clock.',
  'panel.notice.break.what': 'The game clock is off screen',
  'panel.notice.break.next':
    'This looks like a pause or a break. Ask again when play resumes, or type the clock.',
  'panel.kind.pick': 'Pick',
  'panel.kind.gank': 'Gank',
  'panel.kind.skirmish': 'Skirmish',
  'panel.kind.teamfight': 'Teamfight',
  'panel.kind.ace': 'Ace',
  'panel.kind.objective': 'Objective',
  'panel.kind.siege': 'Siege',
  'panel.kind.trade': 'Trade',
  'panel.kind.lull': 'Between plays',
  'panel.kind.gap': 'No data',
  'panel.card.underWay': 'under way',
  'panel.card.frame': 'The captured frame',
  'panel.card.bounded':
    'The clock is hidden. By the scoreboard the game has got at least this far, so the last moments may be missing.',
  'panel.card.noFrame': 'No frame was used. This is from match data alone.',
  'panel.card.replay.shown': 'This is a replay. Here is the play being shown again.',
  'panel.card.replay.presumed':
    'The clock is hidden, so this looks like a replay. Here is the last big play.',
  'panel.screen.label': 'From the screen',
  'panel.screen.source': 'Read from the scoreboard, with no match data',
  'panel.screen.replay': 'This looks like a replay. The card is of the live play just before it.',
  'panel.screen.gold': 'Gold: {figures}',
  'panel.screen.turrets': 'Turrets: {figures}',
  'panel.screen.note':
    'The charts grow as you watch with the panel open. Win chance comes from the gold, kills and turrets on screen, fitted to past pro games.',
  'panel.by.record': 'From the match record',
  'panel.by.take': "The model's take",
  'panel.by.checked': 'screened for spoilers and claims about this game. Its game knowledge is not checked',
  'panel.by.checkedInEnglish':
    'its English was screened for spoilers and claims about this game. The translation and its game knowledge are not checked',
  'panel.by.retelling': 'written for an earlier Sidecaster, with a weaker check',
  'panel.by.sawFrame': 'saw the frame',
  'panel.by.noFrame': 'without the frame',
  'panel.by.writing': '{model} is writing…',
  'panel.by.loading': 'Loading {model}, {percent}%',
  'panel.by.stopped': '{model} did not finish.',
  'panel.by.nothingAdded': '{model} had nothing safe to add.',
  'panel.by.withheld':
    '{count, plural, one {# sentence could not be vouched for, and was withheld.} other {# sentences could not be vouched for, and were withheld.}}',
  'panel.ask.noSpoilers':
    'Sidecaster does not say how a game goes on or ends. Ask about this moment instead.',
  'panel.ask.label': 'Ask about this moment',
  'panel.ask.send': 'Ask',
  'panel.ask.length': '{count} of {most} characters',
  'panel.ask.tooLong':
    '{count, plural, one {# character} other {# characters}} too many. A question may have {most}.',
  'panel.copy.card': 'Copy as Markdown',
  'panel.copy.all': 'Copy these cards as Markdown',
  'panel.copy.done': 'Copied',
  'panel.copy.failed': 'Could not copy',
  'panel.copy.cut': 'not in this video',
  'panel.evidence.title': 'The evidence',
  'panel.evidence.seek': 'Watch from just before this',
  'panel.evidence.seeking': 'Finding that moment in the video…',
  'panel.evidence.cut': 'That moment is not in this video. It was cut out.',
  'panel.evidence.unsure': 'The clock could not be read there, so this may not be the right moment.',
  'panel.evidence.gone': 'The video could not be moved. Try again when it is back.',
  'panel.evidence.map': 'Map of the play and the turrets still standing',
  'panel.further.more': 'More',
  'panel.further.catchUp': 'Catch me up',
  'panel.further.nothing': 'There is nothing more to say of this moment.',
  'panel.damage.title': "Damage to {team}'s fallen",
  'panel.damage.turret': 'Turret',
  'panel.damage.baron': 'Baron',
  'panel.damage.other': 'Other',
  'panel.study.title': 'Lane by lane',
  'panel.study.lane': 'Lane',
  'panel.study.gold': 'Gold lead',
  'panel.study.farm': 'Farm',
  'panel.study.post.top': 'Top',
  'panel.study.post.jungle': 'Jungle',
  'panel.study.post.mid': 'Mid',
  'panel.study.post.bottom': 'Bottom',
  'panel.study.note': 'Gold and farm are as of the last whole minute.',
  'panel.study.follow': 'Follow a player',
  'panel.study.nobody': 'Nobody',
  'panel.champion.class.tank': 'Tank',
  'panel.champion.class.fighter': 'Fighter',
  'panel.champion.class.assassin': 'Assassin',
  'panel.champion.class.mage': 'Mage',
  'panel.champion.class.marksman': 'Marksman',
  'panel.champion.class.support': 'Support',
  'panel.champion.range.melee': 'melee',
  'panel.champion.range.ranged': 'ranged',
  'panel.champion.trait.engage': 'Starts fights.',
  'panel.champion.trait.poke': 'Hurts from afar.',
  'panel.champion.trait.pick': 'Catches lone enemies.',
  'panel.champion.trait.split': 'Pushes side lanes.',
  'panel.champion.trait.protect': 'Protects teammates.',
  'panel.champion.trait.tank': 'Soaks up damage.',
  'panel.champion.ultimate': 'Ultimate: {name}',
  'panel.timer.up': 'up',
  'panel.timer.baronBuff': 'Baron buff',
  'panel.timer.baron': 'Baron',
  'panel.timer.dragon': 'Dragon',
  'panel.timer.elder': 'Elder Dragon',
  'panel.timer.herald': 'Rift Herald',
  'panel.timer.grub': 'Void grubs',
  'panel.timer.atakhan': 'Atakhan',
  'panel.state.goldLead': 'Gold lead',
  'panel.state.winChance': 'Win chance',
  'panel.state.swing': 'win chance',
  'panel.state.even': 'Even',
  'panel.state.unknown': 'Not known',
  'panel.state.atLeast': '≥{figure}',
  'panel.state.thousands': '{thousands, number, ::.0}k',
  'panel.state.gapNote':
    'The match data has a gap at {clock}. Kills and objectives may be too low, and items, the map and the win chance may be off.',
  'panel.state.goldGapNote':
    'The match data has had no gold figures since {clock}, so gold, levels and the win chance are not known.',
  'panel.state.gold': '≈{gold} gold',
  'panel.state.turrets': '{count, plural, one {# turret} other {# turrets}}',
  'panel.state.dragons': '{count, plural, one {# dragon} other {# dragons}}',
  'panel.state.barons': '{count, plural, one {# Baron} other {# Barons}}',
  'panel.state.level': 'Lv {level}',
  'panel.state.dead': 'Dead',
  'panel.state.kda': 'Kills / deaths / assists',
  'panel.state.note':
    "Gold is estimated between Riot's minute snapshots. Win chance comes from the game so far, fitted to past pro games. Match data and icons are Riot Games'.",
  'panel.state.recordNote':
    "This game's record has no items or wards, and levels are as of the last minute. Gold and win chance are estimates from the game so far. Match data and icons are Riot Games'.",
  'panel.source.wrong': 'Wrong game?',
  'panel.source.find': 'Find match data',
  'panel.source.refuted': 'The match record does not agree with the scoreboard here, so it is not used.',
  'panel.source.wiki': 'Game found through',
  'panel.source.licence': '(CC BY-SA 3.0)',
  'panel.source.import': 'From your own files',
  'panel.source.bundle': 'Built-in match data',
  'panel.source.complete': 'Get items and wards',
  'panel.source.fetching': 'Getting items and wards…',
  'panel.source.failed': "Leaguepedia could not give this game's items and wards just now.",
  'panel.source.flawed': "Riot's files for this game have faults, so some of it may be missing.",
  'panel.finder.reason.unknown': 'Which game is this?',
  'panel.finder.reason.notPro': 'This does not look like a pro League game',
  'panel.finder.reason.unsure': 'Which game is this part?',
  'panel.finder.reason.refuted': 'The record is not of this game',
  'panel.finder.reason.wrong': 'Choose the right game',
  'panel.finder.reason.fetching': 'Getting this game',
  'panel.finder.reason.noData': 'No match data for this game',
  'panel.finder.about.unknown': 'Sidecaster does not know this video yet.',
  'panel.finder.about.notPro':
    'Nothing has been looked up. If it is one, search for it or use your own files.',
  'panel.finder.about.unsure': 'The clock has jumped or restarted, so this may be another game.',
  'panel.finder.about.refuted': "Its kills, gold or turrets differ from the scoreboard's, so it is not used.",
  'panel.finder.about.wrong': 'Your choice is remembered for this part of the video.',
  'panel.finder.about.fetching': 'The video is known, but its match data is not on this computer yet.',
  'panel.finder.about.noData': 'The game is known, but Leaguepedia lists no Riot match data for it.',
  'panel.finder.close': 'Cancel',
  'panel.finder.hide': 'Hide',
  'panel.finder.more': 'Search, or use your own files',
  'panel.finder.busy.video': 'Asking Leaguepedia about this video…',
  'panel.finder.busy.search': 'Searching Leaguepedia…',
  'panel.finder.busy.game': 'Getting the match data…',
  'panel.finder.busy.files': 'Reading your files…',
  'panel.finder.consent.title': 'Look it up on Leaguepedia?',
  'panel.finder.consent.what':
    "Sidecaster will send this video's id, a game's id, a league and year, or two team names to Leaguepedia (lol.fandom.com, run by Fandom), which also sees your IP address. It sends no cookies, and only when you ask about a game whose full match data is not on this computer.",
  'panel.finder.consent.allow': 'Allow look-ups',
  'panel.finder.consent.decline': 'Not now',
  'panel.finder.consent.undo': 'You can turn this off in the settings.',
  'panel.finder.problem.busy': 'Leaguepedia is busy',
  'panel.finder.problem.busyNext':
    'It limits how often it may be asked. Meanwhile you can choose a game that is offered, paste its id or use your own files.',
  'panel.finder.problem.unreachable': 'Leaguepedia cannot be reached',
  'panel.finder.problem.unreachableNext':
    'Check your connection. Stored games and your own files work offline.',
  'panel.finder.problem.failed': 'Leaguepedia answered with an error',
  'panel.finder.problem.failedNext': 'Try again later, or use your own files.',
  'panel.finder.problem.blocked': 'Leaguepedia turned the request away',
  'panel.finder.problem.blockedNext':
    'Its firewall refused this connection, which can happen on a VPN or a shared network.',
  'panel.finder.problem.serverError': 'Leaguepedia is having trouble',
  'panel.finder.problem.serverErrorNext': 'Its server failed. That usually passes soon.',
  'panel.finder.problem.notFound': 'Leaguepedia is not at its usual address',
  'panel.finder.problem.notFoundNext':
    'It answered "not found". If that lasts, look for an update of Sidecaster.',
  'panel.finder.problem.timeout': 'Leaguepedia did not answer in time',
  'panel.finder.problem.timeoutNext': 'It may be overloaded, or the connection slow.',
  'panel.finder.problem.damaged': "Leaguepedia's page could not be read",
  'panel.finder.problem.damagedNext': 'It is damaged, or was cut short. Try again, or use your own files.',
  'panel.finder.problem.notUploaded': "This game's data is not on Leaguepedia yet",
  'panel.finder.problem.notUploadedNext':
    'Its editors usually add it within hours of the game. If you pasted an id, check it.',
  'panel.finder.problem.otherTeams': "Leaguepedia's data is of other teams",
  'panel.finder.problem.otherTeamsNext':
    'Its schedule gives this game the id of another, so it is not used. Paste the right id, or use your own files.',
  'panel.finder.problem.noData': 'No match data was found for that game',
  'panel.finder.problem.noDataNext': "Check the game's number or id, or use your own files.",
  'panel.finder.problem.noTimeline': 'That game has no timeline',
  'panel.finder.problem.noTimelineNext':
    'A game that was rewound or remade often has none. If you have its files, use them.',
  'panel.finder.problem.input': 'That data could not be used',
  'panel.finder.input.unreadable': 'A file is not JSON, or cannot be unpacked.',
  'panel.finder.input.notRiot': 'This is neither a Riot match nor a Riot timeline.',
  'panel.finder.input.several': 'Give one game at a time: one file, or its match and its timeline.',
  'panel.finder.input.mismatch': 'The match and the timeline are of two different games.',
  'panel.finder.input.tooLarge': 'A file holds far more than a game does.',
  'panel.finder.input.otherMode': "Only classic Summoner's Rift games can be read.",
  'panel.finder.input.malformed': 'A part of it is missing or invalid.',
  'panel.finder.problem.other': 'Something went wrong',
  'panel.finder.problem.retry': 'Try again',
  'panel.finder.problem.retryIn': 'Try again in {time}',
  'panel.finder.offers.none': 'No game between those teams was found.',
  'panel.finder.offers.confirm': 'Yes, game {number}',
  'panel.finder.offers.same': 'Still the same game',
  'panel.finder.offers.anyway': 'Use that record anyway',
  'panel.finder.offers.sameNumber': 'Still game {number}',
  'panel.finder.offers.game': 'Game {number}',
  'panel.finder.offers.number': 'Game',
  'panel.finder.offers.otherNumber': 'Another game',
  'panel.finder.offers.uniform': 'Every series shows five games, however many were played.',
  'panel.finder.offers.others': 'Other meetings of these teams',
  'panel.finder.offers.othersWarning': '(may show who advanced)',
  'panel.finder.offers.noOthers': 'None is known.',
  'panel.finder.search.label': 'Search by two teams, or paste a Riot game id',
  'panel.finder.search.placeholder': 'T1 vs Gen.G 2026 game 2',
  'panel.finder.search.go': 'Find',
  'panel.finder.search.unclear':
    'Name both teams, like "FNC vs IG 2018", or paste an id like LOLTMNT03_260300.',
  'panel.finder.files.choose': 'Use your own match files',
  'panel.finder.files.hint':
    "Drop Riot's match and timeline on the panel, as .json or .json.gz. They stay on this computer.",
  'panel.finder.files.has.match': '{file} is the match. Now choose or drop its timeline.',
  'panel.finder.files.has.timeline': '{file} is the timeline. Now choose or drop its match file.',
  'panel.finder.frame.describe': 'Describe the frame alone',
  'panel.finder.frame.label': 'The frame alone',
  'panel.finder.frame.unchecked': 'Unchecked',
  'panel.finder.frame.warning':
    '{model} saw only this picture, with no match data. Nothing here has been checked, and it may be wrong.',
  'panel.finder.frame.nothing': 'The model had nothing to say about this frame.',
  'panel.finder.frame.blind':
    "{model} cannot see pictures. Choose a model that can, or give the game's data above.",
  'panel.finder.frame.needsModel': 'With no match data, a model that can see could still describe the frame.',
  'panel.finder.frame.settings': 'Choose a model',
  'panel.finder.credit': 'Schedules, VOD links and match pages come from',
  'panel.earlier.title': 'Cards of this video',
  'panel.earlier.clear': "Delete this video's cards",
  'panel.earlier.confirm': 'Delete all',
  'panel.earlier.delete': 'Delete this card',
  'panel.earlier.confirmOne': 'Delete',
  'panel.earlier.full': 'A video keeps {count} cards. Each new one now replaces the oldest.',
  'caption.dismiss': 'Dismiss the caption',
  'caption.replay': 'Replay of {clock}',
  'caption.seePanel': 'Leave full screen and ask again to see what to do.',
  'welcome.title': 'A caster for any moment of a pro game',
  'welcome.ask': 'On a League of Legends VOD, press the speech bubble in the player.',
  'welcome.learn': 'Read what just happened, why it mattered and what to watch next.',
  'welcome.trust': 'It never tells you what comes later, and needs no account or key.',
  'welcome.featured.label': 'Try it',
  'welcome.featured.game': 'FNC v IG, Worlds 2018 final',
  'welcome.recent.label': 'This season',
  'welcome.recent.hint':
    'Their match data comes from Leaguepedia. You are asked before anything is looked up.',
  'welcome.shortcut': 'Or ask from the keyboard',
  'welcome.disclaimer':
    "Sidecaster isn't endorsed by Riot Games and doesn't reflect the views or opinions of Riot Games or anyone officially involved in producing or managing Riot Games properties. Riot Games, and all associated properties are trademarks or registered trademarks of Riot Games, Inc.",
};

/** The interface's messages, which every language must have. */
export type Ui = typeof ui;

export const english: Language = {
  code: 'en',
  // British, for lists without a comma before "and".
  locale: 'en-GB',
  headlines,
  sentences,
  phrases,
  forms,
  spoken,
  glossary,
  ui,
};
