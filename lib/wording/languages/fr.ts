import type { Language } from '../language';
import type { Ui } from './en';
import { either, gloss, when } from './shorthand';

// A team is singular, and a player is "sur" a champion, which needs no gender.

/** Names in H or in Y and a vowel keep the whole word, as do tags that begin with a consonant. */
const ELIDES = /^(?:[aeiouàâéèêëîïôöœùûü]|y[^aeiouéè\d])/i;

const inflections: Language['inflections'] = {
  de: (words) =>
    ELIDES.test(words) ? `d’${words}` : `de ${words}`.replace(/^de le /, 'du ').replace(/^de les /, 'des '),
  que: (words) => (ELIDES.test(words) ? `qu’${words}` : `que ${words}`),
};

/** Messages are typed with plain spaces. This makes those before : ; ? ! % and inside « » no-break. */
const spaced = <Table extends Record<string, string>>(table: Table): Table =>
  Object.fromEntries(
    Object.entries(table).map(([key, text]) => [key, text.replace(/ (?=[;?!%»]|:(?!:))|(?<=«) /g, '\u00a0')]),
  ) as Table;

const plural = (count: string, one: string, other: string): string =>
  `{${count}, plural, one {${one}} other {${other}}}`;

/** The place of a team's own deed, which calls its jungle "sa propre" rather than name it twice. */
const OWN_PLACE = '{side, select, blue {{place_byBlue}} other {{place_byRed}}}';
const byOwner = (own: string, named: string): string =>
  `{case, select, byBlue {{owner, select, blue {${own}} other {${named}}}} byRed {{owner, select, red {${own}} other {${named}}}} other {${named}}}`;
/** Words about a player's champion, left out when the player is known only by its name. */
const pick = (player: string, words: string): string => when(`${player}_namesake`, '', words);

const NEXUS = gloss('nexus', 'le bâtiment à protéger pour rester en jeu');
const NEXUS_TURRET = gloss('nexusTurret', 'la dernière ligne de défense');
const BARON_BUFF = `buff Nashor${gloss('baronBuff', 'des soldats renforcés pour attaquer les tours')}`;
const SOUL = gloss('soul', 'un pouvoir durable, obtenu avec quatre dragons');
const QUEST = gloss('quest', 'une mission propre à chaque poste, avec sa récompense');
const SUPER_MINIONS = `super sbires${gloss('superMinions', 'des soldats bien plus coriaces')}`;
const INHIBITOR = gloss('inhibitor', 'un bâtiment dont la chute libère des soldats d’élite');
const HERALD = gloss('herald', 'un monstre qui aide à casser les tours');
const GRUBS = gloss('grub', 'de petits monstres qui aident à casser les tours');
const GANK = `gank${gloss('gank', 'une embuscade')}`;
const BOUNTY = gloss('bounty', 'de l’or en plus pour qui le tue');
const TURRET = gloss('turret', 'une défense qui garde une voie');
const TURRETS = gloss('turret', 'les défenses qui gardent chaque voie');
const GOLDS = `golds${gloss('gold', 'l’or qui sert à acheter des objets')}`;

/** A gloss must not come between "golds" and "d’avance". */
const leadOf = (verb: string, beforeGloss: string): string =>
  `{gloss, select, gold {${beforeGloss} une avance d’environ {gold_amount} ${GOLDS}} other {${verb} environ {gold_amount} golds d’avance}}`;

const KILLS_TO = '{won_kills} à {lost_number}';
const SCORE = '{ours}{theirs_against}';
const THE_FIGHT = when('isTeamfight', 'le teamfight', 'l’escarmouche');
const UNDER_WAY = either('Un combat est en cours {place}', 'Ça se bat {place}');
const HELP =
  '{helpers_count, plural, =4 {l’appui de toute l’équipe} =3 {l’appui de trois coéquipiers} other {l’aide {helpers_name_de}}}';
const DIVE = when('dive', ' sous la tour');
const ANSWER = when('answer_given', ', tandis {answer_que}');
const AND_TOOK = when('spoils_given', ' et pris {spoils}');
/** A clause about the same team shares its subject. */
const THEY = '{follows, select, sameSide {} other {{side_tag} }}';
const L = '{follows, select, nothing {L} other {l}}';
const EVEN = either(`es ${GOLDS} sont presque à égalité`, `’écart de ${GOLDS} est minime`);
const BACK = `avant le retour ${plural('dead_count', '{dead_name_de}', '{side_enemy_de}')}`;
const DUE = `${when('again', '{monster_Next}', '{monster_Capital}')} {monster_spawns} dans environ {seconds_span}`;
const LANES = `{lanes_inLane}${when('seconds_given', ' pendant environ {seconds_span}')}`;
const EDGE = `{by_number} {what, select, levels {${plural('by', 'niveau', 'niveaux')}} other {${plural('by', 'objet complet', 'objets complets')}}} d’avance`;
const AT_THIS_MINUTE = when(
  'minute_given',
  `À {minute} ${plural('minute', 'minute', 'minutes')}`,
  'À ce stade',
);
const DOER = when('player_given', '{player_withTeam}', '{side_tag}');
const MEANS =
  '{means, select, both {, avec l’ultime {player_champion_de} et l’Ignite} ultimate {, avec l’ultime {player_champion_de}} ignite {, avec l’Ignite} other {}}';
const AS_OF = 'À {at_clock},';
const FROM = when('causes_given', ', grâce à {causes}');
const CHAMPIONS = '{players_champion}';
const LOW_TOTALS = 'les totaux sont peut-être trop bas';
const TURRET_NAME =
  '{structure, select, outer {extérieure} inner {intérieure} nexus {du Nexus} other {d’inhibiteur}} {lane_short}';
const ELEMENT = when('element_given', ' {element_ofDragon}');

const headlines: Language['headlines'] = {
  deathHeadline: '{player_name} tombe',
  soloKillHeadline: either('Solo kill pour {player_name}', '{player_name} s’en charge en solo'),
  firstBloodHeadline: either('First blood pour {side_tag}', '{player_name} signe le first blood'),
  shutdownHeadline: either('Shutdown sur {player_name}', '{side_tag} stoppe {player_name}'),
  diveHeadline: 'Dive {side_tag_de} sur {player_name}',
  pickHeadline: either(
    '{player_name} se fait attraper',
    '{side_tag} cueille {player_name}',
    'Un catch pour {side_tag}',
  ),
  gankHeadline: either('Gank {player_name_de} {lane_inLane}', 'Gank réussi pour {player_name}'),

  oneForOneHeadline: either('Un pour un', 'Un kill partout', 'Échange de kills'),
  evenSoFarHeadline: either('Une mêlée indécise', 'Ça se rend coup pour coup'),
  drawHeadline: either('{kills_kills_Capital} partout', 'Un combat sanglant, sans vainqueur'),
  aheadSoFarHeadline: 'Pour l’instant, {won_number} à {lost_number} pour {side_tag}',
  aceHeadline: `{lost, plural, =0 {Ace parfait pour {side_tag}} other {${either('{side_tag} signe un ace', 'Ace pour {side_tag}')}}}`,
  fightHeadline: either(
    '{won_kills_Capital} à {lost_number} pour {side_tag}',
    `{side_tag} remporte ${THE_FIGHT}`,
    '{side_tag} signe un {won_number} pour {lost_number}',
  ),

  soulHeadline: 'L’âme du dragon pour {side_tag}',
  anotherBaronHeadline: 'Nouveau Nashor pour {side_tag}',
  inhibitorHeadline: either('Un inhibiteur pour {side_tag}', '{side_tag} ouvre la base'),
  baseTurretHeadline: either('{side_tag} perce la base', '{side_tag} enfonce la porte'),
  firstTurretHeadline: either('Première tour pour {side_tag}', '{side_tag} prend la première tour'),
  nthDragonHeadline: either(
    '{nth_ordinal_Capital} drake pour {side_tag}',
    'Un drake de plus pour {side_tag}',
  ),
  monsterHeadline: either('{prize_Capital} pour {side_tag}', '{side_tag} s’adjuge {monster}'),
  haulHeadline: `{side_tag} s’adjuge {prize}${when('more', ', et plus encore')}`,
  turretsHeadline: '{prize_Capital} pour {side_tag}',
  turretHeadline: either(
    '{side_tag} {structure, select, inner {avance {lane_inLane}} other {ouvre {lane_theLane}}}',
    `La tour ${TURRET_NAME} cède`,
  ),
  nexusReachedHeadline: '{side_tag} atteint les tours du Nexus',
  nexusHeadline: when(
    'ace',
    `Un ace, et ${when('guarded', 'plus qu’une tour du Nexus', 'le Nexus est à nu')}`,
    when(
      'guarded',
      either('{side_tag} atteint les tours du Nexus', 'Plus qu’une tour du Nexus'),
      either('{side_tag} arrive au Nexus', 'Le Nexus est à nu'),
    ),
  ),

  giveAndTakeHeadline: either('Chacun sa part', 'Coup pour coup', 'Donnant-donnant'),
  tradeHeadline: `Échange : {prize} ${when('other_given', 'contre {other}', 'de chaque côté')}`,
  prizeEachHeadline: '{prize_Capital} pour {side_tag}, {other} pour {side_enemy}',
  prizeThenFightHeadline:
    '{outcome, select, underWay {{prize_Capital}, et le combat éclate} even {{prize_Capital} pour {side_tag}, puis la mêlée} ace {{prize_Capital}, puis un ace}' +
    ` other {${either('{side_enemy} punit {side_tag}', '{side_tag} paie cher {prize}')}}}`,
  prizeThenWinHeadline: `{prize_Capital}, puis ${KILLS_TO}`,
  winThenPrizeHeadline: `${when('ace', 'Un ace', '{won_kills_Capital} à {lost_number}')}, puis {prize}`,
  prizeAndKillHeadline: '{prize_Capital} et un kill pour {side_tag}',
  costlyPrizeHeadline: '{prize_Capital} pour {side_tag}, non sans casse',
  killThenPrizeHeadline: either('Un kill, puis {prize}', '{side_tag} trouve un kill, puis {prize}'),

  openingHeadline: either('C’est parti', 'Les premiers pas'),
  soulDueHeadline: 'L’âme est en jeu',
  gapHeadline: 'Un trou dans les données',
  incompleteHeadline: 'Des données incomplètes',
  levelHeadline: `{phase, select, laning {${either('Place au farm', 'Une phase de lane calme', 'Round d’observation')}} other {${either('Rien ne les sépare', 'Une partie équilibrée', 'Statu quo')}}}`,
  leadHeadline:
    `{grip, select, firm {${either('{side_tag} a le contrôle', '{side_tag} domine largement', '{side_enemy} doit réagir')}}` +
    ` clear {${either('{side_tag} est devant', '{side_tag} a l’ascendant', 'Avantage {side_tag}')}}` +
    ` slight {${either('Léger avantage pour {side_tag}', '{side_tag} devant, mais de peu')}}` +
    ` other {${either('Tout reste ouvert', 'Une partie équilibrée')}}}`,
  baronBuffHeadline: either('{side_tag} a le buff Nashor', 'Buff Nashor en cours pour {side_tag}'),
  goldHeadline: '{side_tag} devant aux golds',
  featsHeadline: '{side_tag} décroche les Feats of Strength',
  rebuildingHeadline: 'La base {side_tag_de} se reconstruit',
  spawnHeadline: either('En attendant {monster}', '{monster_Capital} en ligne de mire'),
  questsHeadline: plural('players_count', 'Quête terminée pour {players_name}', 'Quêtes de rôle terminées'),

  gainHeadline: either('{prize_Capital} pour {side_tag}', '{side_tag} prend {prize}'),
  scoreHeadline: 'Le point sur le score',
  tightHeadline: either('Rien ne les sépare', 'Une partie équilibrée', 'Au coude à coude'),

  inPitHeadline: '{side_tag} est sur {monster}',
  setUpHeadline: either('{side_tag} prépare {monster}', '{side_tag} se rapproche {monster_de}'),
  faceOffHeadline: when(
    'monster_given',
    either('Face-à-face devant {monster}', 'Ça tourne autour {monster_de}'),
    either('Les équipes se toisent', 'Face-à-face'),
  ),
  groupedHeadline: either('{side_tag} se regroupe', '{side_tag} fait bloc'),
  laneHeadline: either('{side_tag} mène grâce à sa {post_lane}', '{post_theLane_Capital} porte {side_tag}'),
  planHeadline:
    '{side_tag} {plan, select, engage {veut forcer les combats} poke {mise sur le poke} pick {cherche le catch} split {mise sur le splitpush} other {joue autour de ses carrys}}',
};

