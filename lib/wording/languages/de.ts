import type { Language } from '../language';
import type { Ui } from './en';
import { either, gloss, when } from './shorthand';

// As in a live ticker: a play is in the present tense, what came before it in the past, and a team is singular.
// Monsters, structures and prizes are plainly accusative. A gloss has to fit after any case.

const NEXUS = gloss('nexus', 'wer ihn verliert, verliert das Spiel');
const NEXUS_TURRET = gloss('nexusTurret', 'die letzte Verteidigungslinie');
const BARON_BUFF = gloss('baronBuff', 'stärkt die Fußtruppen beim Angriff auf Türme');
const SOUL = gloss('soul', 'ein dauerhafter Bonus für vier Drachen');
const QUEST = gloss('quest', 'eine Aufgabe je Position, mit eigener Belohnung');
const SUPER_MINIONS = gloss('superMinions', 'viel stärkere Fußtruppen');
const INHIBITOR = gloss('inhibitor', 'fällt er, kommen stärkere Truppen');
const HERALD = gloss('herald', 'ein Monster, das Türme rammt');
const GRUBS = gloss('grub', 'kleine Monster, die gegen Türme helfen');
const GANK = gloss('gank', 'Überfall aus dem Hinterhalt');
const BOUNTY = gloss('bounty', 'Extragold für den Kill');
const TURRET = gloss('turret', 'bewacht eine Lane');
const TURRETS = gloss('turret', 'sie bewachen die Lanes');
const GOLD = gloss('gold', 'damit kauft man stärkere Items');

const PERCENT = '{percent}\u00a0%';
const KILL_SCORE = '{won_figure}{lost_against} Kills';
const TALLY = '{ours_figure}{theirs_against}';
const FIGHT = when('isTeamfight', 'Teamfight', 'Skirmish');
const UNDER_WAY = either('Der Fight {place} läuft', 'Die Teams kämpfen {place}');
const HELP =
  '{helpers_count, plural, =4 {das ganze Team ist beteiligt} =3 {drei Mitspieler sind beteiligt} other {unterstützt von {helpers_name}}}';
const DIVE = when('dive', ' unter dem Turm');
const TAKES = '{case, select, earlier {holte} other {holt}}';
const ANSWER = when('answer_given', `, während {answer_verbless} ${TAKES}`);
const TEAM = '{follows, select, sameSide {} other {{side_tag} }}';
const LEVEL = `Das Gold${GOLD} ist ${either('in etwa ausgeglichen', 'ausgeglichen')}`;
const BACK = '{dead_count, plural, one {{dead_name} zurück} other {{side_enemy} wieder vollzählig}} ist';
const DUE = `${when('again', '{monster_next_Capital}', '{monster_nominative_Capital}')} {monster_spawns} in etwa {seconds_spanDative}`;
const LANES = `${when('seconds_given', 'noch etwa {seconds_span} ')}auf der {lanes_lane}`;
const EDGE =
  '{by, plural, one {einem} other {{by_number}}} {what, select, levels {{by, plural, one {Level} other {Leveln}}} other {fertigen {by, plural, one {Item} other {Items}}}} Vorsprung';
const AT_THIS_MINUTE = when(
  'minute_given',
  'Nach {minute, plural, one {einer Minute} other {# Minuten}}',
  'In dieser Phase',
);
const DOER = when('player_given', '{player_withTeam}', '{side_tag}');
const MEANS =
  '{means, select, both {, Ult und Ignite inklusive} ultimate {, Ult inklusive} ignite {, Ignite inklusive} other {}}';
const AS_OF = 'Bei {at_clock}';
const THANKS_TO = when('causes_given', ', dank {causes_dative}');
const CHAMPIONS = '{players_champion}';
const FARM = '{audience, select, newcomer {Minions} other {CS}}';
const STRUCTURE =
  '{structure, select, outer {äußeren {lane_short}-Turm} inner {inneren {lane_short}-Turm} base {{lane_short}-Basisturm} inhibitor {{lane_short}-Inhibitor} other {Nexus-Turm}}';
const TOO_LOW = 'die Zahlen können also zu niedrig sein';

/** A main clause. After an opener its verb comes first: in the present if `inverted`, in the past if `earlier`. */
const clause = (subject: string, present: string, past: string): string =>
  `{case, select, inverted {${present} ${subject}} earlier {${past} ${subject}} other {${subject} ${present}}}`;

/** An inner clause, in the word order and tense of the one around it. */
const likewise = (field: string): string =>
  `{case, select, inverted {{${field}_inverted}} earlier {{${field}_earlier}} other {{${field}}}}`;

/** Lower case, unless it begins the sentence. */
const opening = (word: string): string =>
  `{follows, select, nothing {${word}} other {${word.toLowerCase()}}}`;

const elemental = (noun: string): string =>
  `{element, select, Infernal {Inferno${noun.toLowerCase()}} Ocean {Ozean${noun.toLowerCase()}} Mountain {Berg${noun.toLowerCase()}}` +
  ` Cloud {Wolken${noun.toLowerCase()}} Hextech {Hextech-${noun}} Chemtech {Chemtech-${noun}} other {${noun === 'Seele' ? 'Drachenseele' : noun}}}`;

/** `one` and `many` go before a masculine and a plural, and `bare` before Atakhan, who has no article. */
const monsterName = (one: string, many: string, dragon: 'Drache' | 'Drachen', bare = ''): string =>
  '{monster, select,' +
  ` baron {${one} Baron${gloss('baron', 'ein Monster, das stärkere Truppen bringt')}}` +
  ` elder {${one} Elder-${dragon}${gloss('elder', 'bringt kurz enormen Zusatzschaden')}}` +
  ` herald {${one} Herold${HERALD}}` +
  ` grub {${many} Grubs${GRUBS}}` +
  ` atakhan {${bare}Atakhan${gloss('atakhan', 'ein Monster, das das ganze Team stärkt')}}` +
  ` other {${when('soul', `die ${elemental('Seele')}${SOUL}`, `${one} ${elemental(dragon)}${gloss('dragon', 'ein Monster, das dauerhafte Boni bringt')}`)}}}`;

const championClass = (ending: 'er' | 'en', assassin: string): string =>
  `{class, select, tank {robust${ending} Frontkämpfer} fighter {Nahkämpfer} assassin {flink${ending} ${assassin}} mage {Magier}` +
  ` marksman {schadensstark${ending} Fernkämpfer} other {unterstützend${ending} Champion}}`;

const headlines: Language['headlines'] = {
  deathHeadline: '{player_name} geht zu Boden',
  soloKillHeadline: either('Solokill für {player_name}', '{player_name} im Alleingang'),
  firstBloodHeadline: either('First Blood für {side_tag}', '{player_name} holt First Blood'),
  shutdownHeadline: either('Shutdown gegen {player_name}', '{side_tag} stoppt {player_name}'),
  diveHeadline: '{side_tag} mit dem Dive auf {player_name}',
  pickHeadline: either(
    '{player_name} wird erwischt',
    '{side_tag} fängt {player_name} ab',
    'Ein Pick für {side_tag}',
  ),
  gankHeadline: either('{player_name} gankt die {lane_lane}', '{player_name_genitive} Gank sitzt'),

  oneForOneHeadline: either('Eins für eins', 'Ein Kill auf jeder Seite', 'Kill gegen Kill'),
  evenSoFarHeadline: either('Der Fight steht auf der Kippe', 'Offener Schlagabtausch'),
  drawHeadline: either('{kills_number_Capital} für {kills_number}', 'Ein blutiges Unentschieden'),
  aheadSoFarHeadline: '{side_tag} liegt im Fight vorn',
  aceHeadline: `{lost, plural, =0 {Sauberes Ace für {side_tag}} other {${either('{side_tag} holt das Ace', 'Ace für {side_tag}')}}}`,
  fightHeadline: either(
    `${KILL_SCORE} für {side_tag}`,
    `{side_tag} gewinnt den ${FIGHT}`,
    `Der ${FIGHT} geht an {side_tag}`,
  ),

  soulHeadline: 'Drachenseele für {side_tag}',
  anotherBaronHeadline: 'Noch ein Baron für {side_tag}',
  inhibitorHeadline: either('Inhibitor für {side_tag}', '{side_tag} bricht die Basis auf'),
  baseTurretHeadline: either('{side_tag} knackt die Basis', '{side_tag} tritt die Tür ein'),
  firstTurretHeadline: either('Erster Turm für {side_tag}', '{side_tag} holt den ersten Turm'),
  nthDragonHeadline: either('Drache Nummer {nth_number} für {side_tag}', 'Noch ein Drache für {side_tag}'),
  monsterHeadline: either(
    '{prize_label_Capital} für {side_tag}',
    '{monster_nominative_Capital} {monster_goes} an {side_tag}',
  ),
  haulHeadline: `{side_tag} holt {prize}${when('more', ' und mehr')}`,
  turretsHeadline: '{prize_label_Capital} für {side_tag}',
  turretHeadline: either(
    '{side_tag} {structure, select, inner {rückt auf der {lane_lane} vor} other {öffnet die {lane_lane}}}',
    '{structure, select, inner {Innerer} other {Äußerer}} {lane_short}-Turm fällt',
  ),
  nexusReachedHeadline: '{side_tag} ist an den Nexus-Türmen',
  nexusHeadline: when(
    'ace',
    `Ace, und ${when('guarded', 'nur noch ein Nexus-Turm', 'der Nexus liegt frei')}`,
    when(
      'guarded',
      either('{side_tag} ist an den Nexus-Türmen', 'Nur noch ein Nexus-Turm'),
      either('{side_tag} steht am Nexus', 'Der Nexus liegt frei'),
    ),
  ),

  giveAndTakeHeadline: either('Beide Teams holen etwas', 'Schlag und Gegenschlag', 'Geben und Nehmen'),
  tradeHeadline: `Trade: ${when('other_given', '{prize_label} gegen {other_label}', '{prize_label} gegen {prize_label}')}`,
  prizeEachHeadline: '{prize_label_Capital} für {side_tag}, {other_label} für {side_enemy}',
  prizeThenFightHeadline:
    '{outcome, select, underWay {Erst {prize_definite}, jetzt der Fight} even {{prize_label_Capital} für {side_tag}, dann kracht es} ace {Erst {prize_definite}, dann das Ace}' +
    ` other {${either('{side_enemy} bestraft {side_tag}', '{side_tag} bezahlt {prize} teuer')}}}`,
  prizeThenWinHeadline: `Erst {prize_definite}, dann ${KILL_SCORE}`,
  winThenPrizeHeadline: `Erst ${when('ace', 'das Ace', KILL_SCORE)}, dann {prize_definite}`,
  prizeAndKillHeadline: '{prize_label_Capital} und ein Kill für {side_tag}',
  costlyPrizeHeadline: '{prize_label_Capital} für {side_tag}, aber nicht gratis',
  killThenPrizeHeadline: either(
    'Erst der Kill, dann {prize_definite}',
    'Pick und {prize_label} für {side_tag}',
  ),

  openingHeadline: either('Es geht gerade erst los', 'Die Anfangsphase'),
  soulDueHeadline: 'Es geht um die Seele',
  gapHeadline: 'Lücke in den Spieldaten',
  incompleteHeadline: 'Ein unvollständiges Bild',
  levelHeadline: `{phase, select, laning {${either('Erst mal wird gefarmt', 'Ruhige Laning-Phase', 'Die Teams tasten sich ab')}} other {${either('Ein enges Spiel', 'Auf Augenhöhe', 'Pattsituation')}}}`,
  leadHeadline:
    `{grip, select, firm {${either('{side_tag} hat die Kontrolle', '{side_tag} klar vorn', '{side_enemy} braucht eine Antwort')}}` +
    ` clear {${either('{side_tag} liegt vorn', '{side_tag} hat die Oberhand', 'Vorteil {side_tag}')}}` +
    ` slight {${either('Leichter Vorteil für {side_tag}', '{side_tag} knapp vorn')}}` +
    ` other {${either('Noch alles offen', 'Auf Augenhöhe')}}}`,
  baronBuffHeadline: either('Baron-Powerplay für {side_tag}', 'Der Baron-Buff von {side_tag} läuft'),
  goldHeadline: '{side_tag} beim Gold vorn',
  featsHeadline: 'Feats of Strength für {side_tag}',
  rebuildingHeadline: 'Die Basis von {side_tag} erholt sich',
  spawnHeadline: either('Warten auf {monster}', 'Bald geht es um {monster}'),
  questsHeadline:
    '{players_count, plural, one {{players_name} schließt die Quest ab} other {Rollen-Quests erledigt}}',

  gainHeadline: either('{prize_label_Capital} für {side_tag}', '{side_tag} holt {prize}'),
  scoreHeadline: 'Der Zwischenstand',
  tightHeadline: either('Ein enges Spiel', 'Auf Augenhöhe', 'Kopf an Kopf'),

  inPitHeadline: '{side_tag} ist {monster_at}',
  setUpHeadline: either('{side_tag} bereitet {monster} vor', '{side_tag} nimmt {monster} ins Visier'),
  faceOffHeadline: when(
    'monster_given',
    either('Patt {monster_at}', 'Beide Teams umkreisen {monster}'),
    either('Die Teams gehen in Stellung', 'Die Teams belauern sich'),
  ),
  groupedHeadline: either('{side_tag} sammelt sich', '{side_tag} rückt zusammen'),
  laneHeadline: either(
    '{side_tag} führt dank {post, select, jungle {des Junglers} other {der {post_lane}}}',
    '{post, select, jungle {Starker Jungler} other {Starke {post_lane}}} bei {side_tag}',
  ),
  planHeadline:
    '{side_tag} {plan, select, engage {will Fights erzwingen} poke {will auf Distanz kämpfen} pick {lauert auf Picks} split {setzt auf Splitpush} other {setzt auf die Carrys}}',
};

