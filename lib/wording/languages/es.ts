import type { Language } from '../language';
import type { Ui } from './en';
import { either, gloss, when } from './shorthand';

// A team is singular. Plays are in the present tense, on which Spain and Latin America agree.

/** A summary takes the preterite after a time. */
const tense = (present: string, past: string): string => `{case, select, past {${past}} other {${present}}}`;
/** A summary's inner clause, in the same tense. */
const clause = (field: string): string => tense(`{${field}}`, `{${field}_past}`);
/** The first word of an event, which may stand alone or follow its time. */
const opener = (word: string): string => `{case, select, inner {${word.toLowerCase()}} other {${word}}}`;
const byAudience = (fan: string, newcomer: string): string =>
  `{audience, select, newcomer {${newcomer}} other {${fan}}}`;
const counted = (field: string, one: string, many: string): string =>
  `{${field}, plural, one {${one}} other {{${field}_number} ${many}}}`;

/** The place of a team's own deed, which calls its jungle "su propia" rather than name it twice. */
const OWN_PLACE = '{side, select, blue {{place_byBlue}} other {{place_byRed}}}';
const byOwner = (own: string, named: string): string =>
  `{case, select, byBlue {{owner, select, blue {${own}} other {${named}}}} byRed {{owner, select, red {${own}} other {${named}}}} other {${named}}}`;
/** Words about a player's champion, left out when the player is known only by its name. */
const pick = (player: string, words: string): string => when(`${player}_namesake`, '', words);

const NEXUS = gloss('nexus', 'el edificio que hay que proteger para seguir en la partida');
const NEXUS_TURRET = gloss('nexusTurret', 'la última defensa');
const BARON_BUFF = gloss('baronBuff', 'tropas más fuertes para atacar torres');
const SOUL = gloss('soul', 'un poder permanente por lograr cuatro dragones');
const QUEST = gloss('quest', 'un reto para cada posición, con su premio');
const SUPER_MINIONS = gloss('superMinions', 'soldados mucho más resistentes');
const INHIBITOR = gloss('inhibitor', 'un edificio que, al caer, da tropas más fuertes');
const HERALD = gloss('herald', 'un monstruo que ayuda a derribar torres');
const GRUBS = gloss('grub', 'pequeños monstruos que ayudan a derribar torres');
const GANK = gloss('gank', 'una emboscada');
const BOUNTY = gloss('bounty', 'oro extra para quien lo mate');
const TURRET = gloss('turret', 'una defensa que dispara a los rivales');
const TURRETS = gloss('turret', 'las defensas de cada línea');
const GOLD = gloss('gold', 'que sirve para comprar mejores objetos');

const KILLS_TO = `${counted('won', 'una kill', 'kills')} a {lost_feminine}`;
const FOR = '{won_number} por {lost_number}';
const FOR_FIRST = '{won_number_Capital} por {lost_number}';
const PRIZE = '{prize_bare_Capital}';
const SCORE = '{ours}{theirs_against}';
const FIGHT = when('isTeamfight', 'teamfight', 'escaramuza');
const UNDER_WAY = either('Hay pelea {place}', 'Los equipos pelean {place}');
const HELP =
  '{helpers_count, plural, =4 {con ayuda de todo el equipo} =3 {con ayuda de tres compañeros} other {con ayuda de {helpers_name}}}';
const DIVE = when('dive', ' bajo torre');
const TAKES = tense('se lleva', 'se llevó');
const KILLS = tense('mata', 'mató');
const ANSWER = when('answer_given', `, mientras que ${clause('answer')}`);
const AND_TAKES = when('spoils_given', ` y ${TAKES} {spoils}`);
const THEY = '{follows, select, sameSide {} other {{side_tag} }}';
const EL = '{follows, select, nothing {El} other {el}}';
const LA = '{follows, select, nothing {La} other {la}}';
const ABOUT_GOLD = 'unos {gold_amount} de oro';
const LEVEL = `El oro${GOLD} está ${either('muy parejo', 'igualado')}`;
const BACK =
  'antes de que {dead_count, plural, one {reaparezca {dead_name}} other {reaparezcan sus rivales}}';
const DUE = `${when('again', '{monster_next_Capital}', '{monster_Capital}')} {monster_spawns} en {seconds_span}`;
const LANES =
  byAudience('{lanes_lane}', '{lanes_count, plural, one {la línea} other {las líneas}} {lanes_half}') +
  when('seconds_given', ' durante {seconds_span}');
const EDGE = `{what, select, levels {${counted('by', 'un nivel', 'niveles')}} other {${counted('by', 'un objeto completo', 'objetos completos')}}}`;
const AT = 'En el minuto {at_clock},';
const AT_THIS_MINUTE = when('minute_given', 'En el minuto {minute}', 'A estas alturas');
const DOER = when('player_given', '{player_withTeam}', '{side_tag}');
const ROLE = '{role, select, support {de support} other {en {role_lane}}}';
const MEANS =
  '{means, select, both {, con la definitiva de {player_champion} y el Ignite} ultimate {, con la definitiva de {player_champion}} ignite {, con Ignite incluido} other {}}';
const FROM = when('causes_given', ', gracias a {causes}');
const CHAMPIONS = '{players_champion}';
const LOW_TOTALS = 'los totales pueden quedarse cortos';

const element = (chemtech: string): string =>
  `{element, select, Infernal {infernal} Ocean {de océano} Mountain {de montaña} Cloud {de nube} Hextech {hextech} other {${chemtech}}}`;
const SOUL_NAME = `el alma ${when('element_given', element('química'), 'del dragón')}`;

const monsterName = (isNext = false): string =>
  '{monster, select,' +
  ` baron {el Barón${gloss('baron', 'un monstruo que da tropas más fuertes')}}` +
  ` elder {el dragón ancestral${gloss('elder', 'da un daño enorme por poco tiempo')}}` +
  ` herald {el Heraldo${HERALD}}` +
  ` grub {las ${isNext ? 'próximas ' : ''}larvas del Vacío${GRUBS}}` +
  ` atakhan {el Atakhan${gloss('atakhan', 'un monstruo que refuerza a todo el equipo')}}` +
  ` other {${when('soul', SOUL_NAME + SOUL, `el ${isNext ? 'próximo ' : ''}dragón${when('element_given', ` ${element('químico')}`)}${gloss('dragon', 'un monstruo que da una mejora permanente')}`)}}}`;

const headlines: Language['headlines'] = {
  deathHeadline: 'Cae {player_name}',
  soloKillHeadline: either('Solo kill de {player_name}', '{player_name} no necesita ayuda'),
  firstBloodHeadline: either('Primera sangre para {side_tag}', '{player_name} firma la primera sangre'),
  shutdownHeadline: either(
    'Se acaba la racha de {player_name}',
    '{side_tag} le corta la racha a {player_name}',
  ),
  diveHeadline: 'Dive de {side_tag} sobre {player_name}',
  pickHeadline: either('Cazan a {player_name}', '{side_tag} atrapa a {player_name}', 'Cazada de {side_tag}'),
  gankHeadline: either('Gank de {player_name} en {lane_lane}', 'Funciona el gank de {player_name}'),

  oneForOneHeadline: either('Uno por uno', 'Una kill por bando', 'Intercambio de kills'),
  evenSoFarHeadline: either('La pelea está en el aire', 'Pelea igualada, por ahora'),
  drawHeadline: either('{kills_number_Capital} por {kills_number}', 'Empate sangriento'),
  aheadSoFarHeadline: `${FOR_FIRST} para {side_tag}, por ahora`,
  aceHeadline: `{lost, plural, =0 {Ace limpio de {side_tag}} other {${either('{side_tag} le hace un ace a {side_enemy}', 'Ace para {side_tag}')}}}`,
  fightHeadline: either(
    `${FOR_FIRST} para {side_tag}`,
    `{side_tag} gana la ${FIGHT}`,
    `{side_tag} saca un ${FOR}`,
  ),

  soulHeadline: 'Alma del dragón para {side_tag}',
  anotherBaronHeadline: 'Otro Barón para {side_tag}',
  inhibitorHeadline: either('Inhibidor para {side_tag}', '{side_tag} rompe la base rival'),
  baseTurretHeadline: either('{side_tag} abre la base rival', '{side_tag} se abre paso en la base'),
  firstTurretHeadline: either('Primera torre para {side_tag}', '{side_tag} tira la primera torre'),
  nthDragonHeadline: either('{nth_ordinal_Capital} dragón para {side_tag}', 'Otro dragón para {side_tag}'),
  monsterHeadline: either(`${PRIZE} para {side_tag}`, '{side_tag} se hace con {monster}'),
  haulHeadline: `{side_tag} se hace con {prize}${when('more', ' y algo más')}`,
  turretsHeadline: `${PRIZE} para {side_tag}`,
  turretHeadline: either(
    '{side_tag} {structure, select, inner {avanza por} other {abre}} {lane_lane}',
    'Cae {structure_building} de {lane_lane}',
  ),
  nexusReachedHeadline: '{side_tag} llega a las torres del nexo',
  nexusHeadline: when(
    'ace',
    `Ace, y ${when('guarded', 'solo queda una torre del nexo', 'el nexo queda expuesto')}`,
    when(
      'guarded',
      either('{side_tag} llega a las torres del nexo', 'Solo queda una torre del nexo'),
      either('{side_tag} llega al nexo', 'El nexo queda expuesto'),
    ),
  ),

  giveAndTakeHeadline: either('Los dos equipos sacan algo', 'Intercambio de golpes', 'Toma y daca'),
  tradeHeadline: `Intercambio: {prize_bare} por ${when('other_given', '{other_bare}', 'bando')}`,
  prizeEachHeadline: `${PRIZE} para {side_tag}, {other_bare} para {side_enemy}`,
  prizeThenFightHeadline:
    `{outcome, select, underWay {${PRIZE}, y ahora hay pelea} even {${PRIZE} para {side_tag} y luego una pelea} ace {${PRIZE} y luego un ace}` +
    ` other {${either('{side_enemy} castiga a {side_tag}', '{side_tag} paga un alto precio por {prize}')}}}`,
  prizeThenWinHeadline: `${PRIZE} y luego un ${FOR}`,
  winThenPrizeHeadline: `${when('ace', 'Ace', FOR_FIRST)} y luego {prize}`,
  prizeAndKillHeadline: `${PRIZE} y una kill para {side_tag}`,
  costlyPrizeHeadline: `${PRIZE} para {side_tag}, pero no gratis`,
  killThenPrizeHeadline: either('Una kill y luego {prize}', '{side_tag} saca {prize} tras una kill'),

  openingHeadline: either('Esto acaba de empezar', 'Primeros compases'),
  soulDueHeadline: 'El alma está en juego',
  gapHeadline: 'Faltan datos de la partida',
  incompleteHeadline: 'Un panorama incompleto',
  levelHeadline: `{phase, select, laning {${either('Por ahora, a farmear', 'Fase de líneas tranquila', 'Los equipos se tantean')}} other {${either('Todo igualado', 'Partida muy pareja', 'Tensa calma')}}}`,
  leadHeadline:
    `{grip, select, firm {${either('{side_tag} tiene el control', '{side_tag} domina con claridad', '{side_enemy} necesita reaccionar')}}` +
    ` clear {${either('Manda {side_tag}', '{side_tag} va por delante', 'Ventaja para {side_tag}')}}` +
    ` slight {${either('Ligera ventaja para {side_tag}', '{side_tag} manda por poco')}}` +
    ` other {${either('Todo sigue abierto', 'Partida muy pareja')}}}`,
  baronBuffHeadline: either('{side_tag} tiene el buff del Barón', 'A {side_tag} aún le dura el Barón'),
  goldHeadline: '{side_tag}, por delante en oro',
  featsHeadline: 'Proezas de fuerza para {side_tag}',
  rebuildingHeadline: 'La base de {side_tag} se recompone',
  spawnHeadline: either('A la espera {monster_de}', '{monster_Capital}, a la vista'),
  questsHeadline:
    '{players_count, plural, one {{players_name} completa su misión} other {Misiones de rol completadas}}',

  gainHeadline: either('{prize_Capital} para {side_tag}', '{side_tag} se lleva {prize}'),
  scoreHeadline: 'Así va el marcador',
  tightHeadline: either('Todo igualado', 'Partida muy pareja', 'Máxima igualdad'),

  inPitHeadline: '{side_tag} está haciendo {monster}',
  setUpHeadline: either('{side_tag} prepara {monster}', '{side_tag} se acerca {monster_a}'),
  faceOffHeadline: when(
    'monster_given',
    either('Tensión en torno {monster_a}', 'Los dos equipos rondan {monster}'),
    either('Los equipos, frente a frente', 'Cara a cara'),
  ),
  groupedHeadline: either('{side_tag} se agrupa', '{side_tag} se mueve en bloque'),
  laneHeadline: either(
    '{side_tag} saca ventaja en {post_lane}',
    '{post_lane_Capital} marca la diferencia para {side_tag}',
  ),
  planHeadline:
    '{side_tag} {plan, select, engage {quiere forzar peleas} poke {quiere pelear a distancia} pick {busca cazar a alguien} split {quiere abrir el mapa} other {juega para sus carries}}',
};