const sentences: Language['sentences'] = {
  death: '{victim_name} est mort {place}, sans que le kill soit attribué',
  soloKill: either(
    '{killer_subject} a signé un solo kill sur {victim_name} {place}',
    '{killer_introduced} a éliminé {victim_onChampion} {place}, sans aucune aide',
  ),
  catch: '{side_tag} a attrapé {victim_onChampion} {place}, et le kill revient à {killer_name}',
  assistedKill: `{killer_introduced} a tué {victim_name} {place}, avec ${HELP}`,
  groupKill:
    '{attackers_count, plural, =2 {{attackers_name} s’y sont mis à deux pour tuer {victim_name} {place}} =3 {{attackers_name} s’y sont mis à trois pour tuer {victim_name} {place}}' +
    ' other {{side_tag} a fondu à {attackers_count_number} sur {victim_name} {place}, et {killer_name} a pris le kill}}',
  gankKill: either(
    `{killer_subject} a lancé un ${GANK} {lane_inLane} et tué {victim_name}${DIVE}, avec ${HELP}`,
    `{killer_introduced} a surgi de la jungle pour un ${GANK} {lane_inLane} et a éliminé {victim_name}${DIVE}`,
  ),
  gankAssist: either(
    `{ganker_introduced} a lancé un ${GANK} {lane_inLane}, et {killer_name} a pris le kill sur {victim_name}${DIVE}`,
    `Un ${GANK} {ganker_name_de} {lane_inLane} a permis à {killer_name} d’achever {victim_name}${DIVE}`,
  ),

  killAnswered: `{killer_name} a tué {victim_name} {place}, ${when('isRevenge', 'mais {avenger_name} a éliminé {killer_name} en retour', `et {avenger_name} ${either('a répondu en éliminant', 'a répliqué en tuant')} {avenged_name}`)}`,
  evenSoFar: `${UNDER_WAY} : {latest_justNow}, ce qui fait {kills_kills} partout pour l’instant`,
  aheadSoFar: `${UNDER_WAY} : {latest_justNow}, et {side_tag} mène pour l’instant ${KILLS_TO}`,
  fightDrawn: either(
    'Un combat {place} s’est soldé par {kills_kills} de chaque côté',
    'Le combat {place} n’a départagé personne : {kills_kills} pour chaque équipe',
  ),
  ace: `{side_tag} a ${either('balayé', 'tué')} ses cinq adversaires ${OWN_PLACE} {lost, plural, =0 {sans perdre personne} one {en ne perdant qu’un joueur} other {en perdant {lost_players}}}{star}`,
  cleanFight: `{side_tag} a ${when('isGank', `réussi un ${GANK} et tué`, either('éliminé', 'tué', 'fait tomber'))} {victims_name} ${OWN_PLACE} ${either('sans perdre personne', 'sans concéder de kill')}{star}`,
  fightTurned: `{victim_name} est tombé le premier {place}, mais {side_tag} a retourné ${THE_FIGHT} : ${KILLS_TO}`,
  fightVictims: '{side_tag} a tué {victims_name} {place}, en ne perdant {loss_name_que}',
  fightWon: `{side_tag} a remporté ${when('isTeamfight', 'un teamfight', 'une escarmouche')} ${OWN_PLACE} par ${KILLS_TO}{star_afterScore}`,

  monsterTaken: when(
    'player_given',
    either(
      '{player_name} a sécurisé {monster} pour {side_tag}',
      `{side_tag} ${either('a récupéré', 's’est offert', 'a pris')} {monster}`,
    ),
    '{side_tag} a pris {monster}',
  ),
  soulTaken: `{side_tag} a pris {monster}, son quatrième, et obtient l’âme${SOUL}`,
  nthDragon: '{player_name} a sécurisé {monster}, le {nth_ordinal} drake de la partie pour {side_tag}',
  spoilsTaken: `{side_tag} a ${either('récupéré', 'pris')} {spoils}`,
  structuresTaken:
    `${when('player_given', '{player_name}', '{side_tag}')} a ${either('fait tomber', 'abattu', 'détruit')} {spoils}` +
    '{note, select, first {, la première de la partie} lastOuter {, la dernière des trois} crowd { en s’y mettant à {crowd_number}} other {}}',

  trade: `{first}${when('isFar', either(', tandis qu’à l’autre bout de la carte,', ' ; de l’autre côté de la carte,'), ', mais ailleurs,')} {second}`,
  bothTook: '{first}, tandis {second_que}',
  bothTookToo: 'Au passage, {first}, tandis {second_que}',
  haulThenFighting: `{haul}, et un combat est en cours {place} : pour l’instant, ${when('side_given', `${KILLS_TO} pour {side_tag}`, 'égalité aux kills')}`,
  haulThenDraw: '{haul}, et le combat qui a suivi {place} s’est fini à égalité',
  haulThenAce: '{haul}, puis a balayé ses cinq adversaires {place}',
  haulThenLoss: `{haul}, mais {side_tag} a remporté le combat qui a suivi {place}, ${KILLS_TO}`,
  haulThenWin: `{haul}, puis a remporté le combat qui a éclaté {place}, ${KILLS_TO}`,
  monsterIntoWin: `{haul} et a aussitôt enchaîné sur un combat {place}, gagné ${KILLS_TO}`,
  haulThenKill: `{haul}, ${when('isGain', 'puis', 'mais ensuite')} {blow} {place}`,
  wentOn: '{side_tag} a ensuite pris {spoils}',
  stillTook: either('{side_tag} repart quand même avec {spoils}', '{side_tag} en tire tout de même {spoils}'),
  followedUp: either(
    '{side_tag} en a profité pour prendre {spoils}',
    '{side_tag} a ainsi pu prendre {spoils}',
    '{side_tag} a enchaîné avec {spoils}',
  ),
  otherPlay: `${when('isEarlier', 'Juste avant', 'Pendant ce temps')}, {summary}`,

  survivors: `Il ne reste {players_name_que} ${when('defending', 'en défense', 'en vie')} chez {side_tag}`,
  streakEnded: `La mort {player_name_de} met fin à sa série de {count_kills}${when('gold_given', ', avec une prime de {gold} golds')}`,
  killCount: '{player_name} en est à {count_kills}',
  deathCount: '{player_name} en est à {count_number} morts',
  alreadyDead: '{player_name} n’était déjà plus en vie au début de l’action',
  alreadyShort: '{side_tag} avait déjà {count_number} joueurs en moins au début de l’action',
  hadBaronBuff: `{side_tag} ${either(`pouvait compter sur le ${BARON_BUFF}`, `met à profit son ${BARON_BUFF}`)}`,
  duelEdge: `{player_name} partait avec ${EDGE} sur {over_name}`,
  teamEdge: `{side_tag} partait avec ${EDGE} au total`,
  turretCount: `{side_tag} en est à {ours_feminine} ${plural('ours', `tour${TURRET}`, `tours${TURRETS}`)} contre {theirs_feminine}`,
  turretsTied: `Cela fait {count_feminine} ${plural('count', `tour${TURRET}`, `tours${TURRETS}`)} partout`,

  withSwing: '{first}, et {swing}',
  goldStaysLevel: L + EVEN,
  goldLevelled: `${THEY}revient à égalité aux golds`,
  leadChanged: `${L}’avantage change de camp : {side_tag} mène désormais d’environ {gold_amount} golds`,
  leadTaken: THEY + either(leadOf('prend', 'prend'), `mène désormais d’environ {gold_amount} ${GOLDS}`),
  leadKept: `${THEY}mène toujours d’environ {gold_amount} ${GOLDS}`,
  leadHeld: THEY + either(`mène d’environ {gold_amount} ${GOLDS}`, leadOf('compte', 'a')),
  leadMoved:
    `{follows, select, sameSide {son avance} other {${L}’avance {side_tag_de}}}` +
    either(
      ` {how, select, shrunk {retombe} other {passe}} d’environ {before_amount} à {gold_amount} ${GOLDS}`,
      ` {how, select, shrunk {redescend} jumped {bondit} other {grimpe}} à environ {gold_amount} ${GOLDS}, contre {before_amount} avant`,
    ),

  goldLead: `{side_tag} ${leadOf('compte', 'a')}{detail}`,
  goldLevel: `L${EVEN}`,
  goldLevelDragons: `L${EVEN}, mais {side_tag} mène ${SCORE} aux drakes`,
  goldLevelKills: `L${EVEN}, ${when('side_given', `et {side_tag} mène ${SCORE} aux kills`, `avec ${SCORE} aux kills`)}`,

  takingPositions: 'Rien à signaler pour l’instant, les deux équipes se mettent en place',
  wavesOut: 'Les premières vagues de sbires sont en route, la phase de lane va commencer',
  itemCompleted: `{player_subject} a ${either('terminé', 'fini')} {item}, ${when('nth_given', 'son {nth_ordinal}', 'un')} objet majeur${gloss('majorItem', 'un gros gain de puissance')}`,
  levelSix:
    `{player_subject} ${either('a atteint le', 'est désormais')} niveau 6${gloss('levelSix', 'où la plupart des personnages débloquent leur meilleur sort')}, ` +
    when(
      'rival_given',
      'alors {rival_name_que} est encore niveau {rivalLevel}',
      'le premier gros palier de puissance',
    ),
  wardsCleared: `{side_tag} a détruit {count_feminine} wards${gloss('wards', 'des caméras cachées sur la carte')} en moins d’une minute, ce qui prépare souvent un Nashor`,

  soulHeld: `{side_tag} détient désormais l’âme du dragon${SOUL}`,
  featsWon: `{side_tag} a remporté les Feats of Strength${gloss('feats', 'une course aux premiers objectifs')}, ce qui débloque de meilleures bottes`,
  nexusTurretBack: `{side_tag} a retrouvé {which, select, both {ses deux tours} twin {son autre tour} other {une tour}} du Nexus${NEXUS_TURRET}`,
  questDone:
    `{player_subject} a terminé sa quête de {role_position}${QUEST}` +
    '{reward, select, top {, ce qui relève son niveau maximum} mid {, ce qui améliore ses bottes} bottom {, ce qui donne à ses bottes un emplacement à part} other {}}',
  questsDone: `{players_name} ont terminé leur quête de rôle${QUEST}`,
  moreNews: '{first} ; {second}',

  gapOpen: 'Les données de la partie manquent à partir de {at_clock} : impossible d’expliquer ce moment',
  totalsUnsure: 'Les totaux sont peut-être trop bas, et les golds incertains',
  gaps: `Les données de la partie ont des trous à partir de {at_clock} : ${LOW_TOTALS}`,
  gap:
    '{missing, select, gold {Les relevés de golds ont un trou : ces chiffres sont donc incertains}' +
    ` events {Les données de la partie manquent entre {at_clock} et {until_clock} : ${LOW_TOTALS}}` +
    ` other {Il manque {missing, select, kill {une mort} structure {un bâtiment détruit} other {un monstre tué}} dans les données à {at_clock} : ${LOW_TOTALS}}}`,

  nexusUndefended: `Le Nexus${NEXUS} {side_tag_de} est à nu, et {count, plural, =5 {ses cinq défenseurs sont morts} one {un de ses défenseurs est mort} other {{count_number} de ses défenseurs sont morts}}`,
  nexusExposed: `Le Nexus${NEXUS} {side_tag_de} est à nu${when('seconds_given', ' jusqu’au retour d’une de ses tours, dans environ {seconds_span}', ' : interdit de laisser {side_enemy} s’en approcher')}`,
  monsterWindow: either(
    `Attention, {side_tag} peut lancer {monster} ${BACK}`,
    '{monster_Capital} {monster_is} là, et {side_tag} a l’avantage du nombre pour tenter le coup',
  ),
  shortHanded: either(
    `{side_tag} doit faire sans {dead_name} pendant environ {seconds_span}${plural('dead_count', '', ', voire plus')}`,
    `${plural('dead_count', '{dead_name} est hors jeu', '{side_tag} a {dead_count_number} joueurs en moins')} pendant encore {seconds_span} environ`,
  ),
  siegeWindow: either(
    `Attention, {side_tag} peut attaquer {target} ${BACK}`,
    `{side_tag} peut viser {target} ${BACK}`,
  ),
  heraldInHand: `{side_tag} peut maintenant lâcher le Héraut${HERALD} sur une tour`,
  baronBuff:
    `{holders, plural, =5 {${either(`{side_tag} a environ {seconds_span} de ${BARON_BUFF} pour faire le siège`, `Il reste à {side_tag} environ {seconds_span} de ${BARON_BUFF}`)}}` +
    ` other {{holders_players_Capital} {side_tag_de} ${plural('holders', 'a', 'ont')} encore le ${BARON_BUFF}, pour environ {seconds_span}}}`,
  dragonUp: `{monster_Capital} est là : ${either('reste à voir qui prendra le bas de la carte et bougera en premier', 'guettez un mouvement vers la rivière du bas')}`,
  bounty: either(
    `{player_subject} a une prime sur la tête${BOUNTY} après {count_kills} sans mourir`,
    `{player_name} en est à {count_kills} sans mourir : un shutdown${BOUNTY} rapporterait gros`,
  ),
  elderBuff: `Tant que dure le buff ancestral${gloss('elderBuff', 'un bonus de dégâts énorme mais bref')}, {side_tag} veut le combat et {side_enemy} doit l’éviter`,
  soulPoint:
    `${plural('sides_count', '{sides_tag} n’est', 'Les deux équipes ne sont')} plus qu’à un drake de l’âme${SOUL}` +
    when(
      'seconds_given',
      ', et {seconds, plural, =0 {il est déjà là} other {le prochain arrive dans environ {seconds_span}}}',
    ),
  allLanesOpen: `Les ${SUPER_MINIONS} déferlent sur les trois lanes : {side_tag} peut entrer avec les vagues`,
  lanesOpen: either(
    `{side_enemy} doit contenir les ${SUPER_MINIONS} ${LANES}, ce qui permet à {side_tag} d’attaquer ailleurs`,
    `Les ${SUPER_MINIONS} vont pousser ${LANES} : l’occasion pour {side_tag} d’étirer la défense`,
  ),
  spawnLater: either(
    `${DUE} : c’est le gros enjeu à venir`,
    'Prochain gros enjeu : {monster}, dans environ {seconds_span}',
  ),
  spawnVision: `${DUE} : reste à voir qui posera sa vision${gloss('vision', 'de quoi surveiller la zone')} en premier dans la rivière du bas`,
  spawnShop: `${DUE} : c’est le moment de passer à la boutique et de se placer`,
  spawnRisk: `${DUE} : mourir maintenant pourrait coûter l’objectif`,
  spawnPush: `${DUE} : reste à voir qui poussera ses lanes et bougera en premier`,
  junglers: either(
    `Pour le prochain gank, surveillez les junglers${gloss('jungler', 'les joueurs qui rôdent entre les voies')}, {player_onChampion} et {rival_onChampion}`,
    `La prochaine action devrait venir de la jungle${gloss('jungler', 'la zone sauvage entre les voies')}, où {player_onChampion} affronte {rival_onChampion}`,
  ),

  tally: `{side_tag} mène ${SCORE} aux {what, select, kills {kills} turrets {tours} inhibitors {inhibiteurs détruits} dragons {drakes} other {Nashors}}`,
  tallyTied:
    '{count, plural, =0 {Aucune équipe n’a encore pris {what, select, kills {de kill} turrets {de tour} inhibitors {d’inhibiteur} dragons {de drake} other {de Nashor}}}' +
    ' other {Égalité {count}{count_against} aux {what, select, kills {kills} turrets {tours} inhibitors {inhibiteurs} dragons {drakes} other {Nashors}}}}',
  timer:
    `{monster_Capital} {seconds, plural, =0 {{monster_is} ${either('là', 'sur la carte', 'à prendre')}} ` +
    `other {${either('{monster_spawns}', '{monster_appears}')} dans environ {seconds_span}}}`,
  playerChampion: `{player_withTeam} joue {player_champion}${when('role_given', ' {role_inLane}')}`,
  playerLine: `{player_introduced} est niveau {level}, avec {kills_kills}, {deaths_feminine} ${plural('deaths', 'mort', 'morts')} et {assists_assists}`,
  playerItems: '{player_introduced} a notamment {items}',
  playerDead: '{player_introduced} est mort et attend de réapparaître',
  nobodyDead: 'Les dix joueurs sont en vie',
  firstBlood: when(
    'isTold',
    'C’est {victim_name} qui a concédé le first blood',
    '{killer_withTeam} a signé le first blood à {at_clock} en tuant {victim_name}',
  ),
  event: `À {at_clock}, {deed}${when('detail_given', ' {detail}')}`,
  earlierPlay: 'À {at_clock}, {summary}',

  justGained: 'À l’instant, {gains}',
  nthGained:
    '{side_tag} vient de prendre {what, select, kill {son {nth_ordinal} kill} other {sa {nth, plural, =1 {première} other {{nth_ordinal}}} tour}} de la partie',
  gainedEarlier: 'Dernier changement au score il y a environ {seconds_span} : {gains}',
  gainedUnseen: 'Entre {at_clock} et {until_clock}, {gains}',
  goldDrift:
    '{side_tag} a gagné environ {gold_amount} golds de plus {side_enemy_que} en à peu près {seconds_span}',
  leadWorth:
    `${AT_THIS_MINUTE}, c’est une {size, select, small {petite avance} solid {avance solide} other {grosse avance}}` +
    '{items, plural, =0 {} one {, soit environ un objet complet} other {, soit environ {items_number} objets complets}} : ' +
    'avec un tel score, les équipes pros gagnent {tenths, plural, =10 {plus de neuf} other {environ {tenths_feminine}}} fois sur dix',
  stillOpen: `${AT_THIS_MINUTE}, le score ne favorise personne : un combat ou un objectif peut tout faire basculer`,

  baronHit: `${when('wasStarted', '{side_tag} avait lancé le Nashor, qui', 'Le Nashor')} a fait plus mal à {victim_name} que n’importe quel joueur {side_enemy_de}`,
  turretHit: 'Une tour a infligé {percent} % des dégâts subis par {victim_name}',
  killTaken: `{player_name} a infligé {percent} % des dégâts${MEANS} ; {killer_name} ${either('n’a fait que prendre le kill', 'a mis le dernier coup')}`,
  killEarned: either(
    `{player_name} a infligé {percent} % des dégâts${MEANS}`,
    `{percent} % des dégâts sont signés {player_name}${MEANS}`,
  ),
  topDamage: either(
    `{player_name} a infligé le plus de dégâts aux victimes, soit {percent} % du total${MEANS}`,
    `{player_name} a infligé {percent} % des dégâts subis par les victimes côté {side_enemy}${MEANS}`,
  ),

  leadByLane: when(
    'of_given',
    either(
      `{side_tag} a environ {of_amount} golds d’avance, dont {gold_amount} viennent de {post_theLane}${FROM}`,
      `{side_tag} mène d’environ {of_amount} golds, dont {gold_amount} {post_inLane}${FROM}`,
    ),
    either(
      `Toute l’avance {side_tag_de} vient de {post_theLane}, qui mène à elle seule d’environ {gold_amount} golds${FROM}`,
      `{side_tag} doit son avance à sa {post_lane}, où l’écart est d’environ {gold_amount} golds${FROM}`,
    ),
  ),
  levelDespite: `{side_tag} a beau mener ${SCORE} aux kills, les golds sont à égalité, car {side_enemy} a {causes}`,
  farmLead: either(
    `{player_subject} domine {rival_name} au farm${gloss('farming', 'les sbires tués pour leur or')}, {ours} sbires à {theirs}`,
    `{player_introduced} a farmé${gloss('farming', 'tué pour leur or')} {ours} sbires, contre {theirs} pour {rival_name}`,
    `{rival_introduced} est derrière {player_name} au farm${gloss('farming', 'les sbires tués pour leur or')}, {theirs} contre {ours}`,
  ),
  levelLead: either(
    '{player_subject} est niveau {ours}, contre {theirs} pour {rival_name}',
    '{player_introduced} a distancé {rival_name} en niveaux, {ours} à {theirs}',
    '{player_introduced} est déjà niveau {ours}, quand {rival_name} n’est que niveau {theirs}',
  ),
  platesTaken: `{side_tag} a fait sauter {count_feminine} plaques${gloss('plate', 'le blindage des tours, qui rapporte de l’or')} {post_inLane}`,
  // These must also read well when the player had a hand in every kill.
  killShare: either(
    'Côté {player_team}, {player_name} a participé à {count} kills sur {of}',
    '{player_name} a pris part à {count} kills sur {of} pour {player_team}',
  ),

  inPit: `${AS_OF} {side_tag} est à {count_number} dans le pit, sur {monster}`,
  setUp: `${AS_OF} {side_tag} est à {count_number} autour {monster_de}, presque sans opposition`,
  faceOff:
    `${AS_OF} ${when('isEven', 'les équipes sont à {blue_number} contre {blue_number}', '{side_tag} est à {blue_number} contre {red_number} face à {side_enemy}')} ` +
    `${when('monster_given', 'près {monster_de}', '{place}')}{apart}`,
  grouped: `${AS_OF} {count_players} {side_tag_de} sont regroupés {place}`,
  splitting: `${AS_OF} {player_subject} pousse en solo {place}`,
  invading: `${AS_OF} {player_subject} ${either('est en territoire ennemi,', 'a passé la rivière et se trouve')} {place}`,
  swapped: `${AS_OF} {player_introduced}, pourtant botlaner, est {place}`,
  lurking: `${AS_OF} {player_subject} ${either('est à portée', 'rôde près')} {rival_name_de}`,
  unspent: `${AS_OF} {player_introduced} a environ {gold_amount} golds ${either('à dépenser', 'qui dorment en poche')}`,

  teamPlan:
    '{plan, select,' +
    ` engage {${either(`{side_tag} a une compo faite pour engager, avec ${CHAMPIONS}`, `Avec ${CHAMPIONS}, {side_tag} peut choisir quand lancer le combat`)}}` +
    ` poke {${either(`{side_tag} veut d’abord user {side_enemy} à distance, avec ${CHAMPIONS}`, `Avec ${CHAMPIONS}, {side_tag} peut harceler {side_enemy} de loin avant tout combat`)}}` +
    ` pick {${either(`{side_tag} a ${CHAMPIONS} pour attraper quiconque s’isole`, `Face à ${CHAMPIONS}, les joueurs {side_enemy_de} risquent gros à se promener seuls`)}}` +
    ` split {${either(`{side_tag} peut laisser ${CHAMPIONS} pousser en sidelane pendant que les autres temporisent`, `Avec ${CHAMPIONS} en sidelane, {side_tag} peut forcer {side_enemy} à se diviser`)}}` +
    ` other {{side_tag} a ${CHAMPIONS} pour garder ses carrys en vie}}`,
  lateDraft: `{side_tag} a plutôt drafté pour le late game, avec ${CHAMPIONS}, et voudrait du temps pour farmer`,
  oddPick: `{player_name} ${when('player_namesake', 'est', 'sort {player_champion},')} un pick inhabituel {role_inLane}`,
  rangeEdge: either(
    `${pick('player', 'Avec {player_champion}, ')}{player_name} a plus de portée {rival_name_que}, qui doit s’avancer${pick('rival', ' avec {rival_champion}')} pour farmer`,
    `{rival_name} se bat au corps à corps${pick('rival', ' avec {rival_champion}')} et doit farmer sous le feu {player_name_de}${pick('player', ', qui joue {player_champion}')}`,
  ),
  scalingEdge: `{rival_name} mise sur le début de partie${pick('rival', ' avec {rival_champion}')}, et {player_name} sur le late game${pick('player', ' avec {player_champion}')}`,
  matchup: `{role_inLane_Capital}, {player_name}${pick('player', ' sur {player_champion}')} ${either('affronte', 'fait face à', 'se mesure à')} {rival_name}${pick('rival', ' sur {rival_champion}')}`,
  bans: '{side_tag} a banni {champions_championName}',

  recently: 'Il y a environ {seconds_span}, {summary}',
  missed: `${when('isOne', 'À {at_clock}', 'Depuis {at_thousands, plural, =0 {le début} other {{at_clock}}}')}, {hauls}`,

  goalLesson:
    '{side_tag} joue en bleu et {side_enemy} en rouge : chaque équipe doit abattre des tours pour détruire le cœur de la base adverse, le Nexus',
  laneLesson:
    'Trois voies, les lanes, relient les deux bases : des tours les gardent, des vagues de sbires y avancent, et la jungle les sépare',
  goldLesson:
    'Les golds, l’or du jeu, viennent des sbires, des kills et des tours, et paient les objets qui renforcent un champion',
  visionLesson:
    'Une équipe ne voit que ce que voient ses unités et ses wards : avant toute grosse action, elle en pose et détruit celles d’en face',
  championLesson:
    `{player_name} ${when('player_namesake', 'est', 'joue {player_champion},')} ` +
    '{class, select, tank {un solide champion de première ligne} fighter {un combattant à courte portée} assassin {un assassin rapide} mage {un lanceur de sorts} marksman {un tireur} other {un champion de soutien}}' +
    '{trait, select, engage { qui déclenche les affrontements} poke { qui harcèle de loin} pick { qui attrape les ennemis isolés} split { qui pousse seul sur les côtés} protect { qui protège ses alliés} tank { qui encaisse les dégâts} other {}}',

  duel: '{player_name} {standing, select, level {fait à peu près jeu égal aux golds avec} ahead {a environ {gold_amount} golds d’avance sur} other {a environ {gold_amount} golds de retard sur}} {rival_name}',
  partInFight:
    'Dans l’action lancée à {at_clock}, {player_name} {kills, plural, =0 {{assists, plural, =0 {} other {a pris {assists_assists}}}}' +
    ' other {a pris {kills_kills}{assists, plural, =0 {} other { et {assists_assists}}}}}' +
    when('died', '{kills, plural, =0 {{assists, plural, =0 {} other { et }}} other {, et }}est mort') +
    when('percent_given', ', avec {percent} % des dégâts infligés aux ennemis tombés'),
  noPartInFight: 'À {at_clock}, {player_name} a fini le teamfight sans kill, ni assist, ni mort',
};