const sentences: Language['sentences'] = {
  death: '{victim_name} stirbt {place}, den Kill bekommt niemand',
  soloKill: either(
    '{killer_onChampion} holt {place} den Solokill gegen {victim_name}',
    '{killer_introduced} erledigt {victim_onChampion} {place} ohne Hilfe',
  ),
  catch: '{side_tag} erwischt {victim_onChampion} {place}, der Kill geht an {killer_name}',
  assistedKill: `{killer_introduced} erledigt {victim_name} {place}, ${HELP}`,
  groupKill:
    '{attackers_count, plural, =2 {{attackers_name} schalten {victim_name} {place} gemeinsam aus} =3 {{attackers_name} schalten {victim_name} {place} gemeinsam aus}' +
    ' other {{side_tag} geht {place} {attackers_count_together} auf {victim_name} los, den Kill holt {killer_name}}}',
  gankKill: either(
    `{killer_onChampion} gankt${gloss('gank', 'überfällt')} die {lane_lane} und erledigt {victim_name}${DIVE}, ${HELP}`,
    `{killer_introduced} kommt zum Gank${GANK} auf die {lane_lane} und schaltet {victim_onChampion}${DIVE} aus`,
  ),
  gankAssist: either(
    `{ganker_introduced} gankt${gloss('gank', 'überfällt')} die {lane_lane}, und {killer_name} holt${DIVE} den Kill gegen {victim_name}`,
    `Nach einem Gank${GANK} durch {ganker_onChampion} holt {killer_name} auf der {lane_lane}${DIVE} den Kill gegen {victim_name}`,
  ),

  killAnswered: `{killer_name} erledigt {victim_name} {place}, ${when('isRevenge', 'fällt im Gegenzug aber selbst gegen {avenger_name}', `doch {avenger_name} ${either('antwortet mit dem Kill gegen {avenged_name}', 'schlägt zurück und erwischt {avenged_name}')}`)}`,
  evenSoFar: `${UNDER_WAY}: {latest_justNow}, bisher {kills_figure}{kills_against} Kills`,
  aheadSoFar: `${UNDER_WAY}: {latest_justNow}, bisher ${KILL_SCORE} für {side_tag}`,
  fightDrawn: either(
    'Der Fight {place} endet unentschieden, mit {kills, plural, one {einem Kill} other {{kills_number} Kills}} pro Seite',
    'Der Schlagabtausch {place} bleibt mit {kills_figure}{kills_against} Kills ohne Sieger',
  ),
  ace: `{side_tag} ${either('räumt {place} alle fünf Gegner ab', 'schaltet {place} alle fünf Gegner aus')} und verliert selbst {lost, plural, =0 {niemanden} one {einen Spieler} other {{lost_number} Spieler}}{star}`,
  cleanFight: `{side_tag} ${when('isGank', `erwischt per Gank${GANK}`, either('erledigt', 'erwischt', 'schnappt sich'))} {victims_name} {place}${either(', ohne jemanden zu verlieren', ' und verliert selbst niemanden')}{star}`,
  fightTurned: `{victim_name} fällt {place} zuerst, doch {side_tag} dreht den ${FIGHT} und gewinnt ihn mit ${KILL_SCORE}`,
  fightVictims: '{side_tag} erledigt {victims_name} {place} und verliert nur {loss_name}',
  fightWon: `{side_tag} gewinnt den ${FIGHT} {place} mit ${KILL_SCORE}{star}`,

  monsterTaken: when(
    'player_given',
    either(
      '{player_name} sichert {monster} für {side_tag}',
      `{side_tag} ${either('sichert sich', 'schnappt sich', 'holt')} {monster}`,
    ),
    '{side_tag} holt {monster}',
  ),
  soulTaken: `{side_tag} holt {monster}, Drache Nummer vier, und damit die Seele${SOUL}`,
  nthDragon: '{player_name} sichert {monster}, für {side_tag} ist es der {nth_ordinal}e Drache im Spiel',
  spoilsTaken: `{side_tag} ${either('sichert sich', 'holt')} {spoils}`,
  structuresTaken:
    `${when('player_given', '{player_name}', '{side_tag}')} ${either('reißt {spoils} ein', 'holt {spoils}', 'zerstört {spoils}')}` +
    '{note, select, first {, es ist der erste Turm des Spiels} lastOuter {, es war der letzte äußere Turm des Gegners} crowd {, {crowd_number} Spieler sind beteiligt} other {}}',

  trade: `{first}${when('isFar', either(', doch am anderen Ende der Map', '; auf der anderen Seite der Map'), ', doch anderswo')} {second_inverted}`,
  bothTook: '{first}, während sich {second_verbless} sichert',
  bothTookToo: 'Nebenbei {first_inverted}, während {second_verbless} holt',
  haulThenFighting: `{haul}, und jetzt läuft {place} ein Fight: bisher ${when('side_given', `${KILL_SCORE} für {side_tag}`, 'gleich viele Kills')}`,
  haulThenDraw: '{haul}, und der folgende Fight {place} endet unentschieden',
  haulThenAce: '{haul} und räumt danach {place} alle fünf Gegner ab',
  haulThenLoss: `{haul}, doch den folgenden Fight {place} gewinnt {side_tag} mit ${KILL_SCORE}`,
  haulThenWin: `{haul} und gewinnt danach den Fight {place} mit ${KILL_SCORE}`,
  monsterIntoWin: `{haul}, geht {place} direkt in den Fight und gewinnt ihn mit ${KILL_SCORE}`,
  haulThenKill: `{haul}, ${when('isGain', 'und', 'doch')} danach {blow_inverted} {place}`,
  wentOn: 'Danach holt {side_tag} noch {spoils}',
  stillTook: either('Trotzdem nimmt {side_tag} {spoils} mit', 'Immerhin holt {side_tag} {spoils}'),
  followedUp: either(
    'Das bringt {side_tag} {spoils}',
    'Dadurch holt sich {side_tag} {spoils}',
    '{side_tag} legt nach und holt {spoils}',
  ),
  otherPlay: when('isEarlier', 'Kurz zuvor {summary_earlier}', 'Derweil {summary_inverted}'),

  survivors: `Bei {side_tag} ${when('defending', '{players_count, plural, one {kann} other {können}} nur noch {players_name} verteidigen', '{players_count, plural, one {lebt} other {leben}} nur noch {players_name}')}`,
  streakEnded: `{player_name_genitive} Serie von {count_number} Kills ohne Tod ${when('gold_given', 'endet mit {gold} Gold extra für den Gegner', 'ist vorbei')}`,
  killCount: '{player_name} steht jetzt bei {count_number} Kills',
  deathCount: 'Für {player_name} ist es der {count_ordinal}e Tod',
  alreadyDead: '{player_name} war schon vorher tot',
  alreadyShort: '{side_tag} hatte schon vorher {count_number} Spieler verloren',
  hadBaronBuff: `{side_tag} ${either(`hatte den Baron-Buff${BARON_BUFF} im Rücken`, `nutzt den Baron-Buff${BARON_BUFF}`)}`,
  duelEdge: `{player_name} ging mit ${EDGE} auf {over_name} in den Kampf`,
  teamEdge: `{side_tag} ging mit insgesamt ${EDGE} in den Kampf`,
  turretCount: `{side_tag} kommt jetzt auf ${TALLY} Türme${TURRETS}`,
  turretsTied: `Bei den Türmen${TURRETS} steht es {count_figure}{count_against}`,

  withSwing: '{first}{swing_joint} {swing}',
  goldStaysLevel: `${opening('Das')} Gold${GOLD} ist ${either('in etwa ausgeglichen', 'ausgeglichen')}`,
  goldLevelled: `${TEAM}gleicht beim Gold wieder aus`,
  leadChanged: `${opening('Die')} Führung wechselt: {side_tag} liegt jetzt rund {gold_amount} Gold vorn`,
  leadTaken: `${TEAM}${either(`geht mit rund {gold_amount} Gold${GOLD} in Führung`, `führt jetzt mit etwa {gold_amount} Gold${GOLD}`)}`,
  leadKept: `${TEAM}führt weiter mit rund {gold_amount} Gold${GOLD}`,
  leadHeld: `${TEAM}${either(`führt mit rund {gold_amount} Gold${GOLD}`, `liegt etwa {gold_amount} Gold${GOLD} vorn`)}`,
  leadMoved:
    `${opening('Der')} {follows, select, sameSide {eigene Vorsprung} other {{side_tag}-Vorsprung}}` +
    ` {how, select, shrunk {${either('schmilzt', 'schrumpft')}} jumped {springt} other {${either('wächst', 'steigt')}}}` +
    ` von rund {before_amount} auf {gold_amount} Gold${GOLD}`,

  goldLead: `{side_tag} führt mit rund {gold_amount} Gold${GOLD}{detail}`,
  goldLevel: LEVEL,
  goldLevelDragons: `${LEVEL}, bei den Drachen führt aber {side_tag} mit ${TALLY}`,
  goldLevelKills: `${LEVEL}, nach Kills ${when('side_given', 'führt {side_tag} mit', 'steht es')} ${TALLY}`,

  takingPositions: 'Noch ist nichts passiert, beide Teams beziehen ihre Startpositionen',
  wavesOut: 'Die ersten Minion-Waves sind unterwegs, gleich beginnt die Laning-Phase',
  itemCompleted: `{player_onChampion} hat {item} ${either('fertig', 'fertig gebaut')}, ${when('nth_given', 'das {nth_ordinal}e große', 'ein großes')} Item${gloss('majorItem', 'macht deutlich stärker')}`,
  levelSix:
    `{player_onChampion} ${either('erreicht', 'ist jetzt')} Level 6${gloss('levelSix', 'schaltet meist die stärkste Fähigkeit frei')}, ` +
    when(
      'rival_given',
      'während {rival_name} noch Level {rivalLevel} ist',
      'das ist der erste große Powerspike',
    ),
  wardsCleared: `{side_tag} hat in weniger als einer Minute {count_number} Wards${gloss('wards', 'versteckte Kameras auf der Map')} zerstört, oft die Vorarbeit für den Baron`,

  soulHeld: `{side_tag} hat jetzt die Drachenseele${SOUL}`,
  featsWon: `{side_tag} gewinnt die Feats of Strength${gloss('feats', 'ein Wettlauf um frühe Ziele')} und schaltet damit bessere Stiefel frei`,
  nexusTurretBack: `Bei {side_tag} {which, select, both {stehen wieder beide Nexus-Türme} twin {steht wieder der andere Nexus-Turm} other {steht wieder ein Nexus-Turm}}${NEXUS_TURRET}`,
  questDone:
    `{player_onChampion} hat die {role_short}-Quest${QUEST} abgeschlossen` +
    '{reward, select, top {, das erhöht das Maximallevel} mid {, das bringt ein Stiefel-Upgrade} bottom {, das bringt einen eigenen Slot für die Stiefel} other {}}',
  questsDone: `{players_name} haben ihre Rollen-Quests${QUEST} abgeschlossen`,
  moreNews: '{first}. {second}',

  gapOpen: 'Ab {at_clock} fehlen die Spieldaten, daher lässt sich dieser Moment nicht erklären',
  totalsUnsure: 'Die Zahlen können zu niedrig sein, und der Goldstand ist unsicher',
  gaps: `Die Spieldaten haben ab {at_clock} Lücken, ${TOO_LOW}`,
  gap:
    `{missing, select, gold {Die Spieldaten haben beim Gold eine Lücke, der Goldstand ist also unsicher} events {Die Spieldaten haben von {at_clock} bis {until_clock} eine Lücke, ${TOO_LOW}}` +
    ` other {In den Spieldaten fehlt bei {at_clock} {missing, select, kill {ein Tod} structure {ein zerstörtes Gebäude} other {ein erlegtes Monster}}, ${TOO_LOW}}}`,

  nexusUndefended: `Der Nexus${NEXUS} von {side_tag} liegt frei, und {count, plural, one {ein Verteidiger ist} =5 {alle fünf Verteidiger sind} other {{count_number} Verteidiger sind}} tot`,
  nexusExposed: `Der Nexus${NEXUS} von {side_tag} liegt frei, ${when('seconds_given', 'bis in etwa {seconds_spanDative} wieder ein Nexus-Turm steht', 'das Team muss {side_enemy} also unbedingt fernhalten')}`,
  monsterWindow: either(
    `Achte auf {monster}: {side_tag} kann loslegen, bevor ${BACK}`,
    '{monster_nominative_Capital} {monster_is} da, und {side_tag} kann es in Überzahl versuchen',
  ),
  shortHanded: either(
    '{side_tag} muss noch rund {seconds_span}{dead_count, plural, one {} other { oder länger}} ohne {dead_name} auskommen',
    '{dead_count, plural, one {{dead_name} fehlt noch etwa {seconds_span}} other {Bei {side_tag} fehlen noch etwa {seconds_span} lang {dead_count_number} Spieler}}',
  ),
  siegeWindow: either(
    `Achte auf {target}: {side_tag} kann loslegen, bevor ${BACK}`,
    `{side_tag} kann {target} angreifen, bevor ${BACK}`,
  ),
  heraldInHand: `{side_tag} kann jetzt den Herold${HERALD} auf einen Turm loslassen`,
  baronBuff:
    `{holders, plural, =5 {{side_tag} hat den Baron-Buff${BARON_BUFF} noch etwa {seconds_span}${either(' und kann damit belagern', '')}}` +
    ` other {Bei {side_tag} {holders, plural, one {trägt noch ein} other {tragen noch {holders_number}}} Spieler den Baron-Buff${BARON_BUFF}, für etwa {seconds_span}}}`,
  dragonUp: `{monster_nominative_Capital} ist da${either(': Achte darauf, wer die Botside kontrolliert und zuerst rotiert', ', achte also auf Bewegung im unteren Fluss')}`,
  bounty: either(
    `Auf {player_onChampion} liegt nach {count_number} Kills ohne Tod ein Kopfgeld${BOUNTY}`,
    `{player_name} hat {count_number} Kills ohne Tod, ein Shutdown${BOUNTY} würde sich also lohnen`,
  ),
  elderBuff: `Solange der Elder-Buff${gloss('elderBuff', 'kurzzeitig enormer Zusatzschaden')} hält, sucht {side_tag} den Fight, und {side_enemy} muss ausweichen`,
  soulPoint:
    `{sides_count, plural, one {{sides_tag} braucht} other {Beide Teams brauchen}} nur noch einen Drachen für die Seele${SOUL}` +
    when(
      'seconds_given',
      ', und {seconds, plural, =0 {der ist schon da} other {der nächste spawnt in etwa {seconds_spanDative}}}',
    ),
  allLanesOpen: `Auf allen Lanes laufen Super-Minions${SUPER_MINIONS}, {side_tag} kann also mit den Waves einmarschieren`,
  lanesOpen: either(
    `{side_enemy} muss ${LANES} Super-Minions${SUPER_MINIONS} abwehren, das gibt {side_tag} anderswo freie Hand`,
    `Super-Minions${SUPER_MINIONS} machen ${LANES} Druck, so kann {side_tag} die Verteidigung auseinanderziehen`,
  ),
  spawnLater: either(
    `${DUE}, dann gibt es wieder etwas zu holen`,
    'Das nächste große Ziel {monster_is} {monster_nominative}, in etwa {seconds_spanDative}',
  ),
  spawnVision: `${DUE}: Achte darauf, wer im unteren Fluss zuerst Vision${gloss('vision', 'Sicht auf das Gebiet')} hat`,
  spawnShop: `${DUE}: Beide Teams dürften jetzt einkaufen und früh rotieren`,
  spawnRisk: `${DUE}, ein Tod könnte jetzt also teuer werden`,
  spawnPush: `${DUE}: Achte darauf, wer die Lanes pusht und zuerst rotiert`,
  junglers: either(
    `Die Frage ist, wo die Jungler${gloss('jungler', 'sie ziehen zwischen den Lanes umher')} als Nächstes ganken: {player_onChampion} und {rival_onChampion}`,
    `Die nächste Aktion dürfte aus dem Jungle${gloss('jungler', 'die Wildnis zwischen den Lanes')} kommen, wo {player_onChampion} gegen {rival_onChampion} spielt`,
  ),

  tally: `{side_tag} führt bei den {what_counted} mit ${TALLY}`,
  tallyTied:
    '{count, plural, =0 {Noch hat kein Team einen {what, select, kills {Kill} turrets {Turm} inhibitors {Inhibitor} dragons {Drachen} other {Baron}} geholt} other {Bei den {what_counted} steht es {count_figure}{count_against}}}',
  timer:
    `{monster_nominative_Capital} {seconds, plural, =0 {{monster_is} ${either('da', 'auf der Map', 'zu haben')}} ` +
    `other {${either('{monster_spawns} in etwa {seconds_spanDative}', '{monster_is} in rund {seconds_spanDative} da')}}}`,
  playerChampion: `{player_withTeam} spielt {player_champion}${when('role_given', ' {role_posted}')}`,
  playerLine:
    '{player_introduced} ist Level {level} und steht bei {kills, plural, one {einem Kill} other {# Kills}}, {deaths, plural, one {einem Tod} other {# Toden}} und {assists, plural, one {einem Assist} other {# Assists}}',
  playerItems: '{player_introduced} hat unter anderem {items} im Inventar',
  playerDead: '{player_introduced} ist tot und wartet auf den Respawn',
  nobodyDead: 'Alle zehn Spieler leben',
  firstBlood: when(
    'isTold',
    'Der Kill gegen {victim_name} war das First Blood',
    '{killer_withTeam} holte bei {at_clock} das First Blood gegen {victim_name}',
  ),
  event: `{at_clock} – {deed}${when('detail_given', ' {detail}')}`,
  earlierPlay: 'Bei {at_clock} {summary_earlier}',

  justGained: 'Gerade eben {gains_earlier}',
  nthGained:
    '{side_tag} hat gerade den {nth_ordinal}en {what, select, kill {Kill} other {Turm}} in diesem Spiel geholt',
  gainedEarlier: 'Zuletzt tat sich vor etwa {seconds_spanDative} etwas am Spielstand: Da {gains_earlier}',
  gainedUnseen: 'Zwischen {at_clock} und {until_clock} {gains_earlier}',
  goldDrift:
    '{side_tag} hat innerhalb von etwa {seconds_spanDative} rund {gold_amount} Gold mehr geholt als {side_enemy}',
  leadWorth:
    `${AT_THIS_MINUTE} ist das ein {size, select, small {kleiner} solid {solider} other {großer}} Vorsprung{items, plural, =0 {} one {, etwa ein fertiges Item} other {, etwa {items_number} fertige Items}}: ` +
    'Profiteams gewinnen bei so einem Stand {tenths, plural, =10 {mehr als neun} other {etwa {tenths_number}}} von zehn Spielen',
  stillOpen: `${AT_THIS_MINUTE} spricht der Spielstand für keines der Teams, ein Fight oder ein Objective kann ihn also kippen`,

  baronHit: `${when('wasStarted', '{side_tag} hatte den Baron gestartet, und der', 'Der Baron')} machte an {victim_name} mehr Schaden als jeder Spieler von {side_enemy}`,
  turretHit: `${PERCENT} des Schadens an {victim_name} kamen von einem Turm`,
  killTaken: `{player_name} machte ${PERCENT} des Schadens${MEANS}; {killer_name} ${either('staubte den Kill nur ab', 'setzte den letzten Treffer')}`,
  killEarned: either(
    `{player_name} machte ${PERCENT} des Schadens${MEANS}`,
    `${PERCENT} des Schadens kamen von {player_name}${MEANS}`,
  ),
  topDamage: either(
    `Den meisten Schaden an den getöteten Gegnern machte {player_name} mit ${PERCENT}${MEANS}`,
    `${PERCENT} des Schadens an den getöteten {side_enemy}-Spielern kamen von {player_name}${MEANS}`,
  ),

  leadByLane: when(
    'of_given',
    either(
      `Von rund {of_amount} Gold Vorsprung hat {side_tag} etwa {gold_amount} {post_posted} geholt${THANKS_TO}`,
      `{side_tag} liegt rund {of_amount} Gold vorn, {gold_amount} davon {post_posted}${THANKS_TO}`,
    ),
    either(
      `Der ganze Vorsprung von {side_tag} liegt {post_posted}: allein dort rund {gold_amount} Gold${THANKS_TO}`,
      `Für die Führung von {side_tag} sorgt {post, select, jungle {der Jungler, der} other {die {post_lane}, die}} allein rund {gold_amount} Gold vorn liegt${THANKS_TO}`,
    ),
  ),
  levelDespite: `Trotz ${TALLY} Kills für {side_tag} ist das Gold ausgeglichen, denn {side_enemy} hat {causes}`,
  farmLead: either(
    `{player_onChampion} farmt${gloss('farming', 'tötet Minions für Gold')} besser als {rival_name}: {ours} zu {theirs} ${FARM}`,
    `{player_introduced} hat {ours} Minions gefarmt${gloss('farming', 'für Gold getötet')}, {rival_name} kommt auf {theirs_figure}`,
    `{rival_introduced} liegt beim Farm${gloss('farming', 'für Gold getötete Minions')} hinter {player_name}: {theirs} zu {ours} ${FARM}`,
  ),
  levelLead: either(
    '{player_onChampion} ist Level {ours}, {rival_name} erst Level {theirs_figure}',
    '{player_introduced} hat ein höheres Level als {rival_name}: {ours} zu {theirs_figure}',
    '{player_introduced} liegt beim Level vor {rival_name}, {ours} zu {theirs_figure}',
  ),
  platesTaken: `{side_tag} hat {post_posted} {count, plural, one {eine Platte} other {{count_number} Platten}}${gloss('plate', 'Turmpanzerung, die Gold bringt')} geholt`,
  killShare: either(
    '{player_name} war bei {player_team} an {value_share_whole} Kills beteiligt',
    'Bei {value_share_whole} {player_team}-Kills hatte {player_name} die Finger im Spiel',
  ),

  inPit: `${AS_OF} steht {side_tag} {count_together} {monster_at} im Pit`,
  setUp: `${AS_OF} steht {side_tag} {count_together} rund um {monster}, vom Gegner ist kaum jemand da`,
  faceOff:
    `${AS_OF} stehen sich ${when('monster_given', '{monster_at}', '{place}')} ` +
    `${when('isEven', 'je {blue_number} Spieler', '{blue_number} Spieler von {side_tag} und {red_number} von {side_enemy}')} gegenüber{apart}`,
  grouped: `${AS_OF} steht {side_tag} {count_together} {place}`,
  splitting: `${AS_OF} pusht {player_onChampion} allein {place}`,
  invading: `${AS_OF} ist {player_onChampion} ${either('auf gegnerischem Gebiet', 'jenseits des Flusses')}, {place}`,
  swapped: `${AS_OF} steht {player_introduced}, eigentlich Botlaner, {place}`,
  lurking: `${AS_OF} ${either('ist {player_onChampion} in Reichweite', 'lauert {player_onChampion} in der Nähe')} von {rival_name}`,
  unspent: `${AS_OF} ${either('hat {player_introduced} rund {gold_amount} Gold in der Tasche', 'sitzt {player_introduced} auf rund {gold_amount} ungenutztem Gold')}`,

  teamPlan:
    '{plan, select,' +
    ` engage {${either(`{side_tag} ist mit ${CHAMPIONS} darauf ausgelegt, Fights zu eröffnen`, `Mit ${CHAMPIONS} kann {side_tag} bestimmen, wann ein Fight beginnt`)}}` +
    ` poke {${either(`{side_tag} will {side_enemy} mit ${CHAMPIONS} erst aus der Distanz zermürben`, `Mit ${CHAMPIONS} kann {side_tag} den Gegner schon vor dem Fight aus der Distanz schwächen`)}}` +
    ` pick {${either(`{side_tag} kann mit ${CHAMPIONS} jeden abfangen, der allein unterwegs ist`, `{side_tag} hat ${CHAMPIONS}, das macht für {side_enemy} jeden Alleingang riskant`)}}` +
    ` split {${either(`{side_tag} kann ${CHAMPIONS} eine Sidelane pushen lassen, während der Rest die Stellung hält`, `Mit ${CHAMPIONS} auf der Sidelane kann {side_tag} den Gegner auseinanderziehen`)}}` +
    ` other {{side_tag} hat ${CHAMPIONS}, um die eigenen Carrys am Leben zu halten}}`,
  lateDraft: `{side_tag} hat mit ${CHAMPIONS} eher fürs Lategame gedraftet und hätte gern Zeit zum Farmen`,
  oddPick: '{player_playing} ist {role_posted} ein ungewöhnlicher Pick',
  rangeEdge: either(
    '{rival_playing} hat weniger Reichweite als {player_playing} und muss zum Farmen nah heran',
    '{rival_playing} muss im Nahkampf farmen, unter Beschuss durch {player_playing}',
  ),
  scalingEdge: '{rival_playing} ist ein Pick fürs Earlygame, {player_playing} einer fürs Lategame',
  matchup: `{role_posted_Capital} ${either('trifft {player_playing} auf', 'spielt {player_playing} gegen', 'misst sich {player_playing} mit')} {rival_playing}`,
  bans: '{side_tag} hat {champions_championName} gebannt',

  recently: 'Vor etwa {seconds_spanDative} {summary_earlier}',
  missed: when(
    'isOne',
    'Bei {at_clock} holte {hauls_verbless}',
    'Seit {at_clock} hat {hauls_verbless} geholt',
  ),

  goalLesson:
    '{side_tag} spielt in Blau, {side_enemy} in Rot, und beide müssen Türme einreißen, um das Herz der gegnerischen Basis zu zerstören, den Nexus',
  laneLesson:
    'Drei Wege, die Lanes, verbinden beide Basen: Türme bewachen sie, Wellen von Minions marschieren darauf, und dazwischen liegt der Jungle',
  goldLesson:
    'Gold gibt es für Minions, Kills und Türme, und damit kauft man Items, die einen Champion stärker machen',
  visionLesson:
    'Ein Team sieht nur, was seine Einheiten und Wards sehen, darum stellt es vor großen Aktionen Wards auf und zerstört die des Gegners',
  championLesson:
    when(
      'player_namesake',
      `{player_name} ist ein ${championClass('er', 'Assassine')}`,
      `{player_name} spielt {player_champion}, einen ${championClass('en', 'Assassinen')}`,
    ) +
    '{trait, select, engage {, der Kämpfe eröffnet} poke {, der Gegnern aus der Distanz zusetzt} pick {, der einzelne Gegner abfängt} split {, der allein die äußeren Lanes angreift} protect {, der Mitspieler schützt} tank {, der viel Schaden einsteckt} other {}}',

  duel: '{player_name} liegt {standing, select, level {beim Gold etwa gleichauf mit} ahead {rund {gold_amount} Gold vor} other {rund {gold_amount} Gold hinter}} {rival_name}',
  partInFight:
    'In der Szene ab {at_clock} {kills, plural, =0 {{assists, plural, =0 {starb {player_name}} other {holte {player_name} {value_takedowns}}}} other {holte {player_name} {value_takedowns}}}' +
    when('percent_given', `, mit ${PERCENT} des Schadens an den getöteten Gegnern`),
  noPartInFight: 'Im Teamfight bei {at_clock} blieb {player_name} ohne Kill, Assist oder Tod',
};