const TOGETHER = '{attackers_name} se juntan para acabar con {victim_name} {place}';

const sentences: Language['sentences'] = {
  death: '{victim_name} muere {place} y nadie se lleva la kill',
  soloKill: either(
    '{killer_onChampion} mata en solitario a {victim_name} {place}',
    '{killer_introduced} acaba con {victim_introduced} {place} sin ayuda de nadie',
  ),
  catch: '{side_tag} caza a {victim_introduced} {place} y la kill es para {killer_name}',
  assistedKill: `{killer_introduced} mata a {victim_name} {place}, ${HELP}`,
  groupKill:
    `{attackers_count, plural, =2 {${TOGETHER}} =3 {${TOGETHER}}` +
    ' other {{attackers_count_number_Capital} de {side_tag} se lanzan sobre {victim_name} {place} {killer_name_y} se lleva la kill}}',
  gankKill: either(
    `{killer_onChampion} hace un gank${GANK} en {lane_lane} y mata a {victim_name}${DIVE}, ${HELP}`,
    `{killer_introduced} sale de la jungla para gankear${gloss('gank', 'emboscar')} {lane_lane} y acaba con {victim_introduced}${DIVE}`,
  ),
  gankAssist: either(
    `{ganker_introduced} hace un gank${GANK} en {lane_lane} {killer_name_y} remata a {victim_name}${DIVE}`,
    `Tras un gank${GANK} de {ganker_introduced} en {lane_lane}, {killer_name} acaba con {victim_name}${DIVE}`,
  ),

  killAnswered: `{killer_name} mata a {victim_name} {place}, pero ${when('isRevenge', 'cae después a manos de {avenger_name}', `{avenger_name} ${either('responde y acaba con', 'contesta matando a')} {avenged_name}`)}`,
  evenSoFar: `${UNDER_WAY}: {latest_justNow}, y de momento {kills, plural, one {va} other {van}} ${counted('kills', 'una kill', 'kills')} por bando`,
  aheadSoFar: `${UNDER_WAY}: {latest_justNow}, y de momento {side_tag} se impone por ${KILLS_TO}`,
  fightDrawn: either(
    'La pelea {place} acaba en empate, con {kills_feminine} kills por bando',
    'Nadie gana la pelea {place}: {kills_feminine} kills para cada equipo',
  ),
  ace: `{side_tag} ${either('barre', 'mata')} a los cinco rivales {place} {lost, plural, =0 {sin perder a nadie} other {a cambio de ${counted('lost', 'una baja', 'bajas')}}}{star}`,
  cleanFight: `{side_tag} ${when('isGank', `hace un gank${GANK} y mata a`, either('acaba con', 'mata a', 'elimina a'))} {victims_name} {place} ${either('sin perder a nadie', 'sin sufrir bajas')}{star}`,
  fightTurned: `{victim_name} cae primero {place}, pero {side_tag} le da la vuelta a la ${FIGHT} y la gana por ${KILLS_TO}`,
  fightVictims: '{side_tag} mata a {victims_name} {place} y solo pierde a {loss_name}',
  fightWon: `{side_tag} gana una ${FIGHT} ${OWN_PLACE} por ${KILLS_TO}{star}`,

  monsterTaken: when(
    'player_given',
    either(
      '{player_name} asegura {monster} para {side_tag}',
      `{side_tag} ${either('consigue', 'se queda con', 'se lleva')} {monster}`,
    ),
    '{side_tag} se lleva {monster}',
  ),
  soulTaken: `{side_tag} se lleva {monster}, el cuarto de su cuenta, y con él el alma${SOUL}`,
  nthDragon: '{player_name} asegura {monster}, el {nth_ordinal} dragón de {side_tag} en la partida',
  spoilsTaken: `{side_tag} ${either('se queda con', 'consigue')} {spoils}`,
  structuresTaken:
    `${when('player_given', '{player_name}', '{side_tag}')} ${either('tira', 'derriba', 'destruye')} {spoils}` +
    '{note, select, first {, la primera de la partida} lastOuter {, la última que quedaba de las tres} crowd {, con {crowd_number} jugadores encima} other {}}',

  trade: `{first}${when('isFar', either('; mientras, al otro lado del mapa,', '; en la otra punta del mapa,'), ', pero en otra zona')} {second}`,
  bothTook: '{first}, mientras que {second}',
  bothTookToo: 'Además, {first}, mientras que {second}',
  haulThenFighting: `{haul}, y ahora hay pelea {place}, de momento ${when('side_given', `con un ${FOR} para {side_tag}`, 'igualada en kills')}`,
  haulThenDraw: '{haul}, y la pelea posterior {place} acaba en empate',
  haulThenAce: '{haul}, y después barre a los cinco rivales {place}',
  haulThenLoss: `{haul}, pero {side_tag} gana la pelea posterior {place} por ${KILLS_TO}`,
  haulThenWin: `{haul}, y después gana la pelea que estalla {place} por ${KILLS_TO}`,
  monsterIntoWin: `{haul} y acto seguido gana una pelea {place} por ${KILLS_TO}`,
  haulThenKill: `{haul}, ${when('isGain', 'y', 'pero')} después {blow} {place}`,
  wentOn: '{side_tag} se lleva además {spoils}',
  stillTook: either('Aun así, {side_tag} se lleva {spoils}', '{side_tag} consigue a cambio {spoils}'),
  followedUp: either(
    '{side_tag} aprovecha para llevarse {spoils}',
    'Con eso, {side_tag} consigue {spoils}',
    '{side_tag} completa la jugada con {spoils}',
  ),
  otherPlay: when('isEarlier', 'Justo antes, {summary_past}', 'Entretanto, {summary}'),

  survivors: `A {side_tag} solo le {players_count, plural, one {queda} other {quedan}} {players_name} ${when('defending', 'para defender', 'con vida')}`,
  streakEnded: `{player_name} pierde una racha de {count_feminine} kills sin morir${when('gold_given', ' y entrega {gold} de oro extra')}`,
  killCount: '{player_name} ya lleva {count_feminine} kills',
  deathCount: '{player_name} ya acumula {count_feminine} muertes',
  alreadyDead: '{player_name} ya había caído al empezar la jugada',
  alreadyShort: '{side_tag} empezó la jugada con {count_number} jugadores menos',
  hadBaronBuff: `{side_tag} ${either('contaba con', 'está aprovechando')} el buff del Barón${BARON_BUFF}`,
  duelEdge: `{player_name} llegaba con ${EDGE} más que {over_name}`,
  teamEdge: `{side_tag} llegaba con ${EDGE} de ventaja en total`,
  turretCount: `{side_tag} ya suma ${counted('ours', `una torre${TURRET}`, `torres${TURRETS}`)}, frente a {theirs, plural, =0 {ninguna} other {{theirs_feminine}}} de {side_enemy}`,
  turretsTied: `Hay empate {count}{count_against} en torres${TURRETS}`,

  withSwing: '{first}, {swing_y}',
  goldStaysLevel: `${EL} oro${GOLD} está ${either('muy parejo', 'igualado')}`,
  goldLevelled: `${THEY}vuelve a igualar el oro`,
  leadChanged: `${LA} ventaja cambia de manos: ahora manda {side_tag} por ${ABOUT_GOLD}`,
  leadTaken: `${THEY}${either('toma una ventaja de', 'pasa a liderar por')} ${ABOUT_GOLD}${GOLD}`,
  leadKept: `${THEY}conserva una ventaja de ${ABOUT_GOLD}${GOLD}`,
  leadHeld: `${THEY}${either('lidera por', 'tiene una ventaja de')} ${ABOUT_GOLD}${GOLD}`,
  leadMoved:
    `{follows, select, sameSide {su ventaja} other {${LA} ventaja de {side_tag}}}` +
    ` {how, select, shrunk {${either('baja', 'se reduce')}} jumped {se dispara} other {${either('crece', 'sube')}}}` +
    ` de unos {before_amount} a {gold_amount} de oro${GOLD}`,

  goldLead: `{side_tag} lidera por ${ABOUT_GOLD}${GOLD}{detail}`,
  goldLevel: LEVEL,
  goldLevelDragons: `${LEVEL}, aunque {side_tag} manda ${SCORE} en dragones`,
  goldLevelKills: `${LEVEL}, con un ${SCORE} en kills${when('side_given', ' para {side_tag}')}`,

  takingPositions: 'Aún no hay acción: los dos equipos toman posiciones',
  wavesOut: 'Ya salen las primeras oleadas de súbditos y va a empezar la fase de líneas',
  itemCompleted: `{player_onChampion} ${either('termina', 'ya tiene')} {item}, ${when('nth_given', 'su {nth_ordinal}', 'un')} objeto completo${gloss('majorItem', 'un buen salto de poder')}`,
  levelSix:
    `{player_onChampion} ${either('llega al', 'ya es')} nivel 6${gloss('levelSix', 'cuando suele desbloquearse la mejor habilidad')}, ` +
    when('rival_given', 'mientras {rival_name} sigue en el {rivalLevel}', 'el primer gran pico de poder'),
  wardsCleared: `{side_tag} limpia {count_number} wards${gloss('wards', 'cámaras ocultas en el mapa')} en menos de un minuto, algo habitual al preparar el Barón`,

  soulHeld: `{side_tag} ya tiene el alma del dragón${SOUL}`,
  featsWon: `{side_tag} consigue las Proezas de fuerza${gloss('feats', 'una carrera por los primeros objetivos')}, que desbloquean mejores botas`,
  nexusTurretBack: `{side_tag} recupera {which, select, both {las dos torres} twin {su otra torre} other {una torre}} del nexo${NEXUS_TURRET}`,
  questDone:
    `{player_onChampion} completa su misión de {role, select, jungle {jungla} support {support} other {{role_lane}}}${QUEST}` +
    '{reward, select, top {, que sube su nivel máximo} mid {, que le da una mejora de botas} bottom {, que le da una casilla aparte para las botas} other {}}',
  questsDone: `{players_name} completan su misión de rol${QUEST}`,
  moreNews: '{first}; {second}',

  gapOpen:
    'Faltan los datos de la partida desde el minuto {at_clock}, así que no se puede explicar este momento',
  totalsUnsure: 'Los totales pueden quedarse cortos y la cifra de oro no es segura',
  gaps: `Los datos de la partida tienen huecos a partir del minuto {at_clock}, así que ${LOW_TOTALS}`,
  gap:
    `En los datos de la partida {missing, select, gold {faltan cifras de oro, así que la diferencia no es segura} events {hay un hueco del minuto {at_clock} al {until_clock}, así que ${LOW_TOTALS}}` +
    ` other {falta {missing, select, kill {una muerte} structure {la caída de un edificio} other {la muerte de un monstruo}} en el minuto {at_clock}, así que ${LOW_TOTALS}}}`,

  nexusUndefended: `El nexo de {side_tag}${NEXUS} está expuesto, con {count, plural, =5 {sus cinco} other {{count_number} de sus}} defensores muertos`,
  nexusExposed: `{side_tag} tiene expuesto el nexo${NEXUS}${when('seconds_given', ' hasta que reaparezca una de sus torres, en {seconds_span}', ', así que no puede dejar que {side_enemy} se acerque')}`,
  monsterWindow: either(
    `Ojo {monster_a}: {side_tag} puede intentarlo ${BACK}`,
    '{side_tag} tiene superioridad numérica para intentar {monster}',
  ),
  shortHanded: either(
    '{side_tag} se queda sin {dead_name} durante {seconds_span}{dead_count, plural, one {} other { o más}}',
    '{dead_count, plural, one {A {dead_name} le faltan {seconds_span} para reaparecer} other {{side_tag} juega con {dead_count_number} menos durante {seconds_span}}}',
  ),
  siegeWindow: either(
    `Ojo {target_a}: {side_tag} puede atacar ${BACK}`,
    `{side_tag} puede presionar {target} ${BACK}`,
  ),
  heraldInHand: `{side_tag} ya puede soltar el Heraldo${HERALD} contra una torre`,
  baronBuff:
    `{holders, plural, =5 {A {side_tag} le quedan {seconds_span} de buff del Barón${BARON_BUFF}${either(' para asediar', '')}}` +
    ` other {{holders, plural, one {Un jugador de {side_tag} conserva} other {{holders_number_Capital} jugadores de {side_tag} conservan}} el buff del Barón${BARON_BUFF} durante {seconds_span}}}`,
  dragonUp: `{monster_Capital} ya está en el mapa: ${either('a ver quién controla la parte inferior y se mueve primero', 'ojo a los movimientos hacia el río inferior')}`,
  bounty: either(
    `{player_onChampion} tiene recompensa${BOUNTY} tras {count_feminine} kills sin morir`,
    `{player_name} lleva {count_feminine} kills sin morir, así que su shutdown${BOUNTY} se paga bien`,
  ),
  elderBuff: `Mientras dure el buff del ancestral${gloss('elderBuff', 'un daño enorme por poco tiempo')}, {side_tag} quiere pelear {side_enemy_y} debe evitarlo`,
  soulPoint:
    `{sides_count, plural, one {{sides_tag} está} other {Los dos equipos están}} a un dragón de conseguir el alma${SOUL}` +
    when(
      'seconds_given',
      ', y el siguiente {seconds, plural, =0 {ya está en el mapa} other {sale en {seconds_span}}}',
    ),
  allLanesOpen: `Hay supersúbditos${SUPER_MINIONS} en las tres líneas, así que {side_tag} puede entrar con las oleadas`,
  lanesOpen: either(
    `{side_enemy} tiene que frenar supersúbditos${SUPER_MINIONS} en ${LANES}, lo que permite a {side_tag} atacar por otro lado`,
    `Los supersúbditos${SUPER_MINIONS} van a presionar ${LANES}, y así {side_tag} puede dividir a la defensa`,
  ),
  spawnLater: either(
    `${DUE} y es el siguiente objetivo en disputa`,
    'El próximo gran objetivo es {monster}, que {monster_spawns} en {seconds_span}',
  ),
  spawnVision: `${DUE}: a ver quién pone antes visión${gloss('vision', 'poder ver la zona')} en el río inferior`,
  spawnShop: `${DUE}: a los dos equipos les toca comprar ya y llegar con tiempo`,
  spawnRisk: `${DUE}, así que una muerte ahora puede costar el objetivo`,
  spawnPush: `${DUE}: a ver quién empuja las líneas y se mueve primero`,
  junglers: either(
    `Ojo a los junglas${gloss('jungler', 'los jugadores que rondan entre las líneas')}, {player_withPick} {rival_withPick_y}, de cara al próximo gank`,
    `La próxima jugada debería salir de la jungla${gloss('jungler', 'la zona salvaje entre las líneas')}, donde se miden {player_withPick} {rival_withPick_y}`,
  ),

  tally: `{side_tag} lidera ${SCORE} en {what_counted}{what, select, inhibitors { destruidos} other {}}`,
  tallyTied:
    '{count, plural, =0 {Ningún equipo suma {what_counted} todavía} other {Hay empate {count}{count_against} en {what_counted}}}',
  timer:
    `{seconds, plural, =0 {{monster_Capital} ya {monster_is} ${either('en el mapa', 'en juego', '{monster_available}')}} ` +
    `other {${either('{monster_Capital} {monster_spawns} en {seconds_span}', 'Faltan {seconds_span} para {monster}', 'En {seconds_span} {monster_spawns} {monster}')}}}`,
  playerChampion: `{player_withTeam} juega con {player_champion}${when('role_given', ` ${ROLE}`)}`,
  playerLine:
    '{player_introduced} es nivel {level} y lleva {kills, plural, one {una kill} other {# kills}}, {deaths, plural, one {una muerte} other {# muertes}} y {assists, plural, one {una asistencia} other {# asistencias}}',
  playerItems: 'El inventario de {player_introduced} incluye {items}',
  playerDead: '{player_introduced} ha caído y espera para reaparecer',
  nobodyDead: 'Los diez jugadores están vivos',
  firstBlood: when(
    'isTold',
    'La muerte de {victim_name} es la primera sangre',
    '{killer_withTeam} logró la primera sangre en el minuto {at_clock}, al matar a {victim_name}',
  ),
  event: `${AT} {deed_inner}${when('detail_given', ' {detail}')}`,
  earlierPlay: `${AT} {summary_past}`,

  justGained: '{gains}',
  nthGained:
    '{side_tag} acaba de sumar su {nth, plural, =1 {primera {what_noun}} =2 {segunda {what_noun}} =3 {tercera {what_noun}} =4 {cuarta {what_noun}} =5 {quinta {what_noun}} other {{what_noun} número #}} de la partida',
  gainedEarlier: 'El marcador se movió por última vez hace {seconds_span}, cuando {gains_past}',
  gainedUnseen: 'Entre el minuto {at_clock} y el {until_clock}, {gains_past}',
  goldDrift: `En {seconds_span}, {side_tag} suma ${ABOUT_GOLD} más que {side_enemy}`,
  leadWorth:
    `${AT_THIS_MINUTE} es una ventaja {size, select, big {grande} solid {sólida} other {pequeña}}{items, plural, =0 {} one {, más o menos un objeto completo} other {, unos {items_number} objetos completos}}: ` +
    'con un marcador así, los profesionales ganan {tenths, plural, =10 {más de nueve} other {unas {tenths_number}}} de cada diez veces',
  stillOpen: `${AT_THIS_MINUTE} el marcador no favorece a nadie, así que una pelea o un objetivo puede inclinar la balanza`,

  baronHit: `${when('wasStarted', '{side_tag} había empezado el Barón, que', 'El Barón')} le hace más daño a {victim_name} que cualquier jugador de {side_enemy}`,
  turretHit: 'Una torre le hace a {victim_name} el {percent}% del daño',
  killTaken: `{player_name} hace el {percent}% del daño${MEANS}; {killer_name} ${either('solo se lleva la kill', 'da el último golpe')}`,
  killEarned: either(
    `{player_name} hace el {percent}% del daño${MEANS}`,
    `El {percent}% del daño es de {player_name}${MEANS}`,
  ),
  topDamage: either(
    `{player_name} es quien más daño hace a las víctimas, el {percent}% del total${MEANS}`,
    `{player_name} firma el {percent}% del daño que tumba a los jugadores de {side_enemy}${MEANS}`,
  ),

  leadByLane: when(
    'of_given',
    either(
      `De los {of_amount} de oro de ventaja de {side_tag}, unos {gold_amount} están en {post_lane}${FROM}`,
      `{side_tag} lidera por unos {of_amount} de oro, {gold_amount} de ellos en {post_lane}${FROM}`,
    ),
    either(
      `Toda la ventaja de {side_tag} está en {post_lane}, donde saca ${ABOUT_GOLD}${FROM}`,
      `{side_tag} debe su ventaja a {post_lane}: solo ahí saca ${ABOUT_GOLD}${FROM}`,
    ),
  ),
  levelDespite: `El oro está igualado pese al ${SCORE} en kills de {side_tag}, porque {side_enemy} lleva {causes}`,
  farmLead: either(
    `{player_onChampion} supera a {rival_name} en farmeo${gloss('farming', 'matar súbditos para ganar oro')}: {ours} súbditos a {theirs}`,
    `{player_introduced} lleva {ours} de farmeo${gloss('farming', 'súbditos eliminados para ganar oro')}, frente a {theirs} de {rival_name}`,
    `{rival_introduced} va por detrás de {player_name} en farmeo${gloss('farming', 'súbditos eliminados para ganar oro')}, {theirs} a {ours}`,
  ),
  levelLead: either(
    '{player_onChampion} es nivel {ours}, frente al {theirs} de {rival_name}',
    '{player_introduced} supera en nivel a {rival_name}, {ours} a {theirs}',
    '{player_introduced} ya es nivel {ours} {rival_name_y}, nivel {theirs}',
  ),
  platesTaken: `{side_tag} ya lleva ${counted('count', 'una placa', 'placas')}${gloss('plate', 'blindaje de torre que da oro')} en {post_lane}`,
  // These must also read well when the player had a hand in every kill.
  killShare: either(
    '{player_name} lleva un {count} de {of} en participación en las kills de {player_team}',
    'En participación en las kills de {player_team}, {player_name} va {count} de {of}',
  ),

  inPit: `${AT} hay {count_number} de {side_tag} en el foso con {monster}`,
  setUp: `${AT} {count_number} de {side_tag} rondan {monster}, casi sin oposición`,
  faceOff:
    `${AT} ${when('isEven', '{blue_number} de cada equipo se miden', '{blue_number} de {side_tag} se miden con {red_number} de {side_enemy}')} ` +
    `${when('monster_given', 'cerca {monster_de}', '{place}')}{apart}`,
  grouped: `${AT} hay {count_number} de {side_tag} juntos {place}`,
  splitting: `${AT} {player_onChampion} empuja en solitario {place}`,
  invading: `${AT} {player_onChampion} ${either('pisa territorio rival,', 'está al otro lado del río,')} {place}`,
  swapped: `${AT} {player_introduced}, que juega en ${byAudience('bot', 'la línea inferior')}, está {place}`,
  lurking: `${AT} {player_onChampion} ${either('tiene a tiro a', 'ronda cerca de')} {rival_name}`,
  unspent: `${AT} {player_introduced} ${either('lleva encima', 'tiene')} ${ABOUT_GOLD} sin gastar`,

  teamPlan:
    '{plan, select,' +
    ` engage {${either(`{side_tag} tiene una composición para iniciar peleas, con ${CHAMPIONS}`, `Con ${CHAMPIONS}, {side_tag} puede elegir cuándo se pelea`)}}` +
    ` poke {${either(`{side_tag} quiere desgastar primero a {side_enemy} a distancia, con ${CHAMPIONS}`, `Con ${CHAMPIONS}, {side_tag} puede castigar a {side_enemy} desde lejos antes de pelear`)}}` +
    ` pick {${either(`{side_tag} tiene a ${CHAMPIONS} para cazar a quien se quede solo`, `Con ${CHAMPIONS} en {side_tag}, moverse en solitario es un riesgo para {side_enemy}`)}}` +
    ` split {${either(`{side_tag} puede dejar a ${CHAMPIONS} empujando una línea lateral mientras el resto aguanta`, `Con ${CHAMPIONS} en una línea lateral, {side_tag} puede dividir a {side_enemy}`)}}` +
    ` other {{side_tag} tiene a ${CHAMPIONS} para mantener con vida a ${byAudience('sus carries', 'quienes hacen el daño')}}}`,
  lateDraft: `Con ${CHAMPIONS}, {side_tag} apuesta más por escalar y quiere tiempo para farmear`,
  oddPick: `{player_name} ${when('player_namesake', 'es', 'juega con {player_champion},')} una elección poco habitual ${ROLE}`,
  rangeEdge: either(
    `{player_name}${pick('player', ', con {player_champion},')} tiene más alcance que {rival_name}, que debe acercarse${pick('rival', ' con {rival_champion}')} para farmear`,
    `{rival_name} juega cuerpo a cuerpo${pick('rival', ' con {rival_champion}')} y tiene que farmear bajo el fuego de {player_name}${pick('player', ', con {player_champion}')}`,
  ),
  scalingEdge: `{rival_name} apuesta por el inicio de partida${pick('rival', ' con {rival_champion}')}, {player_name_y}, por escalar${pick('player', ' con {player_champion}')}`,
  matchup: `{role, select, support {Entre los supports} other {En {role_lane}}}, {player_name}${pick('player', ', con {player_champion},')} ${either('se enfrenta a', 'se mide a', 'juega contra')} {rival_name}${pick('rival', ', con {rival_champion}')}`,
  bans: '{side_tag} baneó a {champions_championName}',

  recently: 'Hace {seconds_span}, {summary_past}',
  missed: `${when('isOne', 'En', 'Desde')} el minuto {at_clock}, {hauls_past}`,

  goalLesson:
    '{side_tag} es el equipo azul {side_enemy_y}, el rojo: cada uno debe derribar torres hasta destruir el nexo de la base rival',
  laneLesson:
    'Tres líneas unen las dos bases, con torres que las defienden y oleadas de súbditos que las recorren; entre ellas está la jungla',
  goldLesson:
    'El oro sale de los súbditos, las kills y las torres, y con él se compran objetos que hacen más fuerte al campeón',
  visionLesson:
    'Un equipo solo ve lo que ven sus unidades y sus wards, así que antes de una gran jugada pone wards y quita los del rival',
  championLesson:
    `{player_name} ${when('player_namesake', 'es', 'juega con {player_champion},')} un personaje que ` +
    '{class, select, tank {aguanta en primera línea} fighter {pelea de cerca} assassin {mata en un instante} mage {ataca con hechizos} marksman {hace daño a distancia} other {apoya al equipo}}' +
    '{trait, select, engage { e inicia las peleas} poke { y sabe desgastar desde lejos} pick { y caza a rivales aislados} split { y empuja en solitario las líneas laterales} protect { y protege a sus compañeros} tank { y absorbe daño} other {}}',

  duel: `{player_name} {standing, select, level {tiene más o menos el mismo oro que} ahead {le saca ${ABOUT_GOLD} a} other {tiene ${ABOUT_GOLD} menos que}} {rival_name}`,
  partInFight:
    'En la jugada del minuto {at_clock}, {player_name} ' +
    `{kills, plural, =0 {{assists, plural, =0 {${when('died', 'murió')}} other {sumó ${counted('assists', 'una asistencia', 'asistencias')}${when('died', ' y murió')}}}}` +
    ` other {sumó ${counted('kills', 'una kill', 'kills')}{assists, plural, =0 {} other { y ${counted('assists', 'una asistencia', 'asistencias')}}}${when('died', ', pero murió')}}}` +
    when('percent_given', '; hizo el {percent}% del daño a los rivales caídos'),
  noPartInFight: `${AT} {player_name} no sumó kills, asistencias ni muertes en la teamfight`,
};