const phrases: Language['phrases'] = {
  place:
    `{area, select, base {${when('around', 'autour de', 'dans')} la base {owner_tag_de}}` +
    ` lane {${when('around', 'du côté de {lane_theLane}', '{lane_inLane}')}}` +
    ` laneEnd {${when('around', 'autour de {lane_theLane}', '{lane_inLane}')} côté {owner_tag}}` +
    ` underTurret {${when('around', 'autour de', 'sous')} la tour${TURRET} {lane_inLane}}` +
    ` dragonPit {${when('around', 'autour du', 'au')} pit du drake}` +
    ` baronPit {${when('around', 'autour du', 'au')} pit du Nashor}` +
    ` river {${when('around', 'du côté de', 'dans')} la rivière {lane, select, top {du haut} bottom {du bas} other {au mid}}}` +
    ` other {${when('around', 'du côté de', 'dans')} ${byOwner('sa propre jungle {lane_short}', 'la jungle {lane_short} {owner_tag_de}')}${gloss('jungle', 'la zone sauvage entre les voies')}}}`,
  monster:
    '{monster, select,' +
    ` baron {le Nashor${gloss('baron', 'un monstre qui renforce les troupes')}}` +
    ` elder {le dragon ancestral${gloss('elder', 'un bonus de dégâts énorme mais bref')}}` +
    ` herald {le Héraut${HERALD}}` +
    ` grub {les larves du Néant${GRUBS}}` +
    ` atakhan {Atakhan${gloss('atakhan', 'un monstre qui renforce toute l’équipe')}}` +
    ` other {${when('soul', `l’âme du dragon${ELEMENT}${SOUL}`, 'le {value_drake}')}}}`,
  grubs: plural(
    'count',
    `une larve du Néant${gloss('grub', 'un petit monstre qui aide à casser les tours')}`,
    `{count_number} larves du Néant${GRUBS}`,
  ),
  monsters:
    '{count_number} {monster, select, baron {Nashors} elder {dragons ancestraux} herald {Hérauts} grub {larves} atakhan {Atakhans} other {drakes}}',
  structure:
    `{structure, select, inhibitor {l’inhibiteur {lane_short}} other {la tour ${TURRET_NAME}}}` +
    `${when('owner_given', ' {owner_tag_de}')}{structure, select, inhibitor {${INHIBITOR}} other {${TURRET}}}`,
  nexusTurrets: `{count, plural, one {${when('isSecond', 'l’autre', 'une')} tour} =2 {les deux tours} other {{count_number} tours}} du Nexus${NEXUS_TURRET}`,
  nexusGuard: `${plural('count', 'la dernière tour', 'les tours')} du Nexus${NEXUS_TURRET}`,
  turrets: `{count_number} tours${TURRETS}${when('lane_given', ' {lane_inLane}')}`,
  inhibitors: `{count_number} inhibiteurs${gloss('inhibitor', 'des bâtiments dont la chute libère des soldats d’élite')}${when('lane_given', ' {lane_inLane}')}`,
  inhibitorBehind: `l’inhibiteur qu’elle gardait${INHIBITOR}`,
  prize:
    '{what, select, soul {l’âme} dragon {le drake} grub {des larves} elder {l’ancestral} herald {le Héraut} baron {le Nashor} atakhan {Atakhan}' +
    ' nexusTurret {{count, plural, one {une tour} =2 {les deux tours} other {{count_number} tours}} du Nexus}' +
    ` inhibitor {{count_number} ${plural('count', 'inhibiteur', 'inhibiteurs')}}` +
    ` turret {{count_feminine} ${plural('count', 'tour', 'tours')}} other {{count_kills}}}`,
  haul: '{side_tag} a pris {spoils}',
  gains: `{side_tag} a pris {prizes}${when('answer_given', ', contre {answer} pour {side_enemy}')}`,
  star: `, {case, select, afterScore {${when('all', 'tous', 'dont {kills_number}')}} other {avec ${when('all', 'les ')}{kills_kills}}} pour {player_name}`,
  blow: '{killer_name} a tué {victim_name}',
  item: when('name_given', '{value_itemName}', 'un objet'),

  tradeSummary: '{first}, tandis {second_que}',
  haulsSummary: '{hauls}',
  deathSummary: '{victim_name} est mort {place}',
  evenSummary: 'les équipes ont échangé des kills {place}',
  haulSummary: `{haul}${ANSWER}{deaths, plural, =0 {} one { au prix d’une mort} other { au prix de {deaths_number} morts}}`,
  fightSummary: `{side_tag} a gagné un combat ${OWN_PLACE} par ${KILLS_TO}${AND_TOOK}${ANSWER}`,
  killSummary: `{killer_name} a tué {victim_name}${when('solo', ' en solo')} {place}`,
  killsSummary: `{side_tag} a tué {victims_name}${when('place_given', ' {place}')}${AND_TOOK}${ANSWER}`,

  butSoul: `, mais {side_tag} détient l’âme du dragon${SOUL}`,
  butDragons: `, mais {side_tag} mène ${SCORE} aux drakes`,
  butKills: `, même si {side_tag} mène ${SCORE} aux kills`,
  andTurrets: ` et mène ${SCORE} aux tours${TURRETS}`,
  andKills: ` et mène ${SCORE} aux kills`,
  laneGap: ', et {player_name} en a environ {gold_amount} de plus {rival_name_que}',

  killDeed: when('player_given', '{player_withTeam} tue {victim_name}', '{victim_withTeam} meurt'),
  killDetail: `{place}${when('credited', when('helpers_given', ', avec l’aide {helpers_name_de}'), ', sans que le kill soit attribué')}`,
  buildingDeed: `${DOER} détruit {structure, select, nexus {une tour du Nexus} inhibitor {l’inhibiteur {lane_short}} other {la tour ${TURRET_NAME}}} {side_enemy_de}`,
  monsterDeed: `${DOER} prend {monster}`,
  monsterLeaves: '{monster_Alone} quitte la carte, faute de preneur',
  wardDeed: when(
    'player_given',
    `{player_withTeam} ${when('cleared', 'détruit', 'pose')} {ward_ward}`,
    `${when('cleared', 'Destruction', 'Pose')} {ward_ward_de}`,
  ),
  itemDeed: when(
    'player_given',
    '{player_withTeam} {act, select, buy {achète} sell {vend} use {utilise ou améliore} undoSale {annule une vente :} other {annule un achat :}} {item}',
    '{act, select, buy {Objet distribué} sell {Objet vendu} use {Objet consommé} undoSale {Vente annulée} other {Achat annulé}} : {item}',
  ),
  skillDeed: when(
    'player_given',
    `{player_withTeam} ${when('evolves', 'fait évoluer', 'améliore')} {slot, plural, =1 {son Q} =2 {son W} =3 {son E} =4 {son ultime} other {une compétence}}`,
    'Une compétence est améliorée',
  ),
  levelDeed: when('player_given', '{player_withTeam} passe niveau {level}', 'Le niveau {level} est atteint'),
  featDeed: `${when('player_given', '{player_withTeam}', 'Une équipe')} {feat, select, firstBlood {signe le first blood} multi {signe un multikill} other {conclut un ace}}`,
  formDeed: `${when('player_given', '{player_withTeam}', 'Un champion')} change de forme`,
  plateDeed: '{side_tag} fait sauter une plaque {lane_inLane}',
  soulDeed: when(
    'side_given',
    `{side_tag} obtient l’âme du dragon${ELEMENT}`,
    `L’âme en jeu est ${when('element_given', 'celle du dragon {element_ofDragon}', 'révélée')}`,
  ),
  gameDeed:
    '{what, select, feats {La course aux Feats of Strength avance} bountiesStart {Les primes d’objectif vont commencer} bountiesEnd {Les primes d’objectif prennent fin}' +
    ' pause {La partie est en pause} begin {La partie commence} resume {La partie reprend} other {La partie se termine}}',

  countCause:
    '{what, select, kill {{count_kills}} minion {{count_number} sbire} plate {{count_feminine} plaque} other {{count_feminine} tour}}' +
    `{what, select, kill {} other {${plural('count', '', 's')}}}${when('isMore', ' de plus')}{what, select, kill { dans ce duel} other {}}`,
  farmCause: 'un farm de {ours} contre {theirs}',
  straggler: `, tandis {player_introduced_que}${when('hasTeleport', ', qui joue Téléportation,')} est {place}`,
};