const phrases: Language['phrases'] = {
  place:
    `{area, select, base {${when('around', 'rund um die', 'in der')} Basis von {owner_tag}}` +
    ` lane {${when('around', 'rund um die', 'auf der')} {lane_lane}}` +
    ` laneEnd {${when('around', 'rund um die', 'auf der {owner_tag}-Seite der')} {lane_lane}}` +
    ` underTurret {${when('around', 'rund um den', 'unter dem')} {lane_short}-Turm${TURRET}}` +
    ` dragonPit {${when('around', 'rund um den', 'am')} Drachen-Pit}` +
    ` baronPit {${when('around', 'rund um den', 'am')} Baron-Pit}` +
    ` river {${when('around', 'rund um den', 'im')} {lane_half} Fluss}` +
    ` other {${when('around', 'rund um den', 'im')} {lane_half} {owner_tag}-Jungle${gloss('jungle', 'die Wildnis zwischen den Lanes')}}}`,
  monster: monsterName('den', 'die', 'Drachen'),
  grubs: `{count, plural, one {einen Grub${gloss('grub', 'ein kleines Monster, das gegen Türme hilft')}} other {{count_number} Grubs${GRUBS}}}`,
  monsters:
    '{count_number} {monster, select, baron {Barone} elder {Elder-Drachen} herald {Herolde} other {Drachen}}',
  structure: `den ${STRUCTURE}{structure, select, inhibitor {${INHIBITOR}} other {${TURRET}}}${when('owner_given', ' von {owner_tag}')}`,
  nexusTurrets: `{count, plural, one {${when('isSecond', 'den anderen', 'einen')} Nexus-Turm} =2 {beide Nexus-Türme} other {{count_number} Nexus-Türme}}${NEXUS_TURRET}`,
  nexusGuard: `{count, plural, one {den letzten Nexus-Turm} other {die Nexus-Türme}}${NEXUS_TURRET}`,
  turrets: `{count_number} ${when('lane_given', '{lane_short}-')}Türme${TURRETS}`,
  inhibitors: `{count_number} ${when('lane_given', '{lane_short}-')}Inhibitoren${gloss('inhibitor', 'fallen sie, kommen stärkere Truppen')}`,
  inhibitorBehind: `den Inhibitor dahinter${INHIBITOR}`,
  prize:
    '{what, select, soul {die Seele} dragon {den Drachen} grub {Grubs} elder {den Elder} herald {den Herold} baron {den Baron} atakhan {Atakhan}' +
    ' other {{count, plural, one {einen } other {}}{value_label}}}',
  haul: `{case, select, verbless {{side_tag}} inverted {sichert sich {side_tag}} other {${clause('{side_tag}', 'holt', 'holte')}}} {spoils}`,
  gains: `${clause('{side_tag}', 'holt', 'holte')} {prizes}${when('answer_given', ', {side_enemy} {answer}')}`,
  star: `; ${when('all', '{kills, plural, =2 {beide} other {alle {kills_number}}}', '{kills_number}')} Kills gehen an {player_name}`,
  blow: '{case, select, inverted {holt {killer_name} den Kill gegen} other {{killer_name} erledigt}} {victim_name}',
  item: when('name_given', '{value_itemName}', 'ein Item'),

  tradeSummary: `${likewise('first')}, und parallel {case, select, earlier {{second_earlier}} other {{second_inverted}}}`,
  haulsSummary: `{case, select, plain {{hauls}} other {${TAKES} {hauls_verbless}}}`,
  deathSummary: `${clause('{victim_name}', 'stirbt', 'starb')} {place}`,
  evenSummary: `{case, select, plain {Beide Teams holen} earlier {holten beide Teams} other {holen beide Teams}} {place} Kills`,
  haulSummary: `${likewise('haul')}{deaths, plural, =0 {} other { und {case, select, earlier {verlor} other {verliert}} dabei {deaths, plural, one {einen} other {{deaths_number}}} Spieler}}${ANSWER}`,
  fightSummary: `${clause('{side_tag}', 'gewinnt', 'gewann')} einen Fight {place} mit ${KILL_SCORE}${when('spoils_given', ` und ${TAKES} {spoils}`)}${ANSWER}`,
  killSummary: `${clause('{killer_name}', 'holt', 'holte')} {place} den ${when('solo', 'Solokill', 'Kill')} gegen {victim_name}`,
  killsSummary: `${clause('{side_tag}', 'holt', 'holte')}${when('place_given', ' {place}')} {victims_count, plural, one {den Kill} other {Kills}} gegen {victims_name}${when('spoils_given', ', dazu {spoils}')}${ANSWER}`,

  butSoul: `, aber {side_tag} hat die Drachenseele${SOUL}`,
  butDragons: `, aber bei den Drachen liegt {side_tag} mit ${TALLY} vorn`,
  butKills: `, obwohl {side_tag} nach Kills ${TALLY} vorn liegt`,
  andTurrets: ` und ${TALLY} Türmen${TURRETS}`,
  andKills: ` und ${TALLY} Kills`,
  laneGap: ', wobei {player_name} etwa {gold_amount} Gold vor {rival_name} liegt',

  killDeed: when('player_given', '{player_withTeam} tötet {victim_name}', '{victim_withTeam} stirbt'),
  killDetail: `{place}${when('credited', when('helpers_given', ', unterstützt von {helpers_name}'), ', den Kill bekommt niemand')}`,
  buildingDeed: `${DOER} zerstört {structure, select, nexus {einen} other {den}} ${STRUCTURE} von {side_enemy}`,
  monsterDeed: `${DOER} holt {monster}`,
  monsterLeaves: '{monster_alone} verschwindet von der Map, ohne dass ihn jemand holt',
  wardDeed: when(
    'player_given',
    `{player_withTeam} ${when('cleared', 'zerstört', 'platziert')} einen {ward_ward}`,
    `Ein {ward_ward} wird ${when('cleared', 'zerstört', 'platziert')}`,
  ),
  itemDeed: when(
    'player_given',
    '{player_withTeam} {act, select, buy {kauft {item}} sell {verkauft {item}} use {verbraucht oder verbaut {item}} undoSale {holt {item} nach dem Verkauf zurück} other {gibt {item} nach dem Kauf zurück}}',
    '{item_Capital} wird {act, select, buy {vergeben} sell {verkauft} use {verbraucht} undoSale {nach dem Verkauf zurückgeholt} other {nach dem Kauf zurückgegeben}}',
  ),
  skillDeed: when(
    'player_given',
    `{player_withTeam} ${when('evolves', 'entwickelt', 'skillt')} {slot, plural, =1 {Q} =2 {W} =3 {E} =4 {die Ult} other {eine Fähigkeit}}${when('evolves', ' weiter')}`,
    'Eine Fähigkeit wird geskillt',
  ),
  levelDeed: when(
    'player_given',
    '{player_withTeam} erreicht Level {level_figure}',
    'Level {level} ist erreicht',
  ),
  featDeed: `${when('player_given', '{player_withTeam}', 'Ein Team')} {feat, select, firstBlood {holt First Blood} multi {holt einen Multikill} other {macht das Ace perfekt}}`,
  formDeed: `${when('player_given', '{player_withTeam}', 'Ein Champion')} wechselt die Gestalt`,
  plateDeed: '{side_tag} holt eine Turmplatte auf der {lane_lane}',
  soulDeed: when(
    'side_given',
    `{side_tag} erhält die ${elemental('Seele')}`,
    when(
      'element_given',
      `In diesem Spiel gibt es die ${elemental('Seele')}`,
      'Die Art der Drachenseele steht fest',
    ),
  ),
  gameDeed:
    '{what, select, feats {Das Rennen um die Feats of Strength geht weiter} bountiesStart {Gleich gibt es Kopfgelder auf Objectives} bountiesEnd {Die Kopfgelder auf Objectives enden}' +
    ' pause {Das Spiel wird pausiert} begin {Das Spiel beginnt} resume {Das Spiel geht weiter} other {Das Spiel endet}}',

  countCause:
    '{count, plural, one {{what, select, plate {{case, select, dative {einer} other {eine}} Platte} other {{case, select, dative {einem} other {{what, select, minion {ein} other {einen}}}} {what, select, kill {Kill} turret {Turm} other {Minion}}}}}' +
    ' other {{count_number} {what, select, kill {Kills} plate {Platten} turret {{case, select, dative {Türmen} other {Türme}}} other {Minions}}}}' +
    `${when('isMore', ' mehr')}{what, select, kill { im Matchup} other {}}`,
  farmCause: `{ours} zu {theirs} ${FARM}`,
  straggler: `, während {player_introduced}${when('hasTeleport', ', mit Teleport im Gepäck,')} {place} ist`,
};