const article = (words: string): string => `{case, select, bare {} other {${words} }}`;

const phrases: Language['phrases'] = {
  place: when(
    'around',
    'por la zona {value_spot_de}',
    '{area, select, underTurret {bajo} other {en}} {value_spot}',
  ),
  monster: monsterName(),
  grubs: counted(
    'count',
    `una larva del Vacío${gloss('grub', 'un pequeño monstruo que ayuda a derribar torres')}`,
    `larvas del Vacío${GRUBS}`,
  ),
  monsters:
    '{count_number} {monster, select, baron {Barones} elder {dragones ancestrales} herald {Heraldos} grub {larvas} atakhan {Atakhan} other {dragones}}',
  structure: `{structure_building}{structure, select, inhibitor {${INHIBITOR}} other {${TURRET}}} de ${when('owner_given', '{owner_tag} en ')}{lane_lane}`,
  nexusTurrets: `{count, plural, one {${when('isSecond', 'la otra', 'una')} torre} =2 {las dos torres} other {{count_number} torres}} del nexo${NEXUS_TURRET}`,
  nexusGuard: `{count, plural, one {la última torre} other {las torres}} del nexo${NEXUS_TURRET}`,
  turrets: `{count_number} torres${TURRETS}${when('lane_given', ' en {lane_lane}')}`,
  inhibitors: `{count_number} inhibidores${gloss('inhibitor', 'edificios que, al caer, dan tropas más fuertes')}${when('lane_given', ' en {lane_lane}')}`,
  inhibitorBehind: `el inhibidor que protegía${INHIBITOR}`,
  prize:
    `{what, select, soul {${article('el')}alma} dragon {${article('el')}dragón} grub {${article('las')}larvas} elder {${article('el')}dragón ancestral}` +
    ` herald {${article('el')}Heraldo} baron {${article('el')}Barón} atakhan {${article('el')}Atakhan}` +
    ` nexusTurret {{count, plural, one {${article('una')}torre} =2 {las dos torres} other {{count_number} torres}} del nexo}` +
    ` inhibitor {${counted('count', `${article('un')}inhibidor`, 'inhibidores')}}` +
    ` turret {${counted('count', 'una torre', 'torres')}} other {${counted('count', 'una kill', 'kills')}}}`,
  haul: `{side_tag} ${TAKES} {spoils}`,
  gains: `{side_tag} ${tense('acaba de sumar', 'sumó')} {prizes}${when('answer_given', ', frente a {answer} de {side_enemy}')}`,
  star: `, con ${when('all', 'las ')}{kills_feminine} kills para {player_name}`,
  blow: '{killer_name} mata a {victim_name}',
  item: when('name_given', '{value_itemName}', 'un objeto'),

  tradeSummary: `${clause('first')}, mientras que ${clause('second')}`,
  haulsSummary: clause('hauls'),
  deathSummary: `{victim_name} ${tense('muere', 'murió')} {place}`,
  evenSummary: `los equipos ${tense('intercambian', 'intercambiaron')} kills {place}`,
  haulSummary: `${clause('haul')}{deaths, plural, =0 {} other { a costa de ${counted('deaths', 'una muerte', 'muertes')}}}${ANSWER}`,
  fightSummary: `{side_tag} ${tense('gana', 'ganó')} una pelea ${OWN_PLACE} por ${KILLS_TO}${AND_TAKES}${ANSWER}`,
  killSummary: `{killer_name} ${KILLS}${when('solo', ' en solitario')} a {victim_name} {place}`,
  killsSummary: `{side_tag} ${KILLS} a {victims_name}${when('place_given', ' {place}')}${AND_TAKES}${ANSWER}`,

  butSoul: `, pero {side_tag} tiene el alma del dragón${SOUL}`,
  butDragons: `, pero {side_tag} manda ${SCORE} en dragones`,
  butKills: `, aunque {side_tag} manda ${SCORE} en kills`,
  andTurrets: ` y va ${SCORE} en torres${TURRETS}`,
  andKills: ` y va ${SCORE} en kills`,
  laneGap: ', {player_name_y} le saca unos {gold_amount} a {rival_name}',

  killDeed: when('player_given', '{player_withTeam} mata a {victim_name}', '{victim_withTeam} muere'),
  killDetail: `{place}${when('credited', when('helpers_given', ', con ayuda de {helpers_name}'), ', sin que nadie se lleve la kill')}`,
  buildingDeed: `${DOER} destruye {structure, select, nexus {una torre del nexo de {side_enemy}} other {{structure_building} de {side_enemy} en {lane_lane}}}`,
  monsterDeed: `${DOER} se lleva {monster}`,
  monsterLeaves: `${opener('Nadie')} se lleva {monster_alone}, que desaparece del mapa`,
  wardDeed: `${when('player_given', '{player_withTeam}', opener('Se'))} ${when('cleared', 'destruye', 'coloca')} un {ward_ward}`,
  itemDeed: when(
    'player_given',
    '{player_withTeam} {act, select, buy {compra} sell {vende} use {usa o mejora} undoSale {deshace la venta de} other {deshace la compra de}} {item}',
    `{act, select, buy {${opener('Entrega')} de} sell {${opener('Venta')} de} use {${opener('Uso')} de} undoSale {${opener('Se')} deshace la venta de} other {${opener('Se')} deshace la compra de}} {item}`,
  ),
  skillDeed: when(
    'player_given',
    `{player_withTeam} ${when('evolves', 'evoluciona', 'sube')} {slot, plural, =1 {la Q} =2 {la W} =3 {la E} =4 {la definitiva} other {una habilidad}}`,
    `${opener('Se')} sube una habilidad`,
  ),
  levelDeed: `${when('player_given', '{player_withTeam}', opener('Alguien'))} llega al nivel {level}`,
  featDeed: `${when('player_given', '{player_withTeam}', `${opener('Un')} equipo`)} {feat, select, firstBlood {logra la primera sangre} multi {logra una multikill} other {completa un ace}}`,
  formDeed: `${when('player_given', '{player_withTeam}', `${opener('Un')} campeón`)} cambia de forma`,
  plateDeed: '{side_tag} rompe una placa de torre en {lane_lane}',
  soulDeed: when('side_given', `{side_tag} consigue ${SOUL_NAME}`, `${opener('Se')} revela ${SOUL_NAME}`),
  gameDeed:
    `{what, select, feats {${opener('Avanza')} la carrera por las Proezas de fuerza} bountiesStart {${opener('Van')} a activarse las recompensas por objetivos}` +
    ` bountiesEnd {${opener('Terminan')} las recompensas por objetivos} pause {${opener('Se')} pausa la partida} begin {${opener('Empieza')} la partida}` +
    ` resume {${opener('Se')} reanuda la partida} other {${opener('Termina')} la partida}}`,

  countCause: `{count, plural, one {{what, select, minion {un} other {una}} {what_noun}} other {{count_number} {what_noun}s}}${when('isMore', ' más')}{what, select, kill { en ese duelo} other {}}`,
  farmCause: 'un {ours} a {theirs} en farmeo',
  straggler: `, mientras {player_introduced}${when('hasTeleport', ', que lleva Teleport,')} está {place}`,
};