const forms: Language['forms'] = {
  sentence: '{value}.',

  withTeam: '{value_name} {value_team_de}',
  introduced: '{audience, select, newcomer {{value_withTeam}} other {{value_name}}}',
  onChampion: `{audience, select, newcomer {{value_withTeam}} other {{value_name}${when('value_namesake', '', ' sur {value_champion}')}}}`,
  // The same, straight before its verb.
  subject: `{audience, select, newcomer {{value_withTeam}} other {{value_name}${when('value_namesake', '', ', sur {value_champion},')}}}`,
  justNow: '{killer_name} vient de tuer {victim_name}',

  number:
    '{value, plural, =0 {zéro} =1 {un} =2 {deux} =3 {trois} =4 {quatre} =5 {cinq} =6 {six} =7 {sept} =8 {huit} =9 {neuf} =10 {dix} =11 {onze} =12 {douze} other {#}}',
  feminine: '{value, plural, =1 {une} other {{value_number}}}',
  kills: `{value_number} ${plural('value', 'kill', 'kills')}`,
  assists: `{value_feminine} ${plural('value', 'assist', 'assists')}`,
  players: `{value_number} ${plural('value', 'joueur', 'joueurs')}`,
  ordinal:
    '{value, plural, =1 {premier} =2 {deuxième} =3 {troisième} =4 {quatrième} =5 {cinquième} =6 {sixième} =7 {septième} =8 {huitième} other {#e}}',
  amount: '{value_thousands, plural, =0 {{value}} other {{value, number, ::scale/0.001}k}}',
  span:
    '{value, plural, =60 {une minute} =90 {une minute trente} =150 {deux minutes trente} =210 {trois minutes trente}' +
    ` other {{value_minutes, plural, =0 {{value} secondes} other {{value_minutes_feminine} ${plural('value_minutes', 'minute', 'minutes')}}}}}`,
  against: '-{value}',
  clock: '{value_digits}',

  short: '{value, select, top {top} mid {mid} other {bot}}',
  lane: '{value, select, top {toplane} mid {midlane} jungle {jungle} other {botlane}}',
  theLane: 'la {value_lane}',
  inLane: 'en {value, select, support {support} other {{value_lane}}}',
  position:
    '{value, select, top {toplaner} mid {midlaner} jungle {jungler} support {support} other {botlaner}}',
  ofDragon:
    '{value, select, Infernal {infernal} Ocean {des océans} Mountain {des montagnes} Cloud {des nuages} Hextech {hextech} other {chemtech}}',
  drake: `drake${ELEMENT}${gloss('dragon', 'un dragon qui donne un bonus d’équipe durable')}`,
  Next: '{monster, select, dragon {Le prochain {value_drake}} other {{value_Capital}}}',
  Alone: '{monster, select, grub {Une larve du Néant} other {{value_Capital}}}',
  is: '{monster, select, grub {sont} other {est}}',
  spawns: '{monster, select, grub {arrivent} other {arrive}}',
  appears: '{monster, select, grub {apparaissent} other {apparaît}}',
  ward: '{value, select, stealth {une ward} control {une ward de contrôle} farsight {une ward bleue} other {une ward ou un piège}}',
};