const forms: Language['forms'] = {
  sentence: '{value_fullStop}',

  withTeam: '{value_name} von {value_team}',
  introduced: '{audience, select, newcomer {{value_withTeam}} other {{value_name}}}',
  playing: when('value_namesake', '{value_name}', '{value_name_genitive} {value_champion}'),
  onChampion: `{audience, select, newcomer {{value_withTeam}} other {{value_playing}}}`,
  justNow: '{killer_name} hat gerade {victim_name} erledigt',
  share: '{count} von {of}',
  // No comma where the swing shares the first clause's subject.
  joint: '{follows, select, sameSide {{kind, select, leadMoved {,} leadChanged {,} other {}}} other {,}} und',
  takedowns:
    '{kills, plural, =0 {} one {einen Kill} other {{kills_number} Kills}}' +
    '{assists, plural, =0 {} other {{kills, plural, =0 {} other { und }}{assists, plural, one {einen Assist} other {{assists_number} Assists}}}}' +
    when('died', ', starb aber auch'),

  number:
    '{value, plural, =0 {null} =1 {eins} =2 {zwei} =3 {drei} =4 {vier} =5 {fünf} =6 {sechs} =7 {sieben} =8 {acht} =9 {neun} =10 {zehn} =11 {elf} =12 {zwölf} other {#}}',
  together:
    '{value, plural, =1 {mit einem Spieler} =2 {zu zweit} =3 {zu dritt} =4 {zu viert} other {zu fünft}}',
  figure: '{value}',
  amount: '{value_thousands, plural, =0 {{value}} other {{value, number, ::scale/0.001}k}}',
  span:
    '{value, plural, =60 {eine Minute} =90 {90 Sekunden} =150 {zweieinhalb Minuten} =210 {dreieinhalb Minuten}' +
    ' other {{value_minutes, plural, =0 {{value} Sekunden} other {{value_minutes_number} Minuten}}}}',
  spanDative: '{value, plural, =60 {einer Minute} other {{value_span}}}',
  against: ':{value}',
  clock: '{value_digits}',
  counted:
    '{value, select, kills {Kills} turrets {Türmen} inhibitors {zerstörten Inhibitoren} dragons {Drachen} other {Baronen}}',

  short: '{value, select, top {Top} mid {Mid} bottom {Bot} jungle {Jungle} other {Support}}',
  lane: '{value_short}lane',
  half: '{value, select, top {oberen} bottom {unteren} other {mittleren}}',
  posted: '{value, select, jungle {im Jungle} support {als Support} other {auf der {value_lane}}}',

  nominative: monsterName('der', 'die', 'Drache'),
  next: monsterName('der nächste', 'die nächsten', 'Drache'),
  at: monsterName('am', 'an den', 'Drachen', 'an '),
  alone: '{monster, select, grub {Ein Grub} other {{value_nominative_Capital}}}',
  is: '{monster, select, grub {sind} other {ist}}',
  goes: '{monster, select, grub {gehen} other {geht}}',
  spawns: '{monster, select, grub {spawnen} other {spawnt}}',
  // A prize as a headline has it, without an article.
  label:
    '{what, select, soul {Seele} dragon {Drache} grub {Grubs} elder {Elder} herald {Herold} baron {Baron} atakhan {Atakhan}' +
    ' nexusTurret {{count, plural, one {Nexus-Turm} =2 {beide Nexus-Türme} other {{count_number} Nexus-Türme}}}' +
    ' inhibitor {{count, plural, one {Inhibitor} other {{count_number} Inhibitoren}}}' +
    ' turret {{count, plural, one {Turm} other {{count_number} Türme}}}' +
    ' other {{count, plural, one {Kill} other {{count_number} Kills}}}}',
  definite:
    '{what, select, atakhan {} soul {die } grub {die } nexusTurret {{count, plural, one {ein } other {}}} other {{count, plural, one {der } other {}}}}{value_label}',
  ward: '{value, select, stealth {Ward} control {Control Ward} farsight {Farsight Ward} other {Ward oder eine Falle}}',
};