const forms: Language['forms'] = {
  sentence: '{value}.',

  withTeam: '{value_name} de {value_team}',
  introduced: byAudience('{value_name}', '{value_withTeam}'),
  // "Con" spares a champion the article, and so its gender. Only for a subject, as it ends in a comma.
  onChampion: byAudience(
    when('value_namesake', '{value_name}', '{value_name}, con {value_champion},'),
    '{value_withTeam}',
  ),
  withPick: byAudience(
    when('value_namesake', '{value_name}', '{value_name} con {value_champion}'),
    '{value_withTeam}',
  ),
  justNow: '{killer_name} acaba de matar a {victim_name}',

  number:
    '{value, plural, =0 {cero} =1 {uno} =2 {dos} =3 {tres} =4 {cuatro} =5 {cinco} =6 {seis} =7 {siete} =8 {ocho} =9 {nueve} =10 {diez} =11 {once} =12 {doce} other {#}}',
  feminine: '{value, plural, =1 {una} other {{value_number}}}',
  ordinal: '{value, plural, =1 {primer} =3 {tercer} other {{value_ordinalAlone}}}',
  ordinalAlone:
    '{value, plural, =1 {primero} =2 {segundo} =3 {tercero} =4 {cuarto} =5 {quinto} =6 {sexto} =7 {séptimo} =8 {octavo} other {#.º}}',
  amount: '{value_thousands, plural, =0 {{value}} other {{value, number, ::scale/0.001}k}}',
  // It includes "about", which has to be plural: hence 60 seconds for a minute.
  span:
    'unos {value, plural, =60 {60 segundos} =90 {90 segundos} =150 {dos minutos y medio} =210 {tres minutos y medio}' +
    ' other {{value_minutes, plural, =0 {{value} segundos} other {{value_minutes_number} minutos}}}}',
  against: '-{value}',
  clock: '{value_digits}',
  counted:
    '{value, select, kills {kills} turrets {torres} inhibitors {inhibidores} dragons {dragones} other {Barones}}',
  noun: '{value, select, kill {kill} plate {placa} turret {torre} other {súbdito}}',

  // "Línea" is common to both, where Spain says "calle" and Latin America "carril".
  lane: `{value, select, jungle {la jungla} other {${byAudience('{value, select, top {top} mid {mid} other {bot}}', 'la línea {value_half}')}}}`,
  half: '{value, select, top {superior} mid {central} other {inferior}}',
  spot:
    '{area, select, base {la base de {owner_tag}} dragonPit {el foso del dragón} baronPit {el foso del Barón} river {el río {lane_half}}' +
    ` underTurret {la torre${TURRET} de {lane_lane}} jungle {${byOwner('su propia jungla {lane_half}', 'la jungla {lane_half} de {owner_tag}')}${gloss('jungle', 'la zona salvaje entre las líneas')}}` +
    ' other {{lane_lane}}}',
  building:
    '{value, select, outer {la torre exterior} inner {la torre interior} base {la torre de inhibidor} nexus {una torre del nexo} other {el inhibidor}}',

  next: monsterName(true),
  alone: '{monster, select, grub {una larva del Vacío} other {{value}}}',
  is: '{monster, select, grub {están} other {está}}',
  available: '{monster, select, grub {disponibles} other {disponible}}',
  spawns: '{monster, select, grub {salen} other {sale}}',
  ward: '{value, select, stealth {ward} control {ward de control} farsight {ward azul} other {ward o una trampa}}',
};