const spoken: Language['spoken'] = {
  // Some voices read "2 500" as two numbers.
  amount: '{value}',
  against: ' à {value}',
  clock:
    '{value_clockMinutes, plural, =0 {{value_clockSeconds, plural, =1 {une seconde} one {# seconde} other {# secondes}}}' +
    ' other {{value_clockMinutes, plural, one {une minute} =21 {vingt et une minutes} =31 {trente et une minutes} =41 {quarante et une minutes} =51 {cinquante et une minutes} other {# minutes}}' +
    '{value_clockSeconds, plural, =0 {} =1 { une} other { #}}}}',
};

const meanings = {
  'tours? du Nexus': 'Les deux tours qui gardent le Nexus, la dernière ligne de défense',
  Nexus: 'Le cœur d’une base. Le détruire fait gagner la partie',
  '[Bb]uff Nashor':
    'Il renforce beaucoup les sbires proches, pendant quelques minutes ou jusqu’à la mort de son porteur',
  'Nashors?': 'Un monstre géant de la rivière du haut. Le tuer donne un buff qui renforce les sbires',
  '(?:dragon |buff )?ancestral|dragons ancestraux':
    'Un dragon tardif, qui donne un bonus énorme mais bref en combat',
  'âme(?: du dragon)?': 'Un pouvoir durable pour la première équipe qui prend quatre drakes',
  '[Dd]rakes?': 'Un dragon de la rivière du bas. Chacun donne un bonus durable à son équipe',
  'Hérauts?': 'Un monstre de la rivière du haut, qui aide ses vainqueurs à casser les tours',
  'larves?(?: du Néant)?':
    'De petits monstres de la rivière du haut, qui aident leurs vainqueurs à casser les tours',
  Atakhan: 'Un monstre qui renforce toute l’équipe qui le tue',
  'inhibiteurs?':
    'Un bâtiment de la base. Tant qu’il est détruit, l’autre équipe a des super sbires sur cette voie',
  'super sbires': 'Des sbires bien plus coriaces, envoyés sur une voie dont l’inhibiteur est tombé',
  'tours?(?: d’inhibiteur)?': 'Une défense qui garde une voie',
  'plaques?': 'Le blindage d’une tour, qui rapporte de l’or quand il saute',
  '[Gg]ank': 'Une embuscade sur une voie, en général menée par le jungler',
  'junglers?': 'Le joueur qui rôde entre les voies, tue des monstres et tend des embuscades',
  'farm(?:é|er)?': 'Les sbires et les monstres tués pour leur or',
  'wards?|vision': 'Les wards sont des balises cachées qui révèlent à leur équipe une partie de la carte',
  'prime|[Ss]hutdown': 'De l’or en plus pour qui tue un joueur en pleine série de kills',
  ultime: 'La compétence la plus puissante d’un champion, débloquée au niveau 6',
  Téléportation: 'Un sort qui transporte un joueur à travers la carte, avec quelques minutes de recharge',
  Ignite: 'Embrasement, un sort qui brûle un ennemi et réduit ses soins',
  '[Ff]irst blood': 'Le premier kill de la partie',
  '[Aa]ce': 'Les cinq joueurs d’une équipe sont morts en même temps',
  pit: 'La fosse où apparaît un grand monstre, dans la rivière',
};