// A speech engine reads a figure before a full stop as an ordinal, so those that can end a sentence are spelt out.
const spoken: Language['spoken'] = {
  amount: '{value}',
  figure: '{value_spelt}',
  against: ' zu {value_spelt}',
  // Not "12 Minuten 30", which after "seit" would be a length of time.
  clock:
    '{value_clockMinutes, plural, =0 {{value_clockSeconds, plural, =0 {Spielbeginn} other {Sekunde {value_clockSeconds_spelt}}}}' +
    ' other {Minute {value_clockMinutes_spelt}{value_clockSeconds, plural, =0 {} other { {value_clockSeconds_twoDigits}}}}}',
};

const UNITS = 'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' ');
const TEENS = 'dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn'.split(' ');
const TENS = 'zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig'.split(' ');
const IRREGULAR_STEMS: Record<string, string> = { 1: 'erst', 3: 'dritt', 7: 'siebt', 8: 'acht' };

function spelt(figures: string): string {
  const number = Number(figures);
  if (number < 20) return [...UNITS, ...TEENS][number]!;
  if (number > 99) return figures;
  const unit = number % 10;
  return `${unit ? `${unit === 1 ? 'ein' : UNITS[unit]}und` : ''}${TENS[Math.floor(number / 10) - 2]}`;
}

const inflections: Language['inflections'] = {
  // Caps’, Fakers, and 369’s, where a bare s would seem part of the name.
  genitive: (name) => name + (/(?:[sßxz]|ce)$/i.test(name) ? '’' : /\p{Ll}$/u.test(name) ? 's' : '’s'),
  // "Jarvan IV." has its own.
  fullStop: (words) => (words.endsWith('.') ? words : `${words}.`),
  whole: (share) => share.replace(/^(\d+) von \1$/, 'allen $1'),
  spelt,
  twoDigits: (figures) => (figures.length < 2 ? 'null ' : '') + spelt(figures),
  // A stem, to which a message adds the ending.
  ordinal: (figures) => IRREGULAR_STEMS[figures] ?? spelt(figures) + (Number(figures) < 20 ? 't' : 'st'),
};

const glossary: Language['glossary'] = [
  ['Nexus-T(?:urm|ürmen?)', 'Die zwei Türme, die den Nexus schützen: die letzte Verteidigungslinie'],
  ['Nexus', 'Das Herz einer Basis. Wer es zerstört, gewinnt das Spiel'],
  ['Baron-Buff', 'Macht Minions in der Nähe viel stärker, für ein paar Minuten oder bis sein Träger stirbt'],
  [
    'Baron(?:en?)?',
    'Ein riesiges Monster im oberen Fluss. Wer es erlegt, bekommt einen Buff, der die eigenen Minions stärkt',
  ],
  [
    'Elder(?:-Drachen?|-Buff)?',
    'Ein später Drache, der für kurze Zeit einen enormen Vorteil im Kampf bringt',
  ],
  [
    '(?:Drachen|Inferno|Ozean|Berg|Wolken)seele|Seele',
    'Ein dauerhafter Bonus für das Team, das zuerst vier Drachen holt',
  ],
  [
    '(?:Inferno|Ozean|Berg|Wolken)drachen?|Drachen?',
    'Ein Monster im unteren Fluss. Jeder Drache gibt dem Team einen dauerhaften Bonus',
  ],
  ['Herolde?', 'Ein Monster im oberen Fluss. Wer es erlegt, kann damit Türme einreißen'],
  ['Grubs?', 'Die Leerenlarven: kleine Monster im oberen Fluss, die beim Einreißen von Türmen helfen'],
  ['Atakhan', 'Ein Monster, das das ganze Team stärkt, von dem es erlegt wird'],
  [
    'Inhibitor(?:en)?',
    'Ein Gebäude in der Basis. Solange es zerstört ist, bekommt der Gegner auf dieser Lane Super-Minions',
  ],
  ['Super-Minions', 'Viel stärkere Minions auf einer Lane, deren Inhibitor gefallen ist'],
  ['Basisturm|Turm|Türmen?', 'Ein Geschützturm, der eine Lane bewacht'],
  ['Turmplatte|Platten?', 'Die Panzerung eines Turms. Jede zerstörte Platte bringt Gold'],
  ['Gank|gank(?:t|en)', 'Ein Überfall auf eine Lane, meist durch den Jungler'],
  ['Junglers?', 'Der Spieler, der zwischen den Lanes Monster erlegt und Gegner überfällt'],
  ['Farm(?:en)?|farm(?:t|en)|gefarmt|CS', 'Minions und Monster, die für Gold getötet werden'],
  ['Wards?|Vision', 'Wards sind versteckte Späher, die ihrem Team einen Teil der Map zeigen'],
  ['Kopfgeld|Shutdown', 'Extragold für den Kill gegen einen Spieler mit Killserie'],
  ['Ult', 'Die stärkste Fähigkeit eines Champions, ab Level 6 verfügbar'],
  ['Teleport', 'Ein Zauber, der einen Spieler alle paar Minuten quer über die Map bringt'],
  ['Ignite', 'Entzünden: ein Zauber, der einen Gegner verbrennt und seine Heilung verringert'],
  ['First Blood', 'Der erste Kill des Spiels'],
  ['Ace', 'Alle fünf Spieler eines Teams sind tot'],
  ['Skirmish', 'Ein kleiner Kampf mit wenigen Spielern'],
];