const spoken: Language['spoken'] = {
  // No separator, which one country's voice would take for a decimal point.
  amount: '{value}',
  against: ' a {value}',
  // Always after "el minuto".
  clock: '{value_clockMinutes}{value_clockSeconds, plural, =0 {} other { con #}}',
};

const inflections: Language['inflections'] = {
  a: (words) => `a ${words}`.replace(/^a el /, 'al '),
  de: (words) => `de ${words}`.replace(/^de el /, 'del '),
  y: (words) => `${/^(?:[ií]|h[ií](?![aeo]))/i.test(words) ? 'e' : 'y'} ${words}`,
};

const glossary: Language['glossary'] = [
  ['[Tt]orres? del nexo', 'Las dos torres que protegen el nexo, la última defensa'],
  ['nexo', 'El corazón de una base. Quien lo destruye gana la partida'],
  [
    'buff del Barón',
    'Refuerza mucho a los súbditos cercanos durante unos minutos, o hasta que muere quien lo lleva',
  ],
  [
    'Barón|Barones',
    'Un monstruo gigante del río superior. Quienes lo matan reciben una mejora para sus súbditos',
  ],
  [
    '[Dd]ragón ancestral|dragones ancestrales|buff del ancestral',
    'Un dragón tardío que da una ventaja enorme en las peleas por poco tiempo',
  ],
  ['[Aa]lma(?: del dragón)?', 'Un poder permanente para el primer equipo que consigue cuatro dragones'],
  [
    '[Dd]ragón|dragones',
    'Un monstruo del río inferior. Cada uno da una mejora permanente al equipo que lo mata',
  ],
  ['Heraldos?', 'Un monstruo del río superior que ayuda a derribar torres al equipo que lo mata'],
  [
    '[Ll]arvas?(?: del Vacío)?',
    'Pequeños monstruos del río superior que ayudan a derribar torres al equipo que los mata',
  ],
  ['Atakhan', 'Un monstruo que refuerza a todo el equipo que lo mata'],
  [
    '[Ii]nhibidor(?:es)?',
    'Un edificio de la base. Mientras está destruido, el rival tiene supersúbditos en esa línea',
  ],
  ['supersúbditos', 'Súbditos mucho más resistentes, que salen por la línea cuyo inhibidor está destruido'],
  ['torres?(?: de inhibidor)?', 'Una defensa que protege una línea'],
  ['placas?', 'El blindaje de una torre, que da oro al romperse'],
  ['[Gg]ank(?:ear)?', 'Una emboscada en una línea, normalmente del jungla'],
  ['junglas', 'Los jugadores que se mueven entre las líneas, matando monstruos y emboscando'],
  ['farme(?:o|ar)', 'Matar súbditos y monstruos para ganar oro'],
  ['wards?|visión', 'Los wards son luces ocultas que muestran a su equipo una parte del mapa'],
  ['recompensa|shutdown', 'Oro extra por matar a un jugador en racha'],
  ['definitiva', 'La habilidad más poderosa de un campeón, que se desbloquea en el nivel 6'],
  ['Teleport', 'Un hechizo que lleva al jugador a otro punto del mapa, una vez cada varios minutos'],
  ['Ignite', 'Un hechizo que quema a un rival y reduce su curación'],
  ['[Pp]rimera sangre', 'La primera muerte de la partida a manos de un rival'],
  ['kills?', 'Una kill es matar a un jugador rival'],
  ['[Aa]ce', 'Los cinco jugadores de un equipo, muertos a la vez'],
  ['Dive', 'Un ataque a un rival bajo su propia torre'],
];