const ui: Ui = {
  'extension.description':
    'Un commentaire sans spoiler pour chaque moment d’une VOD pro de League of Legends sur YouTube.',
  explain: 'Expliquer l’action',
  'player.refresh': 'Sidecaster a été mis à jour. Actualisez la page pour l’utiliser.',
  'failure.wait': 'Patientez {time}, puis réessayez.',
  'failure.missingModel.what': 'Aucun modèle n’est choisi.',
  'failure.missingModel.next': 'Choisissez-en un dans les paramètres.',
  'failure.badAddress.what': 'L’adresse du serveur est absente ou non valide.',
  'failure.badAddress.next': 'Saisissez-en une dans les paramètres, par exemple localhost:8080.',
  'failure.missingKey.what': 'Aucune clé API n’est enregistrée pour cette adresse.',
  'failure.missingKey.next': 'Collez votre clé dans les paramètres.',
  'failure.missingPermission.what': 'Sidecaster n’est pas autorisé à contacter ce fournisseur.',
  'failure.missingPermission.next': 'Cliquez sur « Autoriser » dans les paramètres.',
  'failure.badKey.what': 'Le fournisseur a refusé votre clé API.',
  'failure.badKey.next':
    'Recopiez la clé en entier ou créez-en une autre, puis collez-la dans les paramètres.',
  'failure.forbidden.what': 'Le fournisseur n’autorise pas cette requête depuis votre compte.',
  'failure.forbidden.next': 'Vérifiez les accès et la région de votre compte, ou changez de modèle.',
  'failure.originRefused.what': 'Le serveur refuse les requêtes des extensions de navigateur.',
  'failure.originRefused.next':
    'Ajoutez l’extension à ses origines autorisées. Pour Ollama, définissez OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* et redémarrez-le.',
  'failure.quotaSpent.what': 'Votre quota ou votre crédit chez ce fournisseur est épuisé.',
  'failure.quotaSpent.next':
    'Ajoutez du crédit, attendez le renouvellement du quota ou changez de fournisseur.',
  'failure.rateLimited.what': 'Le fournisseur limite la fréquence de vos requêtes.',
  'failure.rateLimited.next': 'Patientez un peu, puis réessayez.',
  'failure.unknownModel.what': 'Le fournisseur ne connaît pas ce modèle.',
  'failure.unknownModel.next':
    'Il est peut-être mal orthographié ou retiré. Choisissez-en un dans la liste des paramètres.',
  'failure.rejected.what': 'Le modèle a rejeté la requête.',
  'failure.rejected.next': 'Choisissez un autre modèle de chat dans les paramètres.',
  'failure.providerDown.what': 'Le fournisseur est surchargé ou rencontre un problème.',
  'failure.providerDown.next': 'Réessayez dans un instant.',
  'failure.unreachable.what': 'Le fournisseur est injoignable.',
  'failure.unreachable.next': 'Vérifiez votre connexion Internet, puis réessayez.',
  'failure.serverUnreachable.what': 'Rien ne répond à l’adresse du serveur.',
  'failure.serverUnreachable.next':
    'Vérifiez que le serveur tourne sur ce port, qu’il autorise CORS et que le navigateur permet l’accès au réseau local.',
  'failure.redirected.what': 'Cette adresse redirige ailleurs, et Sidecaster ne suit pas les redirections.',
  'failure.redirected.next':
    'Saisissez l’adresse finale du serveur dans les paramètres ; elle commence peut-être par https.',
  'failure.notAnApi.what': 'Cette adresse répond, mais ce n’est pas une API de modèle.',
  'failure.notAnApi.next': 'Vérifiez l’adresse dans les paramètres. Elle se termine en général par /v1.',
  'failure.stalled.what': 'Le modèle ne répond plus.',
  'failure.stalled.next': 'Réessayez ou choisissez un modèle plus rapide.',
  'failure.interrupted.what': 'La réponse s’est interrompue avant la fin.',
  'failure.interrupted.next': 'Réessayez. Si le problème persiste, changez de modèle.',
  'failure.emptyAnswer.what': 'Le modèle n’a rien répondu.',
  'failure.emptyAnswer.next': 'Il a peut-être épuisé son budget à raisonner. Réessayez ou changez de modèle.',
  'failure.refusal.what': 'Le modèle a refusé de répondre.',
  'failure.refusal.next': 'Essayez un autre moment ou un autre modèle.',
  'failure.noWebGpu.what':
    'WebGPU, requis par la plupart des modèles locaux, est inutilisable dans ce navigateur.',
  'failure.noWebGpu.next':
    'Activez l’accélération graphique, ou choisissez un modèle pour processeur ou un fournisseur comme Ollama.',
  'failure.beyondBrowser.what': 'Ce navigateur n’offre pas tout ce dont le modèle a besoin.',
  'failure.beyondBrowser.next':
    'Choisissez un autre modèle dans les paramètres, ou essayez la dernière version de Chrome.',
  'failure.downloadFailed.what': 'Impossible de télécharger le modèle.',
  'failure.downloadFailed.next': 'Vérifiez votre connexion Internet, puis réessayez.',
  'failure.storageFull.what': 'L’espace disque est insuffisant pour ce modèle.',
  'failure.storageFull.next':
    'Libérez de l’espace, supprimez un modèle stocké dans les paramètres ou choisissez-en un plus petit.',
  'failure.gpuLost.what': 'La carte graphique a déchargé le modèle, sans doute par manque de mémoire.',
  'failure.gpuLost.next': 'Réessayez pour le recharger, ou choisissez un modèle plus petit.',
  'failure.outOfMemory.what': 'La mémoire est insuffisante pour ce modèle.',
  'failure.outOfMemory.next': 'Fermez d’autres programmes et réessayez, ou choisissez un modèle plus petit.',
  'failure.localFailure.what': 'Le modèle local a échoué.',
  'failure.localFailure.next': 'Réessayez pour le recharger, ou changez de modèle.',
  'failure.unexpected.what': 'Un problème est survenu avec le modèle.',
  'failure.unexpected.next': 'Réessayez. Si le problème persiste, fermez le panneau et rouvrez-le.',
  'model.narratorMeanwhile': 'Tant que vous n’en choisissez pas, seuls les faits s’affichent.',
  'local.downloading': 'Téléchargement de {model}',
  'local.loading': 'Chargement de {model}',
  'local.keepPanelOpen': 'Fermer le panneau le met en pause.',
  'local.cancel': 'Annuler',
  'local.smaller': '{model} demande moins de mémoire.',
  'popup.data.title': 'Parties et historique',
  'popup.data.lookUps': 'Chercher les parties inconnues sur Leaguepedia',
  'popup.data.lookUpsHint':
    'À votre demande, l’ID d’une vidéo ou d’une partie, une ligue et une année, ou deux noms d’équipe sont envoyés à lol.fandom.com.',
  'popup.data.stored': 'Parties stockées',
  'popup.data.none':
    'Aucune pour l’instant. Les parties récupérées ou importées s’affichent ici et restent disponibles hors ligne.',
  'popup.data.wiki': 'Leaguepedia',
  'popup.data.import': 'Vos fichiers',
  'popup.data.remove': 'Retirer {name}',
  'popup.data.watched': 'Historique',
  'popup.data.noHistory': 'Aucune vidéo n’a de fiche.',
  'popup.data.untitled': 'Vidéo {id}',
  'popup.data.history': 'Les fiches des {videos} dernières vidéos sont conservées, {cards} par vidéo.',
  'popup.data.clear': 'Vider l’historique',
  'popup.data.confirm': 'Effacer les fiches',
  'popup.data.confirmOne': 'Retirer',
  'popup.data.failed': 'Le stockage du navigateur est inaccessible.',
  'popup.openPanel': 'Panneau',
  'popup.noPanel': 'Ce navigateur n’a pas ouvert le panneau latéral. Passez par son propre menu.',
  'popup.unsaved':
    'Modification non enregistrée. Le disque est peut-être plein, ou les paramètres viennent d’un Sidecaster plus récent.',
  'popup.engine.legend': 'Commenté par',
  'popup.engine.narrator': 'Narrateur',
  'popup.engine.local': 'En local',
  'popup.engine.remote': 'Fournisseur',
  'popup.narrator.title': 'Instantané, privé et gratuit',
  'popup.narrator.about':
    'Il écrit d’après les données de la partie, sans clé ni téléchargement. Un modèle peut y ajouter son analyse.',
  'popup.local.checking': 'Examen de cet ordinateur…',
  'popup.local.noStorage':
    'Le navigateur ne laisse pas Sidecaster stocker de modèles. Libérez de l’espace disque ou autorisez les données de site.',
  'popup.local.gpu.f16': 'WebGPU, 16 bits',
  'popup.local.gpu.f32': 'WebGPU, 32 bits seuls',
  'popup.local.gpu.software': 'Pas de carte graphique',
  'popup.local.gpu.none': 'Pas de WebGPU',
  'popup.local.free': '{size} libres',
  'popup.local.choose':
    'Privé et gratuit. Un téléchargement depuis Hugging Face, puis tout fonctionne hors ligne.',
  'popup.local.recommended': 'Devrait passer',
  'popup.local.download': 'Environ {size} à télécharger',
  'popup.local.stored': '{size} stockés',
  'popup.local.partial': '{size} stockés sur {whole}',
  'popup.local.memory': '{size} de mémoire',
  'popup.local.sees': 'Voit l’image',
  'popup.local.textOnly': 'Texte seul',
  'popup.local.small.gpu': 'Petit. Lors de notre test, un modèle de cette taille a dégradé la fiche.',
  'popup.local.small.cpu': 'Petit, et lent sur le processeur. La fiche est meilleure sans lui.',
  'popup.local.noWebGpu': 'Nécessite WebGPU.',
  'popup.local.beyondBrowser': 'Ne fonctionne pas dans ce navigateur. Essayez le dernier Chrome.',
  'popup.local.short': 'Il manque {size} d’espace disque.',
  'popup.local.action.download': 'Télécharger',
  'popup.local.action.resume': 'Reprendre',
  'popup.local.action.use': 'Utiliser',
  'popup.local.inUse': 'Actif',
  'popup.local.delete': 'Supprimer {model}',
  'popup.local.more': plural('count', '# autre modèle', '# autres modèles'),
  'popup.local.test.run': 'Tester ce modèle',
  'popup.local.test.running': 'Chargement, puis explication d’une action type. Gardez cette fenêtre ouverte.',
  'popup.local.test.load': 'Chargement',
  'popup.local.test.firstToken': 'Premier mot',
  'popup.local.test.speed': 'Tokens/s',
  'popup.local.test.seconds': '{seconds} s',
  'popup.local.test.passed': 'Phrases validées par le filtre : {passed} sur {written}',
  'popup.provider.label': 'Service',
  'popup.provider.openai': 'OpenAI',
  'popup.provider.anthropic': 'Anthropic',
  'popup.provider.gemini': 'Google Gemini',
  'popup.provider.openrouter': 'OpenRouter',
  'popup.provider.ollama': 'Ollama',
  'popup.provider.lmstudio': 'LM Studio',
  'popup.provider.llamacpp': 'llama.cpp',
  'popup.provider.custom': 'Autre',
  'popup.address.label': 'Adresse',
  'popup.address.hint':
    'Saisissez l’adresse d’un serveur compatible OpenAI, comme localhost:8000 ou api.example.com/v1.',
  'popup.access.needed': 'Sidecaster a besoin de votre autorisation pour contacter {host}.',
  'popup.access.allow': 'Autoriser',
  'popup.key.label': 'Clé API',
  'popup.key.get': 'Créer une clé',
  'popup.key.remove': 'Retirer',
  'popup.key.old': 'Une clé pour {address} est encore enregistrée.',
  'popup.key.saved': 'Enregistrée. Collez pour remplacer',
  'popup.key.required': 'Collez votre clé',
  'popup.key.optional': 'Si votre serveur en demande une',
  'popup.key.sentTo': 'La clé et les images ne sont envoyées qu’à {host}.',
  'popup.key.unencrypted': 'La clé et les images sont envoyées à {host} sans chiffrement.',
  'popup.model.label': 'Modèle',
  'popup.model.name': 'Nom du modèle',
  'popup.model.loading': 'Chargement de la liste…',
  'popup.model.choose': 'Choisir un modèle',
  'popup.model.type': 'Saisir un nom',
  'popup.model.pick': 'Voir la liste',
  'popup.model.reload': 'Actualiser la liste',
  'popup.model.sees': 'voit l’image',
  'popup.model.textOnly': 'texte seul',
  'popup.test.run': 'Tester la connexion',
  'popup.test.stop': 'Arrêter le test',
  'popup.test.sees': 'Connecté. Il recevra l’image.',
  'popup.test.textOnly': 'Connecté. Il ne lit que le texte.',
  'popup.level.legend': 'Écrit pour',
  'popup.level.fan': 'Fan',
  'popup.level.newcomer': 'Débutant',
  'popup.language.label': 'Langue',
  'popup.language.hint': 'Pour l’interface, les faits et l’analyse du modèle.',
  'popup.language.takeOnly':
    'Seule l’analyse du modèle est dans cette langue. Les faits et l’interface restent en anglais.',
  'popup.aloud.title': 'Voix',
  'popup.aloud.newCards': 'Lire chaque nouvelle fiche',
  'popup.aloud.pause': 'Pause pendant l’explication',
  'popup.aloud.speed': 'Vitesse',
  'popup.aloud.try': 'Tester la voix',
  'popup.aloud.sample': 'Voici comment une fiche sera lue.',
  'popup.aloud.localVoice': 'Voix : {voice}, sur cet appareil.',
  'popup.aloud.onlineVoice': 'Voix : {voice}. Elle est en ligne : le texte lu est envoyé à son éditeur.',
  'popup.shortcut.none': 'Aucun raccourci',
  'popup.shortcut.change': 'Modifier',
  'popup.shortcut.changeInFull': 'Modifier le raccourci',
  'panel.versus': 'vs',
  'panel.side.blue': 'Côté bleu',
  'panel.side.red': 'Côté rouge',
  'panel.settings': 'Paramètres',
  'panel.follow': 'Suivi auto',
  'panel.followHint': 'Ajouter une fiche à la fin de chaque action',
  'panel.aloud.switch': 'Voix',
  'panel.aloud.read': 'Écouter',
  'panel.aloud.stop': 'Couper la voix',
  'panel.aloud.noVoice':
    'Aucune voix n’est installée pour cette langue ({language}). Ajoutez-en une dans les paramètres vocaux du système, puis redémarrez le navigateur.',
  'panel.aloud.failed': 'Le navigateur n’a pas pu lire le texte. Réessayez.',
  'panel.stop': 'Stop',
  'panel.retry': 'Réessayer',
  'panel.askModel': 'Analyser',
  'panel.followHeld':
    'Le suivi auto compte à partir du temps que vous avez saisi. Comparez-le à l’écran, en cas de pause.',
  'panel.gameNumber': 'Partie {number}',
  'panel.unsaved.failed':
    'Enregistrement impossible : ceci sera perdu à la fermeture du panneau. Le disque est-il plein ?',
  'panel.unsaved.newer':
    'Un Sidecaster plus récent a enregistré cette vidéo. Ses données restent intactes, et vos ajouts seront perdus à la fermeture du panneau.',
  'panel.drop.here': 'Déposez le match et la timeline de Riot pour les utiliser avec cette vidéo',
  'panel.drop.noVideo': 'Ouvrez d’abord la vidéo de la partie, puis déposez ses fichiers ici',
  'panel.sync.read': 'lu',
  'panel.sync.estimated': 'estimé',
  'panel.sync.typed': 'saisi',
  'panel.sync.replay': 'replay',
  'panel.sync.draft': 'avant-match',
  'panel.sync.none': 'sans chrono',
  'panel.sync.advert': 'pub',
  'panel.clock.correct': 'Corriger le chrono',
  'panel.clock.ask': 'Le chrono affiché à l’écran',
  'panel.clock.askForStrip': 'Le chrono sur cette image',
  'panel.clock.strip': 'Le haut de l’image capturée, où devrait se trouver le chrono',
  'panel.clock.set': 'Valider',
  'panel.clock.confirm': 'Oui, c’est {clock}',
  'panel.clock.deny': 'Non, corriger',
  'panel.clock.empty': 'Saisissez le chrono, par exemple 12:34.',
  'panel.clock.ambiguous':
    'Ce temps est ambigu. Indiquez les minutes, puis les secondes sur deux chiffres, comme 12:05.',
  'panel.clock.outOfRange':
    'Aucun chrono n’affiche cela. Les secondes vont de 00 à 59, et une partie dure moins de 100 minutes.',
  'panel.clock.unreadable': 'Ce n’est pas un temps. Utilisez le format 12:34.',
  'panel.empty.featured': 'Voir une partie à la une',
  'panel.empty.ready.what': 'Quand vous voulez',
  'panel.empty.ready.next':
    'Cliquez sur « Expliquer l’action » à tout moment de la partie. Rien de la suite ne vous sera dévoilé.',
  'panel.empty.noVideo.what': 'Pas de vidéo ici',
  'panel.empty.noVideo.next':
    'Ouvrez la VOD d’une partie pro de League of Legends, puis cliquez sur « Expliquer l’action ».',
  'panel.empty.unreachable.what': 'Ouvrez une partie pro sur YouTube',
  'panel.empty.unreachable.next':
    'Sidecaster explique les VOD pros de League of Legends. Si cet onglet en affiche une, actualisez la page.',
  'panel.empty.unknown.what': 'Est-ce une partie pro ?',
  'panel.empty.unknown.next':
    'Cliquez sur « Expliquer l’action » et Sidecaster tentera de la trouver. Aucune recherche n’est faite avant.',
  'panel.empty.broken.what': 'Les données de cette partie sont illisibles',
  'panel.empty.broken.next': 'Fermez le panneau et réessayez. Si cela ne suffit pas, réinstallez Sidecaster.',
  'panel.notice.reading.what': 'Lecture du chrono',
  'panel.notice.reading.next': 'Encore quelques images et ce sera bon.',
  'panel.notice.loading.what': 'La vidéo charge encore',
  'panel.notice.loading.next': 'Réessayez quand l’image sera là.',
  'panel.notice.unconfirmed.what': 'Est-ce le bon chrono ?',
  'panel.notice.unconfirmed.next':
    'Il est calculé à partir du temps que vous avez saisi. En cas de pause ou de coupure, il est faux, et la fiche pourrait dévoiler une action.',
  'panel.notice.advert.what': 'Une publicité est en cours',
  'panel.notice.advert.next': 'Réessayez au retour de la partie.',
  'panel.notice.draft.what': 'La partie n’a pas commencé',
  'panel.notice.draft.next': 'C’est la draft ou une pause. Réessayez quand le chrono tournera.',
  'panel.notice.over.what': 'À ce stade, la partie est terminée',
  'panel.notice.over.next':
    'Revenez en arrière et réessayez. Si la partie est toujours en cours, cliquez sur le chrono ci-dessus pour le corriger.',
  'panel.notice.unrecorded.what': 'Les données s’arrêtent avant ce moment',
  'panel.notice.unrecorded.next':
    'La timeline de cette partie est tronquée : seul son début peut être expliqué.',
  'panel.notice.broken.what': 'Impossible d’expliquer ce moment',
  'panel.notice.broken.next': 'Réessayez. Si le problème persiste, fermez le panneau et rouvrez-le.',
  'panel.notice.guess':
    'D’après le lien de début de Leaguepedia, on en est à environ {clock}. Une pause fausserait ce temps : vérifiez d’abord.',
  'panel.notice.noFrame.what': 'Impossible de lire l’image',
  'panel.notice.noFrame.next':
    'Mettez la vidéo en pause et saisissez le chrono une fois. Il sera retenu pour cette vidéo.',
  'panel.notice.noClock.what': 'Pas de chrono à l’écran',
  'panel.notice.noClock.next':
    'C’est peut-être la draft, un replay ou l’après-match. Réessayez en cours de jeu, ou saisissez le chrono si vous le voyez.',
  'panel.notice.lowQuality.what': 'Le chrono est trop petit pour être lu',
  'panel.notice.lowQuality.next': 'Passez la vidéo en 720p ou plus et réessayez, ou saisissez le chrono.',
  'panel.notice.unclear.what': 'Le chrono n’est pas net sur cette image',
  'panel.notice.unclear.next': 'Laissez tourner la vidéo un instant et réessayez, ou saisissez le chrono.',
  'panel.notice.break.what': 'Le chrono n’est plus à l’écran',
  'panel.notice.break.next': 'Cela ressemble à une pause. Réessayez à la reprise, ou saisissez le chrono.',
  'panel.kind.pick': 'Catch',
  'panel.kind.gank': 'Gank',
  'panel.kind.skirmish': 'Escarmouche',
  'panel.kind.teamfight': 'Teamfight',
  'panel.kind.ace': 'Ace',
  'panel.kind.objective': 'Objectif',
  'panel.kind.siege': 'Siège',
  'panel.kind.trade': 'Échange',
  'panel.kind.lull': 'Temps calme',
  'panel.kind.gap': 'Sans données',
  'panel.card.underWay': 'en cours',
  'panel.card.frame': 'L’image capturée',
  'panel.card.bounded':
    'Le chrono est masqué. D’après le score, la partie en est au moins là : les derniers instants peuvent manquer.',
  'panel.card.noFrame': 'Aucune image utilisée : tout vient des données de la partie.',
  'panel.card.replay.shown': 'C’est un replay. Voici l’action rediffusée.',
  'panel.card.replay.presumed':
    'Le chrono est masqué, c’est sans doute un replay. Voici la dernière grosse action.',
  'panel.screen.label': 'D’après l’écran',
  'panel.screen.source': 'Lu sur le tableau des scores, sans données de partie',
  'panel.screen.replay': 'Cela ressemble à un replay. La fiche porte sur le direct juste avant.',
  'panel.screen.gold': 'Golds : {figures}',
  'panel.screen.turrets': 'Tours : {figures}',
  'panel.screen.note':
    'Les courbes se complètent tant que vous regardez, panneau ouvert. Les chances de victoire viennent des golds, des kills et des tours à l’écran, d’après d’anciennes parties pros.',
  'panel.by.record': 'D’après les données',
  'panel.by.take': 'L’analyse du modèle',
  'panel.by.checked':
    'spoilers et affirmations sur cette partie filtrés. Ses connaissances du jeu ne sont pas vérifiées',
  'panel.by.checkedInEnglish':
    'spoilers et affirmations sur cette partie filtrés dans son texte anglais. La traduction et ses connaissances du jeu ne sont pas vérifiées',
  'panel.by.retelling': 'écrit pour un ancien Sidecaster, avec un filtre moins strict',
  'panel.by.sawFrame': 'a vu l’image',
  'panel.by.noFrame': 'sans l’image',
  'panel.by.writing': '{model} écrit…',
  'panel.by.loading': 'Chargement de {model}, {percent} %',
  'panel.by.stopped': '{model} n’a pas terminé.',
  'panel.by.nothingAdded': '{model} n’avait rien de sûr à ajouter.',
  'panel.by.withheld': plural(
    'count',
    '# phrase invérifiable a été écartée.',
    '# phrases invérifiables ont été écartées.',
  ),
  'panel.ask.noSpoilers':
    'Sidecaster ne révèle ni la suite ni l’issue d’une partie. Posez plutôt une question sur ce moment.',
  'panel.ask.label': 'Une question sur ce moment',
  'panel.ask.send': 'Envoyer',
  'panel.ask.length': 'Caractères : {count} sur {most}',
  'panel.ask.tooLong': `${plural('count', '# caractère', '# caractères')} de trop. La limite est de {most}.`,
  'panel.copy.card': 'Copier en Markdown',
  'panel.copy.all': 'Copier ces fiches en Markdown',
  'panel.copy.done': 'Copié',
  'panel.copy.failed': 'Copie impossible',
  'panel.copy.cut': 'absent de cette vidéo',
  'panel.evidence.title': 'Le détail',
  'panel.evidence.seek': 'Revoir depuis juste avant',
  'panel.evidence.seeking': 'Recherche du moment dans la vidéo…',
  'panel.evidence.cut': 'Ce moment n’est pas dans la vidéo. Il a été coupé.',
  'panel.evidence.unsure': 'Le chrono y était illisible : ce n’est peut-être pas le bon moment.',
  'panel.evidence.gone': 'Impossible de se déplacer dans la vidéo. Réessayez dès qu’elle revient.',
  'panel.evidence.map': 'Carte de l’action et des tours encore debout',
  'panel.further.more': 'Plus',
  'panel.further.catchUp': 'Récap',
  'panel.further.nothing': 'Il n’y a rien à ajouter sur ce moment.',
  'panel.damage.title': 'Dégâts aux victimes côté {team}',
  'panel.damage.turret': 'Tour',
  'panel.damage.baron': 'Nashor',
  'panel.damage.other': 'Autre',
  'panel.study.title': 'Lane par lane',
  'panel.study.lane': 'Lane',
  'panel.study.gold': 'Écart de golds',
  'panel.study.farm': 'Farm',
  'panel.study.post.top': 'Top',
  'panel.study.post.jungle': 'Jungle',
  'panel.study.post.mid': 'Mid',
  'panel.study.post.bottom': 'Bot',
  'panel.study.note': 'Golds et farm relevés à la dernière minute pleine.',
  'panel.study.follow': 'Suivre un joueur',
  'panel.study.nobody': 'Aucun',
  'panel.champion.class.tank': 'Tank',
  'panel.champion.class.fighter': 'Combattant',
  'panel.champion.class.assassin': 'Assassin',
  'panel.champion.class.mage': 'Mage',
  'panel.champion.class.marksman': 'Tireur',
  'panel.champion.class.support': 'Support',
  'panel.champion.range.melee': 'mêlée',
  'panel.champion.range.ranged': 'à distance',
  'panel.champion.trait.engage': 'Lance les combats.',
  'panel.champion.trait.poke': 'Harcèle de loin.',
  'panel.champion.trait.pick': 'Attrape les ennemis isolés.',
  'panel.champion.trait.split': 'Pousse sur les côtés.',
  'panel.champion.trait.protect': 'Protège ses alliés.',
  'panel.champion.trait.tank': 'Encaisse les dégâts.',
  'panel.champion.ultimate': 'Ultime : {name}',
  'panel.timer.up': 'dispo',
  'panel.timer.baronBuff': 'Buff Nashor',
  'panel.timer.baron': 'Nashor',
  'panel.timer.dragon': 'Drake',
  'panel.timer.elder': 'Ancestral',
  'panel.timer.herald': 'Héraut',
  'panel.timer.grub': 'Larves',
  'panel.timer.atakhan': 'Atakhan',
  'panel.state.goldLead': 'Écart de golds',
  'panel.state.winChance': '% de victoire',
  'panel.state.swing': 'chances de victoire',
  'panel.state.even': 'Égalité',
  'panel.state.unknown': 'Inconnu',
  'panel.state.atLeast': '≥{figure}',
  'panel.state.thousands': '{thousands, number, ::.0}k',
  'panel.state.gapNote':
    'Les données ont un trou à {clock}. Les kills et les objectifs sont peut-être sous-estimés, et les objets, la carte et les chances de victoire faussés.',
  'panel.state.goldGapNote':
    'Les données n’indiquent plus les golds depuis {clock} : golds, niveaux et chances de victoire sont inconnus.',
  'panel.state.gold': '≈{gold} golds',
  'panel.state.turrets': plural('count', '# tour', '# tours'),
  'panel.state.dragons': plural('count', '# drake', '# drakes'),
  'panel.state.barons': plural('count', '# Nashor', '# Nashors'),
  'panel.state.level': 'Nv {level}',
  'panel.state.dead': 'Mort',
  'panel.state.kda': 'Kills / morts / assists',
  'panel.state.note':
    'Les golds sont estimés entre les relevés que Riot fait chaque minute. Les chances de victoire viennent de la partie jusqu’ici, d’après d’anciennes parties pros. Les données et les icônes appartiennent à Riot Games.',
  'panel.state.recordNote':
    'Les données de cette partie n’ont ni objets ni wards, et les niveaux datent de la dernière minute. Golds et chances de victoire sont estimés d’après la partie jusqu’ici. Les données et les icônes appartiennent à Riot Games.',
  'panel.source.wrong': 'Autre partie ?',
  'panel.source.find': 'Trouver la partie',
  'panel.source.refuted': 'Les données ne concordent pas avec le score affiché : elles sont ignorées.',
  'panel.source.wiki': 'Partie trouvée via',
  'panel.source.licence': '(CC BY-SA 3.0)',
  'panel.source.import': 'D’après vos fichiers',
  'panel.source.bundle': 'Données intégrées',
  'panel.source.complete': 'Charger objets et wards',
  'panel.source.fetching': 'Chargement en cours…',
  'panel.source.failed': 'Leaguepedia n’a pas pu fournir les objets et les wards pour le moment.',
  'panel.source.flawed':
    'Les fichiers Riot de cette partie ont des défauts : il peut en manquer des passages.',
  'panel.finder.reason.unknown': 'Quelle est cette partie ?',
  'panel.finder.reason.notPro': 'Cela ne ressemble pas à une partie pro de LoL',
  'panel.finder.reason.unsure': 'Quelle partie montre ce passage ?',
  'panel.finder.reason.refuted': 'Ces données sont celles d’une autre partie',
  'panel.finder.reason.wrong': 'Choisissez la bonne partie',
  'panel.finder.reason.fetching': 'Récupération de la partie',
  'panel.finder.reason.noData': 'Pas de données pour cette partie',
  'panel.finder.about.unknown': 'Sidecaster ne connaît pas encore cette vidéo.',
  'panel.finder.about.notPro':
    'Aucune recherche n’a été faite. Si c’en est une, cherchez-la ou utilisez vos fichiers.',
  'panel.finder.about.unsure': 'Le chrono a sauté ou redémarré : c’est peut-être une autre partie.',
  'panel.finder.about.refuted':
    'Leurs kills, golds ou tours diffèrent du score affiché : elles sont ignorées.',
  'panel.finder.about.wrong': 'Votre choix est retenu pour ce passage de la vidéo.',
  'panel.finder.about.fetching':
    'La vidéo est connue, mais ses données ne sont pas encore sur cet ordinateur.',
  'panel.finder.about.noData': 'La partie est connue, mais Leaguepedia n’a pas de données Riot pour elle.',
  'panel.finder.close': 'Annuler',
  'panel.finder.hide': 'Masquer',
  'panel.finder.more': 'Chercher ou utiliser vos fichiers',
  'panel.finder.busy.video': 'Recherche de la vidéo sur Leaguepedia…',
  'panel.finder.busy.search': 'Recherche sur Leaguepedia…',
  'panel.finder.busy.game': 'Récupération des données…',
  'panel.finder.busy.files': 'Lecture de vos fichiers…',
  'panel.finder.consent.title': 'Chercher sur Leaguepedia ?',
  'panel.finder.consent.what':
    'Sidecaster enverra l’ID de cette vidéo, l’ID d’une partie, une ligue et une année, ou deux noms d’équipe à Leaguepedia (lol.fandom.com, géré par Fandom), qui verra aussi votre adresse IP. Il n’envoie aucun cookie, et ne fait de requête que si vous l’interrogez sur une partie dont les données complètes ne sont pas sur cet ordinateur.',
  'panel.finder.consent.allow': 'Autoriser',
  'panel.finder.consent.decline': 'Plus tard',
  'panel.finder.consent.undo': 'Vous pouvez désactiver cela dans les paramètres.',
  'panel.finder.problem.busy': 'Leaguepedia est saturé',
  'panel.finder.problem.busyNext':
    'Le site limite la fréquence des requêtes. En attendant, choisissez une partie proposée, collez son ID ou utilisez vos fichiers.',
  'panel.finder.problem.unreachable': 'Leaguepedia est injoignable',
  'panel.finder.problem.unreachableNext':
    'Vérifiez votre connexion. Les parties stockées et vos fichiers fonctionnent hors ligne.',
  'panel.finder.problem.failed': 'Leaguepedia a renvoyé une erreur',
  'panel.finder.problem.failedNext': 'Réessayez plus tard ou utilisez vos fichiers.',
  'panel.finder.problem.blocked': 'Leaguepedia a refusé la requête',
  'panel.finder.problem.blockedNext':
    'Son pare-feu a bloqué la connexion, ce qui peut arriver avec un VPN ou un réseau partagé.',
  'panel.finder.problem.serverError': 'Leaguepedia rencontre un problème',
  'panel.finder.problem.serverErrorNext': 'Son serveur est en erreur. En général, cela ne dure pas.',
  'panel.finder.problem.notFound': 'Leaguepedia n’est pas à son adresse habituelle',
  'panel.finder.problem.notFoundNext':
    'Le site a répondu « introuvable ». Si cela dure, cherchez une mise à jour de Sidecaster.',
  'panel.finder.problem.timeout': 'Leaguepedia n’a pas répondu à temps',
  'panel.finder.problem.timeoutNext': 'Le site est peut-être surchargé, ou la connexion lente.',
  'panel.finder.problem.damaged': 'La page de Leaguepedia est illisible',
  'panel.finder.problem.damagedNext':
    'Elle est endommagée ou incomplète. Réessayez ou utilisez vos fichiers.',
  'panel.finder.problem.notUploaded': 'Les données de cette partie ne sont pas encore sur Leaguepedia',
  'panel.finder.problem.notUploadedNext':
    'Ses contributeurs les ajoutent en général en quelques heures. Si vous avez collé un ID, vérifiez-le.',
  'panel.finder.problem.otherTeams': 'Les données de Leaguepedia concernent d’autres équipes',
  'panel.finder.problem.otherTeamsNext':
    'Son calendrier donne à cette partie l’ID d’une autre : elles sont ignorées. Collez le bon ID ou utilisez vos fichiers.',
  'panel.finder.problem.noData': 'Aucune donnée trouvée pour cette partie',
  'panel.finder.problem.noDataNext': 'Vérifiez le numéro ou l’ID de la partie, ou utilisez vos fichiers.',
  'panel.finder.problem.noTimeline': 'Cette partie n’a pas de timeline',
  'panel.finder.problem.noTimelineNext':
    'C’est fréquent après un chronobreak ou un remake. Si vous avez ses fichiers, utilisez-les.',
  'panel.finder.problem.input': 'Ces données sont inutilisables',
  'panel.finder.input.unreadable': 'Un fichier n’est pas du JSON ou ne peut pas être décompressé.',
  'panel.finder.input.notRiot': 'Ce n’est ni un match ni une timeline de Riot.',
  'panel.finder.input.several': 'Une seule partie à la fois : un fichier, ou son match et sa timeline.',
  'panel.finder.input.mismatch': 'Le match et la timeline viennent de deux parties différentes.',
  'panel.finder.input.tooLarge': 'Un fichier est bien trop gros pour une partie.',
  'panel.finder.input.otherMode':
    'Seules les parties classiques sur la Faille de l’invocateur sont prises en charge.',
  'panel.finder.input.malformed': 'Un élément est manquant ou non valide.',
  'panel.finder.problem.other': 'Un problème est survenu',
  'panel.finder.problem.retry': 'Réessayer',
  'panel.finder.problem.retryIn': 'Réessayer dans {time}',
  'panel.finder.offers.none': 'Aucune partie trouvée entre ces équipes.',
  'panel.finder.offers.confirm': 'Oui, partie {number}',
  'panel.finder.offers.same': 'Toujours la même',
  'panel.finder.offers.anyway': 'Les utiliser quand même',
  'panel.finder.offers.sameNumber': 'Toujours la partie {number}',
  'panel.finder.offers.game': 'Partie {number}',
  'panel.finder.offers.number': 'Partie',
  'panel.finder.offers.otherNumber': 'Autre partie',
  'panel.finder.offers.uniform': 'Chaque série affiche cinq parties, quel que soit le nombre joué.',
  'panel.finder.offers.others': 'Autres rencontres entre ces équipes',
  'panel.finder.offers.othersWarning': '(peut révéler qui s’est qualifié)',
  'panel.finder.offers.noOthers': 'Aucune n’est connue.',
  'panel.finder.search.label': 'Cherchez deux équipes ou collez un ID de partie Riot',
  'panel.finder.search.placeholder': 'T1 vs Gen.G 2026 game 2',
  'panel.finder.search.go': 'Chercher',
  'panel.finder.search.unclear':
    'Indiquez les deux équipes, comme « FNC vs IG 2018 », ou collez un ID comme LOLTMNT03_260300.',
  'panel.finder.files.choose': 'Utiliser vos fichiers',
  'panel.finder.files.hint':
    'Déposez le match et la timeline de Riot sur le panneau, en .json ou .json.gz. Ils restent sur cet ordinateur.',
  'panel.finder.files.has.match': '{file} est le match. Choisissez ou déposez maintenant sa timeline.',
  'panel.finder.files.has.timeline':
    '{file} est la timeline. Choisissez ou déposez maintenant son fichier de match.',
  'panel.finder.frame.describe': 'Décrire l’image seule',
  'panel.finder.frame.label': 'L’image seule',
  'panel.finder.frame.unchecked': 'Non vérifié',
  'panel.finder.frame.warning':
    '{model} n’a vu que cette image, sans données de partie. Rien n’a été vérifié, et cela peut être faux.',
  'panel.finder.frame.nothing': 'Le modèle n’avait rien à dire sur cette image.',
  'panel.finder.frame.blind':
    '{model} ne voit pas les images. Choisissez un modèle qui le peut, ou fournissez les données de la partie ci-dessus.',
  'panel.finder.frame.needsModel':
    'Sans données de partie, un modèle qui voit les images pourrait tout de même décrire celle-ci.',
  'panel.finder.frame.settings': 'Choisir un modèle',
  'panel.finder.credit': 'Calendriers, liens de VOD et pages de match viennent de',
  'panel.earlier.title': 'Fiches de cette vidéo',
  'panel.earlier.clear': 'Effacer ces fiches',
  'panel.earlier.confirm': 'Tout effacer',
  'panel.earlier.delete': 'Effacer cette fiche',
  'panel.earlier.confirmOne': 'Effacer',
  'panel.earlier.full':
    'Une vidéo conserve {count} fiches. Chaque nouvelle remplace désormais la plus ancienne.',
  'caption.dismiss': 'Fermer le sous-titre',
  'caption.replay': 'Replay de {clock}',
  'caption.seePanel': 'Quittez le plein écran et réessayez pour savoir quoi faire.',
  'welcome.title': 'Un caster pour chaque moment d’une partie pro',
  'welcome.ask': 'Sur une VOD de League of Legends, cliquez sur la bulle dans le lecteur.',
  'welcome.learn':
    'Découvrez ce qui vient de se passer, pourquoi c’est important et quoi surveiller ensuite.',
  'welcome.trust': 'Il ne dévoile jamais la suite, et ne demande ni compte ni clé.',
  'welcome.featured.label': 'Essayez',
  'welcome.featured.game': 'FNC vs IG, finale des Worlds 2018',
  'welcome.recent.label': 'Cette saison',
  'welcome.recent.hint':
    'Leurs données viennent de Leaguepedia. Votre accord est demandé avant toute recherche.',
  'welcome.shortcut': 'Ou utilisez le clavier',
  'welcome.disclaimer':
    'Sidecaster n’est pas approuvé par Riot Games et ne reflète pas les points de vue ou les opinions de Riot Games ni de quiconque participant officiellement à la production ou à la gestion des propriétés de Riot Games. Riot Games et toutes les propriétés associées sont des marques commerciales ou des marques déposées de Riot Games, Inc.',
};

export const french: Language = {
  code: 'fr',
  locale: 'fr-FR',
  headlines: spaced(headlines),
  sentences: spaced(sentences),
  phrases: spaced(phrases),
  forms,
  spoken,
  cases: ['afterScore', 'byBlue', 'byRed'],
  inflections,
  glossary: Object.entries(meanings),
  ui: spaced(ui),
  champions: {
    "K'Sante": "K'Santé",
    'Master Yi': 'Maître Yi',
    'Nunu & Willump': 'Nunu et Willump',
    Seraphine: 'Séraphine',
    Zoe: 'Zoé',
  },
};