const ui: Ui = {
  'extension.description':
    'Spoilerfreier Kommentar zu jedem Moment eines League-of-Legends-Profispiels auf YouTube.',
  explain: 'Moment erklären',
  'player.refresh': 'Sidecaster wurde aktualisiert. Lade die Seite neu.',
  'failure.wait': 'Warte {time} und versuch es dann erneut.',
  'failure.missingModel.what': 'Es ist noch kein Modell gewählt.',
  'failure.missingModel.next': 'Wähle eins in den Einstellungen.',
  'failure.badAddress.what': 'Die Serveradresse fehlt oder ist ungültig.',
  'failure.badAddress.next': 'Gib in den Einstellungen eine ein, etwa localhost:8080.',
  'failure.missingKey.what': 'Für diese Adresse ist kein API-Key gespeichert.',
  'failure.missingKey.next': 'Füge deinen Key in den Einstellungen ein.',
  'failure.missingPermission.what': 'Sidecaster darf diesen Anbieter nicht kontaktieren.',
  'failure.missingPermission.next': 'Klicke in den Einstellungen auf „Zugriff erlauben“.',
  'failure.badKey.what': 'Der Anbieter hat deinen API-Key abgelehnt.',
  'failure.badKey.next':
    'Kopiere den ganzen Key noch einmal oder erstelle einen neuen und füge ihn in den Einstellungen ein.',
  'failure.forbidden.what': 'Der Anbieter erlaubt diese Anfrage für dein Konto nicht.',
  'failure.forbidden.next': 'Prüfe Rechte und Region deines Kontos oder wähle ein anderes Modell.',
  'failure.originRefused.what': 'Der Server lehnt Anfragen von Browser-Erweiterungen ab.',
  'failure.originRefused.next':
    'Trage die Erweiterung als erlaubten Origin ein. Setze bei Ollama OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* und starte es neu.',
  'failure.quotaSpent.what': 'Dein Kontingent oder Guthaben bei diesem Anbieter ist aufgebraucht.',
  'failure.quotaSpent.next':
    'Lade Guthaben auf, warte auf neues Kontingent oder wähle einen anderen Anbieter.',
  'failure.rateLimited.what': 'Der Anbieter begrenzt, wie oft du fragen kannst.',
  'failure.rateLimited.next': 'Warte kurz und versuch es dann erneut.',
  'failure.unknownModel.what': 'Der Anbieter kennt dieses Modell nicht.',
  'failure.unknownModel.next':
    'Vielleicht ist der Name falsch oder veraltet. Wähle eins aus der Liste in den Einstellungen.',
  'failure.rejected.what': 'Das Modell hat die Anfrage abgelehnt.',
  'failure.rejected.next': 'Wähle in den Einstellungen ein anderes Chat-Modell.',
  'failure.providerDown.what': 'Der Anbieter ist überlastet oder hat eine Störung.',
  'failure.providerDown.next': 'Versuch es gleich noch einmal.',
  'failure.unreachable.what': 'Der Anbieter ist nicht erreichbar.',
  'failure.unreachable.next': 'Prüfe deine Internetverbindung und versuch es erneut.',
  'failure.serverUnreachable.what': 'Unter der Serveradresse antwortet nichts.',
  'failure.serverUnreachable.next':
    'Prüfe, ob der Server auf diesem Port läuft und CORS erlaubt und ob der Browser den Zugriff aufs lokale Netzwerk zulässt.',
  'failure.redirected.what': 'Die Adresse leitet weiter, und Sidecaster folgt dem nicht.',
  'failure.redirected.next':
    'Gib in den Einstellungen die Zieladresse des Servers ein. Sie beginnt vielleicht mit https.',
  'failure.notAnApi.what': 'Unter dieser Adresse antwortet etwas, aber keine Modell-API.',
  'failure.notAnApi.next': 'Prüfe die Adresse in den Einstellungen. Sie endet meist auf /v1.',
  'failure.stalled.what': 'Das Modell antwortet nicht mehr.',
  'failure.stalled.next': 'Versuch es erneut oder wähle ein schnelleres Modell.',
  'failure.interrupted.what': 'Die Antwort ist vorzeitig abgebrochen.',
  'failure.interrupted.next': 'Versuch es erneut. Passiert das öfter, wähle ein anderes Modell.',
  'failure.emptyAnswer.what': 'Das Modell hat keine Antwort gegeben.',
  'failure.emptyAnswer.next':
    'Vielleicht hat es sein ganzes Budget fürs Nachdenken verbraucht. Versuch es erneut oder wähle ein anderes Modell.',
  'failure.refusal.what': 'Das Modell hat die Antwort verweigert.',
  'failure.refusal.next': 'Probiere einen anderen Moment oder ein anderes Modell.',
  'failure.noWebGpu.what':
    'Dieser Browser hat kein nutzbares WebGPU, das die meisten lokalen Modelle brauchen.',
  'failure.noWebGpu.next':
    'Aktiviere die Grafikbeschleunigung oder wähle ein CPU-Modell oder einen Anbieter wie Ollama.',
  'failure.beyondBrowser.what': 'Dieser Browser bietet nicht alles, was das Modell braucht.',
  'failure.beyondBrowser.next':
    'Wähle in den Einstellungen ein anderes Modell oder probiere das neueste Chrome.',
  'failure.downloadFailed.what': 'Das Modell konnte nicht heruntergeladen werden.',
  'failure.downloadFailed.next': 'Prüfe deine Internetverbindung und versuch es erneut.',
  'failure.storageFull.what': 'Für dieses Modell reicht der Speicherplatz nicht.',
  'failure.storageFull.next':
    'Schaffe Platz, lösche in den Einstellungen ein gespeichertes Modell oder wähle ein kleineres.',
  'failure.gpuLost.what': 'Die Grafikkarte hat das Modell verworfen, wohl aus Speichermangel.',
  'failure.gpuLost.next': 'Versuch es erneut, um es neu zu laden, oder wähle ein kleineres Modell.',
  'failure.outOfMemory.what': 'Für dieses Modell reicht der Arbeitsspeicher nicht.',
  'failure.outOfMemory.next':
    'Schließe andere Programme und versuch es erneut, oder wähle ein kleineres Modell.',
  'failure.localFailure.what': 'Das lokale Modell ist ausgefallen.',
  'failure.localFailure.next': 'Versuch es erneut, um es neu zu laden, oder wähle ein anderes Modell.',
  'failure.unexpected.what': 'Beim Modell ist etwas schiefgelaufen.',
  'failure.unexpected.next': 'Versuch es erneut. Passiert das öfter, schließe das Panel und öffne es wieder.',
  'model.narratorMeanwhile': 'Bis du eins wählst, zeigen die Karten nur die Fakten.',
  'local.downloading': '{model} wird heruntergeladen',
  'local.loading': '{model} wird geladen',
  'local.keepPanelOpen': 'Pausiert, wenn du das Panel schließt.',
  'local.cancel': 'Abbrechen',
  'local.smaller': '{model} braucht weniger Speicher.',
  'popup.data.title': 'Spiele und Verlauf',
  'popup.data.lookUps': 'Unbekannte Spiele auf Leaguepedia suchen',
  'popup.data.lookUpsHint':
    'Wenn du fragst, gehen eine Video-ID, eine Spiel-ID, Liga und Jahr oder zwei Teamnamen an lol.fandom.com.',
  'popup.data.stored': 'Gespeicherte Spiele',
  'popup.data.none':
    'Noch keine. Abgerufene oder importierte Spiele erscheinen hier und funktionieren offline.',
  'popup.data.wiki': 'Leaguepedia',
  'popup.data.import': 'Deine Dateien',
  'popup.data.remove': '{name} entfernen',
  'popup.data.watched': 'Verlauf',
  'popup.data.noHistory': 'Noch keine Karten.',
  'popup.data.untitled': 'Video {id}',
  'popup.data.history': 'Für die letzten {videos} Videos bleiben je {cards} Karten gespeichert.',
  'popup.data.clear': 'Verlauf leeren',
  'popup.data.confirm': 'Alle Karten löschen',
  'popup.data.confirmOne': 'Entfernen',
  'popup.data.failed': 'Der Browserspeicher ließ sich nicht nutzen.',
  'popup.openPanel': 'Panel öffnen',
  'popup.noPanel': 'Dieser Browser hat das Panel nicht geöffnet. Versuch es über sein Seitenleisten-Menü.',
  'popup.unsaved':
    'Die Änderung wurde nicht gespeichert. Vielleicht ist der Speicher voll, oder die Einstellungen stammen von einer neueren Sidecaster-Version.',
  'popup.engine.legend': 'Kommentar von',
  'popup.engine.narrator': 'Erzähler',
  'popup.engine.local': 'Lokal',
  'popup.engine.remote': 'Anbieter',
  'popup.narrator.title': 'Sofort, privat und kostenlos',
  'popup.narrator.about':
    'Schreibt anhand der Spieldaten, ohne Key und ohne Download. Ein Modell kann seine Einschätzung ergänzen.',
  'popup.local.checking': 'Computer wird geprüft …',
  'popup.local.noStorage':
    'Der Browser lässt Sidecaster keine Modelle speichern. Schaffe Speicherplatz oder erlaube Websitedaten.',
  'popup.local.gpu.f16': 'WebGPU, 16 Bit',
  'popup.local.gpu.f32': 'WebGPU, nur 32 Bit',
  'popup.local.gpu.software': 'Keine Grafikkarte',
  'popup.local.gpu.none': 'Kein WebGPU',
  'popup.local.free': '{size} frei',
  'popup.local.choose': 'Privat und kostenlos. Ein Download von Hugging Face, danach läuft es offline.',
  'popup.local.recommended': 'Passt wohl',
  'popup.local.download': 'Etwa {size} Download',
  'popup.local.stored': '{size} gespeichert',
  'popup.local.partial': '{size} von {whole} gespeichert',
  'popup.local.memory': '{size} Speicher',
  'popup.local.sees': 'Sieht das Bild',
  'popup.local.textOnly': 'Nur Text',
  'popup.local.small.gpu': 'Klein. Ein Modell dieser Größe hat die Karte in unserem Test verschlechtert.',
  'popup.local.small.cpu': 'Klein und auf dem Prozessor langsam. Ohne das Modell ist die Karte besser.',
  'popup.local.noWebGpu': 'Braucht WebGPU.',
  'popup.local.beyondBrowser': 'Läuft in diesem Browser nicht, vielleicht aber im neuesten Chrome.',
  'popup.local.short': 'Braucht {size} mehr Speicherplatz.',
  'popup.local.action.download': 'Download',
  'popup.local.action.resume': 'Fortsetzen',
  'popup.local.action.use': 'Nutzen',
  'popup.local.inUse': 'Aktiv',
  'popup.local.delete': '{model} löschen',
  'popup.local.more': '{count, plural, one {# weiteres Modell} other {# weitere Modelle}}',
  'popup.local.test.run': 'Modell testen',
  'popup.local.test.running': 'Es wird geladen und erklärt einen festen Moment. Lass dieses Fenster offen.',
  'popup.local.test.load': 'Laden',
  'popup.local.test.firstToken': 'Erstes Wort',
  'popup.local.test.speed': 'Tokens/s',
  'popup.local.test.seconds': '{seconds} s',
  'popup.local.test.passed': 'Sätze, die die Prüfung bestanden haben: {passed} von {written}',
  'popup.provider.label': 'Dienst',
  'popup.provider.openai': 'OpenAI',
  'popup.provider.anthropic': 'Anthropic',
  'popup.provider.gemini': 'Google Gemini',
  'popup.provider.openrouter': 'OpenRouter',
  'popup.provider.ollama': 'Ollama',
  'popup.provider.lmstudio': 'LM Studio',
  'popup.provider.llamacpp': 'llama.cpp',
  'popup.provider.custom': 'Anderer',
  'popup.address.label': 'Adresse',
  'popup.address.hint':
    'Gib die Adresse eines OpenAI-kompatiblen Servers ein, etwa localhost:8000 oder api.example.com/v1.',
  'popup.access.needed': 'Sidecaster braucht deine Erlaubnis, um {host} zu kontaktieren.',
  'popup.access.allow': 'Zugriff erlauben',
  'popup.key.label': 'API-Key',
  'popup.key.get': 'Key holen',
  'popup.key.remove': 'Löschen',
  'popup.key.old': 'Für {address} ist noch ein Key gespeichert.',
  'popup.key.saved': 'Gespeichert. Zum Ersetzen einfügen',
  'popup.key.required': 'Key einfügen',
  'popup.key.optional': 'Nur wenn dein Server ihn verlangt',
  'popup.key.sentTo': 'Key und Bilder gehen nur an {host}.',
  'popup.key.unencrypted': 'Key und Bilder gehen unverschlüsselt an {host}.',
  'popup.model.label': 'Modell',
  'popup.model.name': 'Modellnamen eingeben',
  'popup.model.loading': 'Liste wird geladen …',
  'popup.model.choose': 'Modell wählen',
  'popup.model.type': 'Eintippen',
  'popup.model.pick': 'Aus Liste wählen',
  'popup.model.reload': 'Liste neu laden',
  'popup.model.sees': 'sieht das Bild',
  'popup.model.textOnly': 'nur Text',
  'popup.test.run': 'Verbindung testen',
  'popup.test.stop': 'Test stoppen',
  'popup.test.sees': 'Verbunden. Das Modell bekommt das Bild.',
  'popup.test.textOnly': 'Verbunden. Das Modell liest nur Text.',
  'popup.level.legend': 'Erklärt für',
  'popup.level.fan': 'Fans',
  'popup.level.newcomer': 'Neulinge',
  'popup.language.label': 'Sprache',
  'popup.language.hint': 'Für Oberfläche, Fakten und die Einschätzung eines Modells.',
  'popup.language.takeOnly':
    'Nur die Einschätzung eines Modells ist in dieser Sprache. Fakten und Oberfläche bleiben englisch.',
  'popup.aloud.title': 'Vorlesen',
  'popup.aloud.newCards': 'Jede neue Karte vorlesen',
  'popup.aloud.pause': 'Beim Erklären pausieren',
  'popup.aloud.speed': 'Tempo',
  'popup.aloud.try': 'Stimme testen',
  'popup.aloud.sample': 'So wird eine Karte klingen.',
  'popup.aloud.localVoice': 'Stimme: {voice}, auf diesem Gerät.',
  'popup.aloud.onlineVoice': 'Stimme: {voice}. Sie läuft online, der Text geht also an ihren Hersteller.',
  'popup.shortcut.none': 'Kein Kürzel',
  'popup.shortcut.change': 'Ändern',
  'popup.shortcut.changeInFull': 'Tastenkürzel ändern',
  'panel.versus': 'vs',
  'panel.side.blue': 'Blaue Seite',
  'panel.side.red': 'Rote Seite',
  'panel.settings': 'Einstellungen',
  'panel.follow': 'Mitlaufen',
  'panel.followHint': 'Nach jeder Szene eine Karte hinzufügen',
  'panel.aloud.switch': 'Stimme',
  'panel.aloud.read': 'Vorlesen',
  'panel.aloud.stop': 'Vorlesen stoppen',
  'panel.aloud.noVoice':
    'Für {language} ist keine Stimme installiert. Füge in den Spracheinstellungen deines Systems eine hinzu und starte den Browser neu.',
  'panel.aloud.failed': 'Der Browser konnte nicht vorlesen. Versuch es erneut.',
  'panel.stop': 'Stopp',
  'panel.retry': 'Nochmal',
  'panel.askModel': 'Modell fragen',
  'panel.followHeld':
    '„Mitlaufen“ zählt ab der Zeit weiter, die du eingegeben hast. Vergleiche sie mit dem Bild, falls es eine Pause gab.',
  'panel.gameNumber': 'Spiel {number}',
  'panel.unsaved.failed':
    'Das ließ sich nicht speichern und bleibt nur, bis du das Panel schließt. Ist der Speicher voll?',
  'panel.unsaved.newer':
    'Eine neuere Sidecaster-Version hat dieses Video gespeichert. Daran wird nichts geändert, Neues bleibt also nur, bis du das Panel schließt.',
  'panel.drop.here': 'Lege Riots Match- und Timeline-Datei ab, um sie für dieses Video zu nutzen',
  'panel.drop.noVideo': 'Öffne erst das Video des Spiels und lege dann seine Dateien hier ab',
  'panel.sync.read': 'erkannt',
  'panel.sync.estimated': 'geschätzt',
  'panel.sync.typed': 'manuell',
  'panel.sync.replay': 'Replay',
  'panel.sync.draft': 'vor dem Spiel',
  'panel.sync.none': 'keine Uhr',
  'panel.sync.advert': 'Werbung',
  'panel.clock.correct': 'Spielzeit korrigieren',
  'panel.clock.ask': 'Die Spielzeit im Video',
  'panel.clock.askForStrip': 'Die Spielzeit in diesem Bild',
  'panel.clock.strip': 'Der obere Rand des erfassten Bilds, wo die Uhr sein sollte',
  'panel.clock.set': 'Übernehmen',
  'panel.clock.confirm': 'Ja, da steht {clock}',
  'panel.clock.deny': 'Nein, eingeben',
  'panel.clock.empty': 'Gib die Spielzeit ein, etwa 12:34.',
  'panel.clock.ambiguous':
    'Das kann zwei Zeiten bedeuten. Gib die Minuten und zweistellig die Sekunden an, etwa 12:05.',
  'panel.clock.outOfRange':
    'Diese Spielzeit gibt es nicht. Sekunden gehen von 00 bis 59, und Spiele dauern unter 100 Minuten.',
  'panel.clock.unreadable': 'Das ist keine Zeit. Gib sie so ein: 12:34.',
  'panel.empty.featured': 'Beispielspiel ansehen',
  'panel.empty.ready.what': 'Es kann losgehen',
  'panel.empty.ready.next':
    'Klicke an einer beliebigen Stelle im Spiel auf „Moment erklären“. Was später kommt, wird nicht verraten.',
  'panel.empty.noVideo.what': 'Hier ist kein Video',
  'panel.empty.noVideo.next':
    'Öffne das VOD eines Profispiels in League of Legends und klicke auf „Moment erklären“.',
  'panel.empty.unreachable.what': 'Öffne ein Profispiel auf YouTube',
  'panel.empty.unreachable.next':
    'Sidecaster erklärt VODs von Profispielen in League of Legends. Ist in diesem Tab eins offen, lade die Seite neu.',
  'panel.empty.unknown.what': 'Ist das ein Profispiel?',
  'panel.empty.unknown.next':
    'Klicke auf „Moment erklären“, dann sucht Sidecaster danach. Vorher wird nichts abgefragt.',
  'panel.empty.broken.what': 'Die Spieldaten sind nicht lesbar',
  'panel.empty.broken.next':
    'Schließe das Panel und versuch es erneut. Hilft das nicht, installiere Sidecaster neu.',
  'panel.notice.reading.what': 'Die Uhr wird gelesen',
  'panel.notice.reading.next': 'Ein paar Bilder noch, dann steht die Zeit fest.',
  'panel.notice.loading.what': 'Das Video lädt noch',
  'panel.notice.loading.next': 'Frag noch einmal, sobald das Bild da ist.',
  'panel.notice.unconfirmed.what': 'Stimmt diese Spielzeit?',
  'panel.notice.unconfirmed.next':
    'Sie wurde ab deiner Eingabe weitergezählt. Nach einer Pause oder einem Schnitt wäre sie falsch, und die Karte könnte eine Szene spoilern.',
  'panel.notice.advert.what': 'Gerade läuft Werbung',
  'panel.notice.advert.next': 'Frag noch einmal, wenn das Spiel wieder läuft.',
  'panel.notice.draft.what': 'Das Spiel hat noch nicht begonnen',
  'panel.notice.draft.next':
    'Das ist der Draft oder eine Pause. Frag noch einmal, sobald die Spielzeit läuft.',
  'panel.notice.over.what': 'Hier ist das Spiel schon vorbei',
  'panel.notice.over.next':
    'Spule zurück und frag noch einmal. Läuft das Spiel noch, klicke oben auf die Uhr und korrigiere sie.',
  'panel.notice.unrecorded.what': 'Die Spieldaten enden vor diesem Moment',
  'panel.notice.unrecorded.next':
    'Die Timeline dieses Spiels bricht ab, daher lässt sich nur der Anfang erklären.',
  'panel.notice.broken.what': 'Dieser Moment ließ sich nicht erklären',
  'panel.notice.broken.next': 'Frag noch einmal. Passiert das öfter, schließe das Panel und öffne es wieder.',
  'panel.notice.guess':
    'Laut Leaguepedias Startlink ist das etwa {clock}. Nach einer Pause wäre das zu spät, prüfe es also zuerst.',
  'panel.notice.noFrame.what': 'Das Bild ist nicht lesbar',
  'panel.notice.noFrame.next':
    'Pausiere das Video und gib die Spielzeit einmal ein. Sie wird für dieses Video gespeichert.',
  'panel.notice.noClock.what': 'Keine Spielzeit im Bild',
  'panel.notice.noClock.next':
    'Vielleicht läuft der Draft oder ein Replay, oder das Spiel ist vorbei. Frag im laufenden Spiel noch einmal oder gib die Zeit ein, wenn du sie siehst.',
  'panel.notice.lowQuality.what': 'Die Uhr ist zu klein zum Lesen',
  'panel.notice.lowQuality.next':
    'Stelle das Video auf mindestens 720p und frag noch einmal, oder gib die Spielzeit ein.',
  'panel.notice.unclear.what': 'Die Uhr ist in diesem Bild undeutlich',
  'panel.notice.unclear.next': 'Lass das Video kurz laufen und frag noch einmal, oder gib die Spielzeit ein.',
  'panel.notice.break.what': 'Die Spielzeit ist ausgeblendet',
  'panel.notice.break.next':
    'Das sieht nach einer Pause aus. Frag noch einmal, wenn es weitergeht, oder gib die Spielzeit ein.',
  'panel.kind.pick': 'Pick',
  'panel.kind.gank': 'Gank',
  'panel.kind.skirmish': 'Skirmish',
  'panel.kind.teamfight': 'Teamfight',
  'panel.kind.ace': 'Ace',
  'panel.kind.objective': 'Objective',
  'panel.kind.siege': 'Push',
  'panel.kind.trade': 'Trade',
  'panel.kind.lull': 'Ruhige Phase',
  'panel.kind.gap': 'Datenlücke',
  'panel.card.underWay': 'läuft',
  'panel.card.frame': 'Das erfasste Bild',
  'panel.card.bounded':
    'Die Uhr ist verdeckt. Laut Scoreboard ist das Spiel mindestens so weit, die letzten Momente können also fehlen.',
  'panel.card.noFrame': 'Ohne Bild erstellt, allein aus den Spieldaten.',
  'panel.card.replay.shown': 'Das ist ein Replay. Hier ist die Szene, die wiederholt wird.',
  'panel.card.replay.presumed':
    'Die Uhr ist verdeckt, also ist das wohl ein Replay. Hier ist die letzte große Szene.',
  'panel.screen.label': 'Aus dem Bild',
  'panel.screen.source': 'Vom Scoreboard abgelesen, ohne Spieldaten',
  'panel.screen.replay': 'Das ist wohl ein Replay. Die Karte zeigt das Livespiel direkt davor.',
  'panel.screen.gold': 'Gold: {figures}',
  'panel.screen.turrets': 'Türme: {figures}',
  'panel.screen.note':
    'Die Diagramme wachsen, während du bei offenem Panel zuschaust. Die Siegchance ergibt sich aus Gold, Kills und Türmen im Bild, kalibriert an früheren Profispielen.',
  'panel.by.record': 'Aus den Spieldaten',
  'panel.by.take': 'Einschätzung des Modells',
  'panel.by.checked': 'auf Spoiler und Behauptungen zu dieser Partie geprüft. Das Spielwissen ist ungeprüft',
  'panel.by.checkedInEnglish':
    'die englische Fassung wurde auf Spoiler und Behauptungen zu dieser Partie geprüft. Übersetzung und Spielwissen sind ungeprüft',
  'panel.by.retelling': 'für eine ältere Sidecaster-Version geschrieben, schwächer geprüft',
  'panel.by.sawFrame': 'mit Bild',
  'panel.by.noFrame': 'ohne Bild',
  'panel.by.writing': '{model} schreibt …',
  'panel.by.loading': '{model} lädt, {percent}\u00a0%',
  'panel.by.stopped': '{model} ist nicht fertig geworden.',
  'panel.by.nothingAdded': '{model} hatte nichts Verlässliches zu ergänzen.',
  'panel.by.withheld':
    '{count, plural, one {# Satz ließ sich nicht absichern und wurde} other {# Sätze ließen sich nicht absichern und wurden}} zurückgehalten.',
  'panel.ask.noSpoilers':
    'Sidecaster verrät nicht, wie ein Spiel weitergeht oder endet. Frag lieber nach diesem Moment.',
  'panel.ask.label': 'Frage zu diesem Moment',
  'panel.ask.send': 'Fragen',
  'panel.ask.length': '{count} von {most} Zeichen',
  'panel.ask.tooLong': '{count} Zeichen zu viel. Eine Frage darf {most} Zeichen haben.',
  'panel.copy.card': 'Als Markdown kopieren',
  'panel.copy.all': 'Karten als Markdown kopieren',
  'panel.copy.done': 'Kopiert',
  'panel.copy.failed': 'Nicht kopiert',
  'panel.copy.cut': 'nicht in diesem Video',
  'panel.evidence.title': 'Belege',
  'panel.evidence.seek': 'Ab kurz davor ansehen',
  'panel.evidence.seeking': 'Der Moment wird im Video gesucht …',
  'panel.evidence.cut': 'Dieser Moment fehlt im Video. Er wurde herausgeschnitten.',
  'panel.evidence.unsure':
    'Die Uhr war dort nicht lesbar, vielleicht ist das also nicht der richtige Moment.',
  'panel.evidence.gone': 'Das Video ließ sich nicht spulen. Versuch es erneut, wenn es wieder da ist.',
  'panel.evidence.map': 'Map mit der Szene und den Türmen, die noch stehen',
  'panel.further.more': 'Mehr',
  'panel.further.catchUp': 'Rückblick',
  'panel.further.nothing': 'Mehr gibt es zu diesem Moment nicht zu sagen.',
  'panel.damage.title': 'Tödlicher Schaden an {team}',
  'panel.damage.turret': 'Turm',
  'panel.damage.baron': 'Baron',
  'panel.damage.other': 'Rest',
  'panel.study.title': 'Lane für Lane',
  'panel.study.lane': 'Lane',
  'panel.study.gold': 'Golddiff',
  'panel.study.farm': 'Farm',
  'panel.study.post.top': 'Top',
  'panel.study.post.jungle': 'Jungle',
  'panel.study.post.mid': 'Mid',
  'panel.study.post.bottom': 'Bot',
  'panel.study.note': 'Gold und Farm: Stand der letzten vollen Minute.',
  'panel.study.follow': 'Spieler folgen',
  'panel.study.nobody': 'Niemandem',
  'panel.champion.class.tank': 'Tank',
  'panel.champion.class.fighter': 'Kämpfer',
  'panel.champion.class.assassin': 'Assassine',
  'panel.champion.class.mage': 'Magier',
  'panel.champion.class.marksman': 'Schütze',
  'panel.champion.class.support': 'Support',
  'panel.champion.range.melee': 'Nahkampf',
  'panel.champion.range.ranged': 'Fernkampf',
  'panel.champion.trait.engage': 'Eröffnet Kämpfe.',
  'panel.champion.trait.poke': 'Trifft aus der Distanz.',
  'panel.champion.trait.pick': 'Fängt einzelne Gegner ab.',
  'panel.champion.trait.split': 'Pusht Sidelanes.',
  'panel.champion.trait.protect': 'Schützt Mitspieler.',
  'panel.champion.trait.tank': 'Steckt Schaden ein.',
  'panel.champion.ultimate': 'Ult: {name}',
  'panel.timer.up': 'da',
  'panel.timer.baronBuff': 'Baron-Buff',
  'panel.timer.baron': 'Baron',
  'panel.timer.dragon': 'Drache',
  'panel.timer.elder': 'Elder-Drache',
  'panel.timer.herald': 'Herold',
  'panel.timer.grub': 'Grubs',
  'panel.timer.atakhan': 'Atakhan',
  'panel.state.goldLead': 'Goldführung',
  'panel.state.winChance': 'Siegchance',
  'panel.state.swing': 'Siegchance',
  'panel.state.even': 'Gleich',
  'panel.state.unknown': 'Unbekannt',
  'panel.state.atLeast': '≥{figure}',
  'panel.state.thousands': '{thousands, number, ::.0}k',
  'panel.state.gapNote':
    'Die Spieldaten haben bei {clock} eine Lücke. Kills und Objectives können fehlen, Items, Map und Siegchance können abweichen.',
  'panel.state.goldGapNote':
    'Seit {clock} fehlen in den Spieldaten die Goldwerte, daher sind Gold, Level und Siegchance unbekannt.',
  'panel.state.gold': '≈{gold} Gold',
  'panel.state.turrets': '{count, plural, one {# Turm} other {# Türme}}',
  'panel.state.dragons': '{count, plural, one {# Drache} other {# Drachen}}',
  'panel.state.barons': '{count, plural, one {# Baron} other {# Barone}}',
  'panel.state.level': 'Lv. {level}',
  'panel.state.dead': 'Tot',
  'panel.state.kda': 'Kills / Tode / Assists',
  'panel.state.note':
    'Das Gold wird zwischen Riots Minutenwerten geschätzt. Die Siegchance ergibt sich aus dem bisherigen Spiel, kalibriert an früheren Profispielen. Spieldaten und Icons gehören Riot Games.',
  'panel.state.recordNote':
    'Die Daten dieses Spiels enthalten keine Items oder Wards, die Level stammen aus der letzten Minute. Gold und Siegchance sind aus dem bisherigen Spiel geschätzt. Spieldaten und Icons gehören Riot Games.',
  'panel.source.wrong': 'Falsches Spiel?',
  'panel.source.find': 'Daten suchen',
  'panel.source.refuted': 'Die Spieldaten passen hier nicht zum Scoreboard und werden daher nicht genutzt.',
  'panel.source.wiki': 'Gefunden über',
  'panel.source.licence': '(CC BY-SA 3.0)',
  'panel.source.import': 'Aus deinen Dateien',
  'panel.source.bundle': 'Integrierte Daten',
  'panel.source.complete': 'Items & Wards laden',
  'panel.source.fetching': 'Items & Wards laden …',
  'panel.source.failed': 'Leaguepedia konnte die Items und Wards dieses Spiels gerade nicht liefern.',
  'panel.source.flawed': 'Riots Dateien zu diesem Spiel sind fehlerhaft, es kann also etwas fehlen.',
  'panel.finder.reason.unknown': 'Welches Spiel ist das?',
  'panel.finder.reason.notPro': 'Das sieht nicht nach einem LoL-Profispiel aus',
  'panel.finder.reason.unsure': 'Welches Spiel läuft hier?',
  'panel.finder.reason.refuted': 'Die Daten gehören nicht zu diesem Spiel',
  'panel.finder.reason.wrong': 'Wähle das richtige Spiel',
  'panel.finder.reason.fetching': 'Das Spiel wird geladen',
  'panel.finder.reason.noData': 'Keine Daten zu diesem Spiel',
  'panel.finder.about.unknown': 'Sidecaster kennt dieses Video noch nicht.',
  'panel.finder.about.notPro':
    'Es wurde nichts abgefragt. Ist es doch eins, suche danach oder nutze eigene Dateien.',
  'panel.finder.about.unsure':
    'Die Uhr ist gesprungen oder neu gestartet, das kann also ein anderes Spiel sein.',
  'panel.finder.about.refuted':
    'Kills, Gold oder Türme weichen vom Scoreboard ab, daher werden die Daten nicht genutzt.',
  'panel.finder.about.wrong': 'Deine Wahl wird für diesen Teil des Videos gespeichert.',
  'panel.finder.about.fetching':
    'Das Video ist bekannt, aber seine Spieldaten sind noch nicht auf diesem Computer.',
  'panel.finder.about.noData':
    'Das Spiel ist bekannt, aber Leaguepedia führt dazu keine Spieldaten von Riot.',
  'panel.finder.close': 'Abbrechen',
  'panel.finder.hide': 'Ausblenden',
  'panel.finder.more': 'Suchen oder eigene Dateien nutzen',
  'panel.finder.busy.video': 'Video wird auf Leaguepedia gesucht …',
  'panel.finder.busy.search': 'Leaguepedia wird durchsucht …',
  'panel.finder.busy.game': 'Spieldaten werden geladen …',
  'panel.finder.busy.files': 'Deine Dateien werden gelesen …',
  'panel.finder.consent.title': 'Auf Leaguepedia nachschlagen?',
  'panel.finder.consent.what':
    'Sidecaster sendet die ID dieses Videos, eine Spiel-ID, Liga und Jahr oder zwei Teamnamen an Leaguepedia (lol.fandom.com, betrieben von Fandom), das dabei auch deine IP-Adresse sieht. Das geschieht ohne Cookies und nur, wenn du nach einem Spiel fragst, dessen Daten nicht vollständig auf diesem Computer liegen.',
  'panel.finder.consent.allow': 'Abfragen erlauben',
  'panel.finder.consent.decline': 'Nicht jetzt',
  'panel.finder.consent.undo': 'Du kannst das in den Einstellungen abschalten.',
  'panel.finder.problem.busy': 'Leaguepedia ist ausgelastet',
  'panel.finder.problem.busyNext':
    'Die Zahl der Anfragen ist begrenzt. Bis dahin kannst du ein vorgeschlagenes Spiel wählen, seine ID einfügen oder eigene Dateien nutzen.',
  'panel.finder.problem.unreachable': 'Leaguepedia ist nicht erreichbar',
  'panel.finder.problem.unreachableNext':
    'Prüfe deine Verbindung. Gespeicherte Spiele und eigene Dateien funktionieren offline.',
  'panel.finder.problem.failed': 'Leaguepedia meldet einen Fehler',
  'panel.finder.problem.failedNext': 'Versuch es später erneut oder nutze eigene Dateien.',
  'panel.finder.problem.blocked': 'Leaguepedia hat die Anfrage abgewiesen',
  'panel.finder.problem.blockedNext':
    'Die Firewall hat die Verbindung abgelehnt. Das kann mit einem VPN oder in geteilten Netzwerken passieren.',
  'panel.finder.problem.serverError': 'Leaguepedia hat eine Störung',
  'panel.finder.problem.serverErrorNext': 'Der Server ist ausgefallen. Das geht meist schnell vorbei.',
  'panel.finder.problem.notFound': 'Leaguepedia ist nicht unter der üblichen Adresse',
  'panel.finder.problem.notFoundNext':
    'Die Antwort war „nicht gefunden“. Bleibt das so, suche nach einem Update für Sidecaster.',
  'panel.finder.problem.timeout': 'Leaguepedia hat nicht rechtzeitig geantwortet',
  'panel.finder.problem.timeoutNext': 'Vielleicht ist die Seite überlastet oder die Verbindung langsam.',
  'panel.finder.problem.damaged': 'Die Leaguepedia-Seite ist nicht lesbar',
  'panel.finder.problem.damagedNext':
    'Sie ist beschädigt oder unvollständig. Versuch es erneut oder nutze eigene Dateien.',
  'panel.finder.problem.notUploaded': 'Die Spieldaten sind noch nicht auf Leaguepedia',
  'panel.finder.problem.notUploadedNext':
    'Meist werden sie wenige Stunden nach dem Spiel eingetragen. Hast du eine ID eingefügt, prüfe sie.',
  'panel.finder.problem.otherTeams': 'Leaguepedias Daten gehören zu anderen Teams',
  'panel.finder.problem.otherTeamsNext':
    'Im Spielplan trägt dieses Spiel die ID eines anderen, daher werden die Daten nicht genutzt. Füge die richtige ID ein oder nutze eigene Dateien.',
  'panel.finder.problem.noData': 'Keine Daten zu diesem Spiel gefunden',
  'panel.finder.problem.noDataNext': 'Prüfe die Nummer oder ID des Spiels oder nutze eigene Dateien.',
  'panel.finder.problem.noTimeline': 'Dieses Spiel hat keine Timeline',
  'panel.finder.problem.noTimelineNext':
    'Sie fehlt oft, wenn ein Spiel zurückgesetzt oder neu gestartet wurde. Hast du die Dateien, nutze sie.',
  'panel.finder.problem.input': 'Diese Daten sind nicht nutzbar',
  'panel.finder.input.unreadable': 'Eine Datei ist kein JSON oder lässt sich nicht entpacken.',
  'panel.finder.input.notRiot': 'Das ist weder ein Match noch eine Timeline von Riot.',
  'panel.finder.input.several': 'Immer nur ein Spiel: eine Datei oder sein Match und seine Timeline.',
  'panel.finder.input.mismatch': 'Match und Timeline stammen aus verschiedenen Spielen.',
  'panel.finder.input.tooLarge': 'Eine Datei enthält weit mehr als ein Spiel.',
  'panel.finder.input.otherMode': 'Nur klassische Spiele in der Kluft der Beschwörer sind lesbar.',
  'panel.finder.input.malformed': 'Ein Teil davon fehlt oder ist ungültig.',
  'panel.finder.problem.other': 'Etwas ist schiefgelaufen',
  'panel.finder.problem.retry': 'Nochmal',
  'panel.finder.problem.retryIn': 'Nochmal in {time}',
  'panel.finder.offers.none': 'Kein Spiel zwischen diesen Teams gefunden.',
  'panel.finder.offers.confirm': 'Ja, Spiel {number}',
  'panel.finder.offers.same': 'Noch dasselbe Spiel',
  'panel.finder.offers.anyway': 'Daten trotzdem nutzen',
  'panel.finder.offers.sameNumber': 'Noch Spiel {number}',
  'panel.finder.offers.game': 'Spiel {number}',
  'panel.finder.offers.number': 'Spiel',
  'panel.finder.offers.otherNumber': 'Anderes Spiel',
  'panel.finder.offers.uniform': 'Jede Serie zeigt fünf Spiele, egal wie viele gespielt wurden.',
  'panel.finder.offers.others': 'Weitere Duelle dieser Teams',
  'panel.finder.offers.othersWarning': '(kann verraten, wer weiterkam)',
  'panel.finder.offers.noOthers': 'Keine bekannt.',
  'panel.finder.search.label': 'Suche nach zwei Teams oder füge eine Riot-Spiel-ID ein',
  'panel.finder.search.placeholder': 'T1 vs Gen.G 2026 game 2',
  'panel.finder.search.go': 'Suchen',
  'panel.finder.search.unclear':
    'Nenne beide Teams, etwa „FNC vs IG 2018“, oder füge eine ID wie LOLTMNT03_260300 ein.',
  'panel.finder.files.choose': 'Eigene Dateien nutzen',
  'panel.finder.files.hint':
    'Ziehe Riots Match- und Timeline-Datei als .json oder .json.gz ins Panel. Sie bleiben auf diesem Computer.',
  'panel.finder.files.has.match': '{file} ist das Match. Wähle jetzt die Timeline oder ziehe sie hierher.',
  'panel.finder.files.has.timeline':
    '{file} ist die Timeline. Wähle jetzt die Match-Datei oder ziehe sie hierher.',
  'panel.finder.frame.describe': 'Nur das Bild beschreiben',
  'panel.finder.frame.label': 'Nur das Bild',
  'panel.finder.frame.unchecked': 'Ungeprüft',
  'panel.finder.frame.warning':
    '{model} hat nur dieses Bild gesehen, ohne Spieldaten. Nichts davon ist geprüft, und es kann falsch sein.',
  'panel.finder.frame.nothing': 'Das Modell hatte zu diesem Bild nichts zu sagen.',
  'panel.finder.frame.blind':
    '{model} kann keine Bilder sehen. Wähle ein Modell, das es kann, oder gib oben die Spieldaten an.',
  'panel.finder.frame.needsModel':
    'Auch ohne Spieldaten könnte ein Modell mit Bilderkennung das Bild beschreiben.',
  'panel.finder.frame.settings': 'Modell wählen',
  'panel.finder.credit': 'Spielpläne, VOD-Links und Match-Seiten stammen von',
  'panel.earlier.title': 'Karten dieses Videos',
  'panel.earlier.clear': 'Karten dieses Videos löschen',
  'panel.earlier.confirm': 'Alle löschen',
  'panel.earlier.delete': 'Diese Karte löschen',
  'panel.earlier.confirmOne': 'Löschen',
  'panel.earlier.full': 'Pro Video bleiben {count} Karten. Jede neue ersetzt jetzt die älteste.',
  'caption.dismiss': 'Einblendung schließen',
  'caption.replay': 'Replay von {clock}',
  'caption.seePanel': 'Verlasse das Vollbild und frag noch einmal, um zu sehen, was zu tun ist.',
  'welcome.title': 'Ein Caster für jeden Moment eines Profispiels',
  'welcome.ask': 'Klicke in einem VOD von League of Legends auf die Sprechblase im Player.',
  'welcome.learn': 'Lies, was gerade passiert ist, warum es wichtig war und worauf du jetzt achten solltest.',
  'welcome.trust': 'Sidecaster verrät nie, was später kommt, und braucht weder Konto noch Key.',
  'welcome.featured.label': 'Ausprobieren',
  'welcome.featured.game': 'FNC vs IG, Worlds-Finale 2018',
  'welcome.recent.label': 'Diese Saison',
  'welcome.recent.hint':
    'Die Spieldaten dazu kommen von Leaguepedia. Du wirst gefragt, bevor etwas abgerufen wird.',
  'welcome.shortcut': 'Oder per Tastatur fragen',
  'welcome.disclaimer':
    'Sidecaster wird nicht von Riot Games unterstützt und gibt nicht die Ansichten oder Meinungen von Riot Games oder von Personen wieder, die offiziell an der Produktion oder Verwaltung der Produkte von Riot Games beteiligt sind. Riot Games und alle zugehörigen Produkte sind Marken oder eingetragene Marken von Riot Games, Inc.',
};

export const german: Language = {
  code: 'de',
  locale: 'de',
  headlines,
  sentences,
  phrases,
  forms,
  spoken,
  cases: ['inverted', 'earlier', 'verbless', 'dative'],
  inflections,
  glossary,
  ui,
  champions: { 'Jarvan IV': 'Jarvan IV.' },
};