const ui: Ui = {
  'extension.description':
    'Comentarios sin spoilers para cualquier momento de un VOD profesional de League of Legends en YouTube.',
  explain: 'Explicar momento',
  'player.refresh': 'Sidecaster se actualizó. Recarga la página para usarlo.',
  'failure.wait': 'Espera {time} y vuelve a intentarlo.',
  'failure.missingModel.what': 'Aún no hay un modelo elegido.',
  'failure.missingModel.next': 'Elige uno en los ajustes.',
  'failure.badAddress.what': 'Falta la dirección del servidor o no es válida.',
  'failure.badAddress.next': 'Escribe una como localhost:8080 en los ajustes.',
  'failure.missingKey.what': 'No hay una clave de API guardada para esta dirección.',
  'failure.missingKey.next': 'Pega tu clave en los ajustes.',
  'failure.missingPermission.what': 'Sidecaster no tiene permiso para conectarse a este proveedor.',
  'failure.missingPermission.next': 'Pulsa «Dar acceso» en los ajustes.',
  'failure.badKey.what': 'El proveedor no aceptó tu clave de API.',
  'failure.badKey.next': 'Vuelve a copiar la clave completa, o crea otra, y pégala en los ajustes.',
  'failure.forbidden.what': 'El proveedor no permite esta solicitud desde tu cuenta.',
  'failure.forbidden.next': 'Revisa los permisos y la región de tu cuenta, o elige otro modelo.',
  'failure.originRefused.what': 'El servidor rechaza las solicitudes de extensiones del navegador.',
  'failure.originRefused.next':
    'Añade la extensión a sus orígenes permitidos. En Ollama, define OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* y reinícialo.',
  'failure.quotaSpent.what': 'Tu cuota o tu saldo con este proveedor se agotó.',
  'failure.quotaSpent.next': 'Añade saldo, espera a que se renueve la cuota o elige otro proveedor.',
  'failure.rateLimited.what': 'El proveedor está limitando la frecuencia de tus consultas.',
  'failure.rateLimited.next': 'Espera un poco y vuelve a intentarlo.',
  'failure.unknownModel.what': 'El proveedor no reconoce este modelo.',
  'failure.unknownModel.next': 'Puede estar mal escrito o retirado. Elige uno de la lista en los ajustes.',
  'failure.rejected.what': 'El modelo rechazó la solicitud.',
  'failure.rejected.next': 'Elige otro modelo de chat en los ajustes.',
  'failure.providerDown.what': 'El proveedor está saturado o tiene problemas.',
  'failure.providerDown.next': 'Vuelve a intentarlo en un momento.',
  'failure.unreachable.what': 'No se pudo conectar con el proveedor.',
  'failure.unreachable.next': 'Revisa tu conexión a internet y vuelve a intentarlo.',
  'failure.serverUnreachable.what': 'No hay respuesta en la dirección del servidor.',
  'failure.serverUnreachable.next':
    'Comprueba que el servidor está activo en ese puerto, que permite CORS y que el navegador permite el acceso a la red local.',
  'failure.redirected.what': 'La dirección redirige a otra, y Sidecaster no sigue redirecciones.',
  'failure.redirected.next':
    'Escribe la dirección final del servidor en los ajustes; puede empezar con https.',
  'failure.notAnApi.what': 'Algo responde en esta dirección, pero no es la API de un modelo.',
  'failure.notAnApi.next': 'Revisa la dirección en los ajustes. Suele terminar en /v1.',
  'failure.stalled.what': 'El modelo dejó de responder.',
  'failure.stalled.next': 'Vuelve a intentarlo o elige un modelo más rápido.',
  'failure.interrupted.what': 'La respuesta se cortó antes de terminar.',
  'failure.interrupted.next': 'Vuelve a intentarlo. Si sigue pasando, elige otro modelo.',
  'failure.emptyAnswer.what': 'El modelo no dio ninguna respuesta.',
  'failure.emptyAnswer.next': 'Quizá agotó su límite razonando. Vuelve a intentarlo o elige otro modelo.',
  'failure.refusal.what': 'El modelo se negó a responder.',
  'failure.refusal.next': 'Prueba con otro momento u otro modelo.',
  'failure.noWebGpu.what':
    'Este navegador no puede usar WebGPU, que casi todos los modelos locales necesitan.',
  'failure.noWebGpu.next':
    'Activa la aceleración gráfica, o elige un modelo para procesador o un proveedor como Ollama.',
  'failure.beyondBrowser.what': 'Este navegador no ofrece todo lo que necesita el modelo.',
  'failure.beyondBrowser.next': 'Elige otro modelo en los ajustes o prueba la última versión de Chrome.',
  'failure.downloadFailed.what': 'No se pudo descargar el modelo.',
  'failure.downloadFailed.next': 'Revisa tu conexión a internet y vuelve a intentarlo.',
  'failure.storageFull.what': 'No hay espacio suficiente en el disco para este modelo.',
  'failure.storageFull.next':
    'Libera espacio, elimina un modelo guardado en los ajustes o elige uno más pequeño.',
  'failure.gpuLost.what': 'La tarjeta gráfica cerró el modelo, probablemente por falta de memoria.',
  'failure.gpuLost.next': 'Vuelve a intentarlo para cargarlo de nuevo o elige un modelo más pequeño.',
  'failure.outOfMemory.what': 'No hay memoria suficiente para este modelo.',
  'failure.outOfMemory.next': 'Cierra otros programas y vuelve a intentarlo, o elige un modelo más pequeño.',
  'failure.localFailure.what': 'El modelo local falló.',
  'failure.localFailure.next': 'Vuelve a intentarlo para cargarlo de nuevo o elige otro modelo.',
  'failure.unexpected.what': 'Algo salió mal con el modelo.',
  'failure.unexpected.next': 'Vuelve a intentarlo. Si sigue pasando, cierra el panel y ábrelo de nuevo.',
  'model.narratorMeanwhile': 'Hasta que elijas uno, solo se muestran los hechos.',
  'local.downloading': 'Descargando {model}',
  'local.loading': 'Cargando {model}',
  'local.keepPanelOpen': 'Se pausa si cierras el panel lateral.',
  'local.cancel': 'Cancelar',
  'local.smaller': '{model} necesita menos memoria.',
  'popup.data.title': 'Partidas e historial',
  'popup.data.lookUps': 'Buscar partidas desconocidas en Leaguepedia',
  'popup.data.lookUpsHint':
    'Cuando lo pides, se envía a lol.fandom.com el ID de un video, el de una partida, una liga y un año, o los nombres de dos equipos.',
  'popup.data.stored': 'Partidas guardadas',
  'popup.data.none':
    'Aún no hay. Las partidas descargadas o importadas aparecen aquí y funcionan sin conexión.',
  'popup.data.wiki': 'Leaguepedia',
  'popup.data.import': 'Tus archivos',
  'popup.data.remove': 'Quitar {name}',
  'popup.data.watched': 'Historial',
  'popup.data.noHistory': 'Ningún video tiene tarjetas.',
  'popup.data.untitled': 'Video {id}',
  'popup.data.history': 'Se guardan las tarjetas de los últimos {videos} videos, {cards} por video.',
  'popup.data.clear': 'Borrar historial',
  'popup.data.confirm': 'Borrar las tarjetas',
  'popup.data.confirmOne': 'Quitar',
  'popup.data.failed': 'No se pudo usar el almacenamiento del navegador.',
  'popup.openPanel': 'Abrir panel',
  'popup.noPanel': 'El navegador no abrió el panel lateral. Prueba desde su propio menú de paneles.',
  'popup.unsaved':
    'No se pudo guardar el cambio. Puede que el disco esté lleno o que los ajustes sean de un Sidecaster más reciente.',
  'popup.engine.legend': 'Quién comenta',
  'popup.engine.narrator': 'Narrador',
  'popup.engine.local': 'Local',
  'popup.engine.remote': 'Proveedor',
  'popup.narrator.title': 'Instantáneo, privado y gratis',
  'popup.narrator.about':
    'Escribe a partir del registro de la partida, sin claves ni descargas. Un modelo puede sumar su análisis.',
  'popup.local.checking': 'Revisando este dispositivo…',
  'popup.local.noStorage':
    'El navegador no deja que Sidecaster guarde modelos. Libera espacio en el disco o permite los datos de sitios.',
  'popup.local.gpu.f16': 'WebGPU, 16 bits',
  'popup.local.gpu.f32': 'WebGPU, solo 32 bits',
  'popup.local.gpu.software': 'Sin tarjeta gráfica',
  'popup.local.gpu.none': 'Sin WebGPU',
  'popup.local.free': '{size} libres',
  'popup.local.choose': 'Privado y gratis. Se descarga una vez de Hugging Face y funciona sin conexión.',
  'popup.local.recommended': 'Debería caber',
  'popup.local.download': 'Descarga de unos {size}',
  'popup.local.stored': '{size} guardados',
  'popup.local.partial': '{size} de {whole} guardados',
  'popup.local.memory': '{size} de memoria',
  'popup.local.sees': 'Ve la imagen',
  'popup.local.textOnly': 'Solo texto',
  'popup.local.small.gpu': 'Pequeño. En nuestra prueba, un modelo de este tamaño empeoró los comentarios.',
  'popup.local.small.cpu': 'Pequeño, y lento en el procesador. Los comentarios son mejores sin él.',
  'popup.local.noWebGpu': 'Necesita WebGPU.',
  'popup.local.beyondBrowser': 'No funciona en este navegador. Quizá sí en el último Chrome.',
  'popup.local.short': 'Necesita {size} más en el disco.',
  'popup.local.action.download': 'Descargar',
  'popup.local.action.resume': 'Reanudar',
  'popup.local.action.use': 'Usar',
  'popup.local.inUse': 'En uso',
  'popup.local.delete': 'Eliminar {model}',
  'popup.local.more': '{count, plural, one {# modelo más} other {# modelos más}}',
  'popup.local.test.run': 'Probar modelo',
  'popup.local.test.running':
    'Cargando el modelo y explicando un momento de prueba. No cierres esta ventana.',
  'popup.local.test.load': 'Carga',
  'popup.local.test.firstToken': '1.ª palabra',
  'popup.local.test.speed': 'Tokens/s',
  'popup.local.test.seconds': '{seconds} s',
  'popup.local.test.passed': 'Frases que pasaron el filtro: {passed} de {written}',
  'popup.provider.label': 'Servicio',
  'popup.provider.openai': 'OpenAI',
  'popup.provider.anthropic': 'Anthropic',
  'popup.provider.gemini': 'Google Gemini',
  'popup.provider.openrouter': 'OpenRouter',
  'popup.provider.ollama': 'Ollama',
  'popup.provider.lmstudio': 'LM Studio',
  'popup.provider.llamacpp': 'llama.cpp',
  'popup.provider.custom': 'Otro',
  'popup.address.label': 'Dirección',
  'popup.address.hint':
    'Escribe la dirección de un servidor compatible con OpenAI, como localhost:8000 o api.example.com/v1.',
  'popup.access.needed': 'Sidecaster necesita tu permiso para conectarse a {host}.',
  'popup.access.allow': 'Dar acceso',
  'popup.key.label': 'Clave de API',
  'popup.key.get': 'Obtener clave',
  'popup.key.remove': 'Quitar',
  'popup.key.old': 'Aún hay una clave guardada para {address}.',
  'popup.key.saved': 'Guardada. Pega otra para cambiarla',
  'popup.key.required': 'Pega tu clave',
  'popup.key.optional': 'Solo si tu servidor la pide',
  'popup.key.sentTo': 'La clave y las imágenes solo se envían a {host}.',
  'popup.key.unencrypted': 'La clave y las imágenes se envían a {host} sin cifrar.',
  'popup.model.label': 'Modelo',
  'popup.model.name': 'Nombre del modelo',
  'popup.model.loading': 'Cargando la lista…',
  'popup.model.choose': 'Elige un modelo',
  'popup.model.type': 'Escribir nombre',
  'popup.model.pick': 'Elegir de la lista',
  'popup.model.reload': 'Recargar lista',
  'popup.model.sees': 've la imagen',
  'popup.model.textOnly': 'solo texto',
  'popup.test.run': 'Probar conexión',
  'popup.test.stop': 'Detener prueba',
  'popup.test.sees': 'Conectado. Recibirá la imagen.',
  'popup.test.textOnly': 'Conectado. Solo lee texto.',
  'popup.level.legend': 'Escrito para',
  'popup.level.fan': 'Fans',
  'popup.level.newcomer': 'Novatos',
  'popup.language.label': 'Idioma',
  'popup.language.hint': 'Para la interfaz, los hechos y el análisis del modelo.',
  'popup.language.takeOnly':
    'Solo el análisis del modelo está en este idioma. Los hechos y la interfaz siguen en inglés.',
  'popup.aloud.title': 'Voz',
  'popup.aloud.newCards': 'Leer cada tarjeta nueva',
  'popup.aloud.pause': 'Pausar al explicar',
  'popup.aloud.speed': 'Velocidad',
  'popup.aloud.try': 'Probar la voz',
  'popup.aloud.sample': 'Así sonará una tarjeta.',
  'popup.aloud.localVoice': 'Voz: {voice}, en este dispositivo.',
  'popup.aloud.onlineVoice': 'Voz: {voice}. Funciona en línea, así que lo que lee se envía a su fabricante.',
  'popup.shortcut.none': 'Sin atajo',
  'popup.shortcut.change': 'Cambiar',
  'popup.shortcut.changeInFull': 'Cambiar el atajo',
  'panel.versus': 'vs',
  'panel.side.blue': 'Lado azul',
  'panel.side.red': 'Lado rojo',
  'panel.settings': 'Ajustes',
  'panel.follow': 'Seguimiento',
  'panel.followHint': 'Añade una tarjeta al terminar cada jugada',
  'panel.aloud.switch': 'Voz',
  'panel.aloud.read': 'Leer en voz alta',
  'panel.aloud.stop': 'Dejar de leer',
  'panel.aloud.noVoice':
    'No hay ninguna voz instalada en {language}. Añade una en los ajustes de voz del sistema y reinicia el navegador.',
  'panel.aloud.failed': 'El navegador no pudo leer en voz alta. Vuelve a intentarlo.',
  'panel.stop': 'Parar',
  'panel.retry': 'Reintentar',
  'panel.askModel': 'Pedir análisis',
  'panel.followHeld':
    'El seguimiento cuenta desde el tiempo que escribiste. Compáralo con la pantalla, por si hubo una pausa.',
  'panel.gameNumber': 'Partida {number}',
  'panel.unsaved.failed': 'No se pudo guardar, así que se perderá al cerrar el panel. ¿Está lleno el disco?',
  'panel.unsaved.newer':
    'Un Sidecaster más reciente guardó este video. Eso no se modifica, así que lo que añadas se perderá al cerrar el panel.',
  'panel.drop.here': 'Suelta los archivos match y timeline de Riot para usarlos con este video',
  'panel.drop.noVideo': 'Abre primero el video de la partida y luego suelta aquí sus archivos',
  'panel.sync.read': 'leído',
  'panel.sync.estimated': 'estimado',
  'panel.sync.typed': 'manual',
  'panel.sync.replay': 'replay',
  'panel.sync.draft': 'previa',
  'panel.sync.none': 'sin reloj',
  'panel.sync.advert': 'anuncio',
  'panel.clock.correct': 'Corregir el reloj',
  'panel.clock.ask': 'El reloj de la partida en pantalla',
  'panel.clock.askForStrip': 'El reloj de la partida en esta imagen',
  'panel.clock.strip': 'La parte superior de la imagen capturada, donde debería estar el reloj',
  'panel.clock.set': 'Ajustar',
  'panel.clock.confirm': 'Sí, marca {clock}',
  'panel.clock.deny': 'No, escribirlo',
  'panel.clock.empty': 'Escribe el tiempo, por ejemplo 12:34.',
  'panel.clock.ambiguous':
    'Eso puede ser dos tiempos distintos. Escribe los minutos y dos cifras de segundos, por ejemplo 12:05.',
  'panel.clock.outOfRange':
    'Ningún reloj marca eso. Los segundos van de 00 a 59 y las partidas duran menos de 100 minutos.',
  'panel.clock.unreadable': 'Eso no es un tiempo. Escríbelo así: 12:34.',
  'panel.empty.featured': 'Ver una partida destacada',
  'panel.empty.ready.what': 'Cuando quieras',
  'panel.empty.ready.next':
    'Pulsa «Explicar momento» en cualquier punto de la partida. No sabrás nada de lo que pasa después.',
  'panel.empty.noVideo.what': 'Aquí no hay ningún video',
  'panel.empty.noVideo.next':
    'Abre el VOD de una partida profesional de League of Legends y pulsa «Explicar momento».',
  'panel.empty.unreachable.what': 'Abre una partida profesional en YouTube',
  'panel.empty.unreachable.next':
    'Sidecaster explica VOD profesionales de League of Legends. Si hay uno abierto en esta pestaña, recarga la página.',
  'panel.empty.unknown.what': '¿Es una partida profesional?',
  'panel.empty.unknown.next':
    'Pulsa «Explicar momento» y Sidecaster intentará encontrarla. Hasta entonces no se busca nada.',
  'panel.empty.broken.what': 'No se pudieron leer los datos de esta partida',
  'panel.empty.broken.next': 'Cierra el panel y vuelve a intentarlo. Si no funciona, reinstala Sidecaster.',
  'panel.notice.reading.what': 'Leyendo el reloj',
  'panel.notice.reading.next': 'Bastan unos fotogramas más.',
  'panel.notice.loading.what': 'El video aún se está cargando',
  'panel.notice.loading.next': 'Vuelve a preguntar cuando haya imagen.',
  'panel.notice.unconfirmed.what': '¿Es este el tiempo de partida?',
  'panel.notice.unconfirmed.next':
    'Se calculó a partir del tiempo que escribiste. Si después hubo una pausa o un corte, estará mal y la tarjeta podría adelantarte una jugada.',
  'panel.notice.advert.what': 'Hay un anuncio en pantalla',
  'panel.notice.advert.next': 'Pregunta de nuevo cuando vuelva la partida.',
  'panel.notice.draft.what': 'La partida no ha empezado',
  'panel.notice.draft.next': 'Es el draft o un descanso. Vuelve a preguntar cuando el reloj esté en marcha.',
  'panel.notice.over.what': 'En este punto la partida ya terminó',
  'panel.notice.over.next':
    'Retrocede a cualquier momento y vuelve a preguntar. Si la partida sigue, pulsa el reloj de arriba para corregirlo.',
  'panel.notice.unrecorded.what': 'Los datos terminan antes de este momento',
  'panel.notice.unrecorded.next':
    'El timeline de esta partida está incompleto, así que solo se puede explicar el inicio.',
  'panel.notice.broken.what': 'No se pudo explicar ese momento',
  'panel.notice.broken.next': 'Vuelve a preguntar. Si sigue pasando, cierra el panel y ábrelo de nuevo.',
  'panel.notice.guess':
    'Según el enlace de inicio de Leaguepedia, esto es hacia el minuto {clock}. Si hubo una pausa, ese tiempo va adelantado: compruébalo antes.',
  'panel.notice.noFrame.what': 'No se puede leer la imagen',
  'panel.notice.noFrame.next':
    'Pausa el video y escribe una vez el tiempo de partida. Se recordará para este video.',
  'panel.notice.noClock.what': 'No hay reloj en pantalla',
  'panel.notice.noClock.next':
    'Puede ser el draft, una repetición o el pospartido. Vuelve a preguntar durante el juego, o escribe el tiempo si lo ves.',
  'panel.notice.lowQuality.what': 'El reloj es demasiado pequeño para leerlo',
  'panel.notice.lowQuality.next':
    'Sube la calidad del video a 720p o más y vuelve a preguntar, o escribe el tiempo.',
  'panel.notice.unclear.what': 'El reloj no se ve bien en esta imagen',
  'panel.notice.unclear.next': 'Deja correr el video un momento y vuelve a preguntar, o escribe el tiempo.',
  'panel.notice.break.what': 'El reloj no está en pantalla',
  'panel.notice.break.next':
    'Parece una pausa o un descanso. Vuelve a preguntar cuando se reanude el juego, o escribe el tiempo.',
  'panel.kind.pick': 'Cazada',
  'panel.kind.gank': 'Gank',
  'panel.kind.skirmish': 'Escaramuza',
  'panel.kind.teamfight': 'Teamfight',
  'panel.kind.ace': 'Ace',
  'panel.kind.objective': 'Objetivo',
  'panel.kind.siege': 'Asedio',
  'panel.kind.trade': 'Intercambio',
  'panel.kind.lull': 'Entre jugadas',
  'panel.kind.gap': 'Sin datos',
  'panel.card.underWay': 'en curso',
  'panel.card.frame': 'La imagen capturada',
  'panel.card.bounded':
    'El reloj está oculto. Según el marcador, la partida va al menos por aquí, así que pueden faltar los últimos instantes.',
  'panel.card.noFrame': 'No se usó ninguna imagen, solo los datos de la partida.',
  'panel.card.replay.shown': 'Es una repetición. Esta es la jugada que se muestra.',
  'panel.card.replay.presumed':
    'El reloj está oculto, así que parece una repetición. Esta es la última gran jugada.',
  'panel.screen.label': 'De la pantalla',
  'panel.screen.source': 'Leído del marcador, sin datos de la partida',
  'panel.screen.replay': 'Parece una repetición. La tarjeta es del juego justo anterior.',
  'panel.screen.gold': 'Oro: {figures}',
  'panel.screen.turrets': 'Torres: {figures}',
  'panel.screen.note':
    'Los gráficos crecen mientras ves el video con el panel abierto. La probabilidad de victoria sale del oro, las kills y las torres en pantalla, según partidas profesionales anteriores.',
  'panel.by.record': 'Del registro de la partida',
  'panel.by.take': 'El análisis del modelo',
  'panel.by.checked':
    'con filtro de spoilers y de afirmaciones sobre esta partida. Lo que sabe del juego no se verifica',
  'panel.by.checkedInEnglish':
    'su texto en inglés pasó un filtro de spoilers y de afirmaciones sobre esta partida. La traducción y lo que sabe del juego no se verifican',
  'panel.by.retelling': 'escrito para un Sidecaster anterior, con un filtro menos estricto',
  'panel.by.sawFrame': 'vio la imagen',
  'panel.by.noFrame': 'sin la imagen',
  'panel.by.writing': '{model} está escribiendo…',
  'panel.by.loading': 'Cargando {model}, {percent}%',
  'panel.by.stopped': '{model} no terminó.',
  'panel.by.nothingAdded': '{model} no tenía nada seguro que añadir.',
  'panel.by.withheld':
    '{count, plural, one {Se omitió # frase que no se pudo verificar.} other {Se omitieron # frases que no se pudieron verificar.}}',
  'panel.ask.noSpoilers':
    'Sidecaster no cuenta cómo sigue ni cómo termina una partida. Pregunta por este momento.',
  'panel.ask.label': 'Pregunta por este momento',
  'panel.ask.send': 'Enviar',
  'panel.ask.length': '{count} de {most} caracteres',
  'panel.ask.tooLong':
    '{count, plural, one {Sobra # carácter} other {Sobran # caracteres}}. El máximo es {most}.',
  'panel.copy.card': 'Copiar como Markdown',
  'panel.copy.all': 'Copiar estas tarjetas como Markdown',
  'panel.copy.done': 'Copiado',
  'panel.copy.failed': 'No se pudo copiar',
  'panel.copy.cut': 'no está en este video',
  'panel.evidence.title': 'Los datos',
  'panel.evidence.seek': 'Ver desde justo antes',
  'panel.evidence.seeking': 'Buscando ese momento en el video…',
  'panel.evidence.cut': 'Ese momento no está en este video: lo cortaron.',
  'panel.evidence.unsure': 'Ahí no se pudo leer el reloj, así que puede no ser el momento correcto.',
  'panel.evidence.gone': 'No se pudo saltar a ese punto. Inténtalo de nuevo cuando vuelva el video.',
  'panel.evidence.map': 'Mapa de la jugada y de las torres que siguen en pie',
  'panel.further.more': 'Más',
  'panel.further.catchUp': 'Ponme al día',
  'panel.further.nothing': 'No hay más que contar de este momento.',
  'panel.damage.title': 'Daño a las bajas de {team}',
  'panel.damage.turret': 'Torre',
  'panel.damage.baron': 'Barón',
  'panel.damage.other': 'Otros',
  'panel.study.title': 'Línea por línea',
  'panel.study.lane': 'Línea',
  'panel.study.gold': 'Dif. de oro',
  'panel.study.farm': 'Farmeo',
  'panel.study.post.top': 'Top',
  'panel.study.post.jungle': 'Jungla',
  'panel.study.post.mid': 'Mid',
  'panel.study.post.bottom': 'Bot',
  'panel.study.note': 'El oro y el farmeo son los del último minuto completo.',
  'panel.study.follow': 'Seguir a un jugador',
  'panel.study.nobody': 'Nadie',
  'panel.champion.class.tank': 'Tanque',
  'panel.champion.class.fighter': 'Luchador',
  'panel.champion.class.assassin': 'Asesino',
  'panel.champion.class.mage': 'Mago',
  'panel.champion.class.marksman': 'Tirador',
  'panel.champion.class.support': 'Support',
  'panel.champion.range.melee': 'cuerpo a cuerpo',
  'panel.champion.range.ranged': 'a distancia',
  'panel.champion.trait.engage': 'Inicia peleas.',
  'panel.champion.trait.poke': 'Castiga desde lejos.',
  'panel.champion.trait.pick': 'Caza a rivales aislados.',
  'panel.champion.trait.split': 'Empuja líneas laterales.',
  'panel.champion.trait.protect': 'Protege a sus compañeros.',
  'panel.champion.trait.tank': 'Absorbe daño.',
  'panel.champion.ultimate': 'Definitiva: {name}',
  'panel.timer.up': 'ya',
  'panel.timer.baronBuff': 'Buff Barón',
  'panel.timer.baron': 'Barón',
  'panel.timer.dragon': 'Dragón',
  'panel.timer.elder': 'Ancestral',
  'panel.timer.herald': 'Heraldo',
  'panel.timer.grub': 'Larvas',
  'panel.timer.atakhan': 'Atakhan',
  'panel.state.goldLead': 'Dif. de oro',
  'panel.state.winChance': 'Prob. de ganar',
  'panel.state.swing': 'prob. de ganar',
  'panel.state.even': 'Empate',
  'panel.state.unknown': 'Sin datos',
  'panel.state.atLeast': '≥{figure}',
  'panel.state.thousands': '{thousands, number, ::.0}k',
  'panel.state.gapNote':
    'Los datos tienen un hueco en el minuto {clock}. Pueden faltar kills y objetivos, y los objetos, el mapa y la probabilidad de victoria pueden ser inexactos.',
  'panel.state.goldGapNote':
    'No hay cifras de oro desde el minuto {clock}, así que se desconocen el oro, los niveles y la probabilidad de victoria.',
  'panel.state.gold': '≈{gold} de oro',
  'panel.state.turrets': '{count, plural, one {# torre} other {# torres}}',
  'panel.state.dragons': '{count, plural, one {# dragón} other {# dragones}}',
  'panel.state.barons': '{count, plural, one {# Barón} other {# Barones}}',
  'panel.state.level': 'Nv. {level}',
  'panel.state.dead': 'Muerto',
  'panel.state.kda': 'Kills / muertes / asistencias',
  'panel.state.note':
    'El oro se estima entre los registros que Riot da cada minuto. La probabilidad de victoria sale de lo jugado hasta ahora, según partidas profesionales anteriores. Los datos y los iconos son de Riot Games.',
  'panel.state.recordNote':
    'El registro de esta partida no tiene objetos ni wards, y los niveles son los del último minuto. El oro y la probabilidad de victoria se estiman con lo jugado hasta ahora. Los datos y los iconos son de Riot Games.',
  'panel.source.wrong': '¿No es esta?',
  'panel.source.find': 'Buscar datos',
  'panel.source.refuted': 'El registro de la partida no coincide aquí con el marcador, así que no se usa.',
  'panel.source.wiki': 'Encontrada en',
  'panel.source.licence': '(CC BY-SA 3.0)',
  'panel.source.import': 'De tus archivos',
  'panel.source.bundle': 'Datos incluidos',
  'panel.source.complete': 'Cargar objetos y wards',
  'panel.source.fetching': 'Cargando objetos y wards…',
  'panel.source.failed':
    'Por ahora no se pudieron obtener de Leaguepedia los objetos y wards de esta partida.',
  'panel.source.flawed': 'Los archivos de Riot de esta partida tienen errores, así que puede faltar algo.',
  'panel.finder.reason.unknown': '¿Qué partida es esta?',
  'panel.finder.reason.notPro': 'No parece una partida profesional de LoL',
  'panel.finder.reason.unsure': '¿De qué partida es esta parte?',
  'panel.finder.reason.refuted': 'El registro no es de esta partida',
  'panel.finder.reason.wrong': 'Elige la partida correcta',
  'panel.finder.reason.fetching': 'Descargando esta partida',
  'panel.finder.reason.noData': 'No hay datos de esta partida',
  'panel.finder.about.unknown': 'Sidecaster aún no conoce este video.',
  'panel.finder.about.notPro': 'No se hizo ninguna búsqueda. Si lo es, búscala o usa tus archivos.',
  'panel.finder.about.unsure': 'El reloj saltó o se reinició, así que puede ser otra partida.',
  'panel.finder.about.refuted':
    'Sus kills, su oro o sus torres no coinciden con el marcador, así que no se usa.',
  'panel.finder.about.wrong': 'Tu elección se recordará para esta parte del video.',
  'panel.finder.about.fetching':
    'El video está identificado, pero sus datos aún no están en este dispositivo.',
  'panel.finder.about.noData':
    'La partida está identificada, pero no figuran sus datos de Riot en Leaguepedia.',
  'panel.finder.close': 'Cancelar',
  'panel.finder.hide': 'Ocultar',
  'panel.finder.more': 'Buscar o usar tus archivos',
  'panel.finder.busy.video': 'Buscando este video en Leaguepedia…',
  'panel.finder.busy.search': 'Buscando en Leaguepedia…',
  'panel.finder.busy.game': 'Descargando los datos…',
  'panel.finder.busy.files': 'Leyendo tus archivos…',
  'panel.finder.consent.title': '¿Buscar en Leaguepedia?',
  'panel.finder.consent.what':
    'Sidecaster enviará el ID de este video, el de una partida, una liga y un año, o los nombres de dos equipos a Leaguepedia (lol.fandom.com, de Fandom), que también verá tu dirección IP. No envía cookies, y solo consulta cuando preguntas por una partida cuyos datos completos no están en este dispositivo.',
  'panel.finder.consent.allow': 'Permitir',
  'panel.finder.consent.decline': 'Ahora no',
  'panel.finder.consent.undo': 'Puedes desactivarlo en los ajustes.',
  'panel.finder.problem.busy': 'Leaguepedia está ocupada',
  'panel.finder.problem.busyNext':
    'Limita la frecuencia de las consultas. Mientras tanto, puedes elegir una partida de la lista, pegar su ID o usar tus archivos.',
  'panel.finder.problem.unreachable': 'No se puede conectar con Leaguepedia',
  'panel.finder.problem.unreachableNext':
    'Revisa tu conexión. Las partidas guardadas y tus archivos funcionan sin ella.',
  'panel.finder.problem.failed': 'Leaguepedia respondió con un error',
  'panel.finder.problem.failedNext': 'Inténtalo más tarde o usa tus archivos.',
  'panel.finder.problem.blocked': 'Leaguepedia rechazó la solicitud',
  'panel.finder.problem.blockedNext':
    'Su firewall bloqueó esta conexión, algo que puede pasar con una VPN o una red compartida.',
  'panel.finder.problem.serverError': 'Leaguepedia tiene problemas',
  'panel.finder.problem.serverErrorNext': 'Su servidor falló. Suele resolverse pronto.',
  'panel.finder.problem.notFound': 'Leaguepedia no está en su dirección habitual',
  'panel.finder.problem.notFoundNext':
    'Respondió «no encontrado». Si sigue así, busca una actualización de Sidecaster.',
  'panel.finder.problem.timeout': 'Leaguepedia no respondió a tiempo',
  'panel.finder.problem.timeoutNext': 'Puede que esté saturada o que la conexión sea lenta.',
  'panel.finder.problem.damaged': 'No se pudo leer la página de Leaguepedia',
  'panel.finder.problem.damagedNext':
    'Está dañada o llegó incompleta. Vuelve a intentarlo o usa tus archivos.',
  'panel.finder.problem.notUploaded': 'Los datos de esta partida aún no están en Leaguepedia',
  'panel.finder.problem.notUploadedNext':
    'Sus editores suelen subirlos a las pocas horas. Si pegaste un ID, revísalo.',
  'panel.finder.problem.otherTeams': 'Los datos de Leaguepedia son de otros equipos',
  'panel.finder.problem.otherTeamsNext':
    'Su calendario le da a esta partida el ID de otra, así que no se usan. Pega el ID correcto o usa tus archivos.',
  'panel.finder.problem.noData': 'No se encontraron datos de esa partida',
  'panel.finder.problem.noDataNext': 'Revisa el número o el ID de la partida, o usa tus archivos.',
  'panel.finder.problem.noTimeline': 'Esa partida no tiene timeline',
  'panel.finder.problem.noTimelineNext':
    'Suele faltar en las partidas rebobinadas o repetidas. Si tienes sus archivos, úsalos.',
  'panel.finder.problem.input': 'No se pudieron usar esos datos',
  'panel.finder.input.unreadable': 'Un archivo no es JSON o no se puede descomprimir.',
  'panel.finder.input.notRiot': 'Esto no es un archivo match ni timeline de Riot.',
  'panel.finder.input.several': 'Usa una sola partida a la vez: un archivo, o su match y su timeline.',
  'panel.finder.input.mismatch': 'El match y el timeline son de partidas distintas.',
  'panel.finder.input.tooLarge': 'Un archivo es demasiado grande para ser una partida.',
  'panel.finder.input.otherMode': 'Solo se pueden leer partidas clásicas de la Grieta del Invocador.',
  'panel.finder.input.malformed': 'Falta una parte o no es válida.',
  'panel.finder.problem.other': 'Algo salió mal',
  'panel.finder.problem.retry': 'Reintentar',
  'panel.finder.problem.retryIn': 'Reintentar en {time}',
  'panel.finder.offers.none': 'No se encontró ninguna partida entre esos equipos.',
  'panel.finder.offers.confirm': 'Sí, partida {number}',
  'panel.finder.offers.same': 'Es la misma partida',
  'panel.finder.offers.anyway': 'Usarlo igualmente',
  'panel.finder.offers.sameNumber': 'Sigue la partida {number}',
  'panel.finder.offers.game': 'Partida {number}',
  'panel.finder.offers.number': 'Partida',
  'panel.finder.offers.otherNumber': 'Otra partida',
  'panel.finder.offers.uniform': 'Todas las series muestran cinco partidas, sin importar cuántas se jugaron.',
  'panel.finder.offers.others': 'Otros cruces entre estos equipos',
  'panel.finder.offers.othersWarning': '(puede revelar quién avanzó)',
  'panel.finder.offers.noOthers': 'No se conoce ninguno.',
  'panel.finder.search.label': 'Busca por dos equipos o pega un ID de partida de Riot',
  'panel.finder.search.placeholder': 'T1 vs Gen.G 2026 partida 2',
  'panel.finder.search.go': 'Buscar',
  'panel.finder.search.unclear':
    'Escribe los dos equipos, como «FNC vs IG 2018», o pega un ID como LOLTMNT03_260300.',
  'panel.finder.files.choose': 'Usar tus archivos',
  'panel.finder.files.hint':
    'Suelta en el panel los archivos match y timeline de Riot, en .json o .json.gz. No salen de este dispositivo.',
  'panel.finder.files.has.match': '{file} es el match. Ahora elige o suelta su timeline.',
  'panel.finder.files.has.timeline': '{file} es el timeline. Ahora elige o suelta su archivo match.',
  'panel.finder.frame.describe': 'Describir solo la imagen',
  'panel.finder.frame.label': 'Solo la imagen',
  'panel.finder.frame.unchecked': 'Sin verificar',
  'panel.finder.frame.warning':
    '{model} solo vio esta imagen, sin datos de la partida. Nada de esto está verificado y puede haber errores.',
  'panel.finder.frame.nothing': 'El modelo no tuvo nada que decir de esta imagen.',
  'panel.finder.frame.blind':
    '{model} no puede ver imágenes. Elige un modelo que sí pueda, o añade arriba los datos de la partida.',
  'panel.finder.frame.needsModel':
    'Sin datos de la partida, un modelo con visión aún podría describir la imagen.',
  'panel.finder.frame.settings': 'Elegir modelo',
  'panel.finder.credit': 'Los calendarios, los enlaces a VOD y las páginas de partidas provienen de',
  'panel.earlier.title': 'Tarjetas de este video',
  'panel.earlier.clear': 'Borrar las tarjetas de este video',
  'panel.earlier.confirm': 'Borrar todas',
  'panel.earlier.delete': 'Borrar esta tarjeta',
  'panel.earlier.confirmOne': 'Borrar',
  'panel.earlier.full':
    'Cada video guarda {count} tarjetas. Desde ahora, cada nueva reemplaza a la más antigua.',
  'caption.dismiss': 'Cerrar el comentario',
  'caption.replay': 'Repetición del {clock}',
  'caption.seePanel': 'Sal de la pantalla completa y vuelve a preguntar para ver qué hacer.',
  'welcome.title': 'Un caster para cada momento de una partida profesional',
  'welcome.ask': 'En un VOD de League of Legends, pulsa el globo de diálogo del reproductor.',
  'welcome.learn': 'Lee qué acaba de pasar, por qué importa y en qué fijarte ahora.',
  'welcome.trust': 'Nunca te cuenta lo que viene después, y no necesita cuenta ni clave.',
  'welcome.featured.label': 'Pruébalo',
  'welcome.featured.game': 'FNC vs IG, final de Worlds 2018',
  'welcome.recent.label': 'Esta temporada',
  'welcome.recent.hint': 'Sus datos provienen de Leaguepedia. Se te pide permiso antes de buscar nada.',
  'welcome.shortcut': 'O pregunta con el teclado',
  'welcome.disclaimer':
    'Sidecaster no cuenta con el respaldo de Riot Games y no refleja los puntos de vista ni las opiniones de Riot Games ni de nadie que participe oficialmente en la producción o la gestión de las propiedades de Riot Games. Riot Games y todas las propiedades asociadas son marcas comerciales o marcas registradas de Riot Games, Inc.',
};

export const spanish: Language = {
  code: 'es',
  locale: 'es',
  headlines,
  sentences,
  phrases,
  forms,
  spoken,
  cases: ['past', 'bare', 'inner', 'byBlue', 'byRed'],
  inflections,
  glossary,
  ui,
  champions: { Bard: 'Bardo', 'Master Yi': 'Maestro Yi', 'Nunu & Willump': 'Nunu y Willump' },
};
