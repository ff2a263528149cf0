import type { Language } from '../language';
import type { Ui } from './en';
import { either, gloss, when } from './shorthand';

// A team is feminine ("a T1") and a player takes no article. Plurals use =1, as CLDR's "one" includes 0.

/** The place of a team's own deed, which calls its jungle "a própria" rather than name it twice. */
const OWN_PLACE = '{side, select, blue {{place_byBlue}} other {{place_byRed}}}';
const byOwner = (own: string, named: string): string =>
  `{case, select, byBlue {{owner, select, blue {${own}} other {${named}}}} byRed {{owner, select, red {${own}} other {${named}}}} other {${named}}}`;
/** Words about a player's champion, left out when the player is known only by its name. */
const pick = (player: string, words: string): string => when(`${player}_namesake`, '', words);

const NEXUS = gloss('nexus', 'a estrutura que cada time precisa proteger para seguir no jogo');
const NEXUS_TURRET = gloss('nexusTurret', 'a última linha de defesa');
const BARON_BUFF = gloss('baronBuff', 'tropas mais fortes para atacar torres');
const SOUL = gloss('soul', 'poder permanente de quem faz quatro dragões');
const QUEST = gloss('quest', 'cada posição tem uma tarefa, com seu próprio prêmio');
const SUPER_MINIONS = gloss('superMinions', 'soldados bem mais fortes');
const INHIBITOR = gloss('inhibitor', 'estrutura cuja queda libera tropas mais fortes');
const HERALD = gloss('herald', 'monstro que ajuda a derrubar torres');
const GRUBS = gloss('grub', 'monstrinhos que ajudam a derrubar torres');
const GANK = gloss('gank', 'uma emboscada');
const BOUNTY = gloss('bounty', 'ouro extra para quem conseguir o abate');
const TURRET = gloss('turret', 'as torres protegem cada rota');
const TURRETS = gloss('turret', 'as defesas de cada rota');
const GOLD = gloss('gold', 'usado para comprar itens melhores');
const FARM = gloss('farming', 'tropas abatidas para ganhar ouro');

const byCount = (count: string, one: string, many: string): string =>
  `{${count}, plural, =1 {${one}} other {${many}}}`;

/** The first words of a part that usually opens a sentence. */
const opener = (words: string): string =>
  `{case, select, midSentence {${words.toLowerCase()}} other {${words}}}`;

/** The words before a time. Their plural article does not fit "um minuto". */
const beforeClock = (field: string, usual: string, atOneMinute: string): string =>
  `${byCount(`${field}_clockMinutes`, atOneMinute, usual)} {${field}_clock}`;

const TEAM = `${opener('A')} {side_tag}`;
const SUMMARY_TEAM = '{case, select, opening {A} other {a}} {side_tag}';
const SWING_TEAM = '{follows, select, sameSide {} nothing {A {side_tag} } other {a {side_tag} }}';
const AT = beforeClock('at', 'Aos', 'Com');
const AT_INSIDE = beforeClock('at', 'aos', 'com');
const FROM_ON = `a partir ${beforeClock('at', 'dos', 'de')}`;
const UNTIL = beforeClock('until', 'aos', 'a');
const SCORE = '{won}{lost_against}';
const KILLS_TO = `${SCORE}{audience, select, newcomer { em abates} other {}}`;
const TALLY = '{ours}{theirs_against}';
const FIGHT = when('isTeamfight', 'teamfight', 'luta');
const UNDER_WAY = either('Tem luta rolando {place}', 'Os times se enfrentam {place}');
const HELP =
  '{helpers_count, plural, =4 {o time inteiro na jogada} =3 {três aliados na jogada} other {ajuda de {helpers_name}}}';
const DIVE = when('dive', ' debaixo da torre');
const ANSWER = when('answer_given', ', enquanto {answer}');
const AND_TOOK = when('spoils_given', ' e levou {spoils}');
const ABOUT_GOLD = `cerca de {gold_amount} de ouro${GOLD}`;
const SPAN = 'cerca de {seconds_span}';
const IS_LEVEL = `ouro${GOLD} está ${either('praticamente igual', 'parelho')}`;
const BACK = `antes que ${byCount('dead_count', '{dead_name} renasça', 'a {side_enemy} se recomponha')}`;
const DUE = `${when('again', '{monster_next_Capital}', '{monster_Capital}')} {monster_spawns} em ${SPAN}`;
const LANES = `{lanes_inLane}${when('seconds_given', ` por ${SPAN}`)}`;
const EDGE = `{by_number} {what, select, levels {${byCount('by', 'nível', 'níveis')}} other {${byCount('by', 'item fechado', 'itens fechados')}}}`;
const AT_THIS_MINUTE = when('minute_given', 'Aos {minute} minutos,', 'A esta altura,');
const DOER = when('player_given', '{player_withTeam}', TEAM);
const MEANS =
  '{means, select, both {, com a ultimate de {player_champion} e o Incendiar} ultimate {, com a ultimate de {player_champion}} ignite {, com o Incendiar} other {}}';
const FROM = when('causes_given', ', fruto de {causes}');
const CHAMPIONS = '{players_champion}';
const TOO_LOW = 'os totais podem estar abaixo do real';
const TURRET_NAME =
  'a torre {structure, select, outer {externa} inner {interna} base {do inibidor} other {do Nexus}}';

const monsterName = (next = ''): string =>
  '{monster, select,' +
  ` baron {o Barão${gloss('baron', 'monstro que rende tropas mais fortes')}}` +
  ` elder {o Dragão Ancião${gloss('elder', 'que dá um bônus de dano enorme e breve')}}` +
  ` herald {o Arauto${HERALD}}` +
  ` grub {as Vastilarvas${GRUBS}}` +
  ` atakhan {o Atakhan${gloss('atakhan', 'monstro que fortalece o time inteiro')}}` +
  ` other {${when(
    'soul',
    `a Alma ${when('element_given', '{element_element}', 'do Dragão')}${SOUL}`,
    `o ${next}${when('element_given', 'Dragão {element_element}', 'dragão')}${gloss('dragon', 'monstro que dá um bônus permanente ao time')}`,
  )}}}`;

const headlines: Language['headlines'] = {
  deathHeadline: '{player_name} cai',
  soloKillHeadline: either('Abate solo de {player_name}', '{player_name} resolve no mano a mano'),
  firstBloodHeadline: either('First blood para a {side_tag}', '{player_name} faz o first blood'),
  shutdownHeadline: either('Shutdown em {player_name}', '{side_tag} dá o shutdown em {player_name}'),
  diveHeadline: 'Dive da {side_tag} em {player_name}',
  pickHeadline: either(
    'Pegaram {player_name}',
    '{side_tag} acha o abate em {player_name}',
    'Pickoff da {side_tag}',
  ),
  gankHeadline: either('Gank de {player_name} {lane_shortLane_em}', 'O gank de {player_name} funciona'),

  oneForOneHeadline: either('Troca um por um', 'Um abate para cada lado', 'Troca de abates'),
  evenSoFarHeadline: either('Luta em aberto', 'Luta rolando, tudo igual'),
  drawHeadline: either('{kills}{kills_against} na luta', 'Empate sangrento'),
  aheadSoFarHeadline: `Por enquanto, ${SCORE} para a {side_tag} na luta`,
  aceHeadline: `{lost, plural, =0 {Ace limpo da {side_tag}} other {${either('Ace da {side_tag} sobre a {side_enemy}', 'Ace para a {side_tag}')}}}`,
  fightHeadline: either(
    `${SCORE} na luta para a {side_tag}`,
    `{side_tag} vence a ${FIGHT}`,
    `{side_tag} faz ${SCORE} na luta`,
  ),

  soulHeadline: 'Alma do Dragão para a {side_tag}',
  anotherBaronHeadline: 'Mais um Barão para a {side_tag}',
  inhibitorHeadline: either('Inibidor para a {side_tag}', '{side_tag} escancara a base'),
  baseTurretHeadline: either('{side_tag} abre a base', '{side_tag} arromba a porta da base'),
  firstTurretHeadline: either('A primeira torre é da {side_tag}', '{side_tag} leva a primeira torre'),
  nthDragonHeadline: either('{nth_ordinal_Capital} dragão da {side_tag}', 'Mais um dragão para a {side_tag}'),
  monsterHeadline: either('{prize_Capital} para a {side_tag}', '{side_tag} fatura {monster}'),
  haulHeadline: `{side_tag} fatura {prize_withArticle}${when('more', ' e algo mais')}`,
  turretsHeadline: '{prize_Capital} para a {side_tag}',
  turretHeadline: either(
    '{side_tag} {structure, select, inner {avança {lane_shortLane_por}} other {abre {lane_shortLane}}}',
    `Cai ${TURRET_NAME} {lane_shortLane_de}`,
  ),
  nexusReachedHeadline: '{side_tag} chega às torres do Nexus',
  nexusHeadline: when(
    'ace',
    when('guarded', 'Ace, e só resta uma torre do Nexus', 'Ace e Nexus exposto'),
    when(
      'guarded',
      either('{side_tag} chega às torres do Nexus', 'Só resta uma torre do Nexus'),
      either('{side_tag} chega ao Nexus', 'Nexus exposto'),
    ),
  ),

  giveAndTakeHeadline: either('Cada time leva algo', 'Troca de golpes', 'Toma lá, dá cá'),
  tradeHeadline: `Troca: {prize} ${when('other_given', 'por {other}', 'para cada lado')}`,
  prizeEachHeadline: '{prize_Capital} para a {side_tag}, {other} para a {side_enemy}',
  prizeThenFightHeadline:
    '{outcome, select, underWay {{prize_Capital}, e agora tem luta} even {{prize_Capital} para a {side_tag} e, depois, luta} ace {{prize_Capital} e, na sequência, o ace}' +
    ` other {${either('{side_enemy} pune a {side_tag}', '{side_tag} paga caro {prize_withArticle_por}')}}}`,
  prizeThenWinHeadline: `{prize_Capital} e, depois, ${SCORE} na luta`,
  winThenPrizeHeadline: `${when('ace', 'Ace', `${SCORE} na luta`)} e, depois, {prize_withArticle}`,
  prizeAndKillHeadline: '{prize_Capital} e um abate para a {side_tag}',
  costlyPrizeHeadline: '{side_tag} leva {prize_withArticle}, mas não de graça',
  killThenPrizeHeadline: either(
    'Um abate e, na sequência, {prize_withArticle}',
    '{side_tag} converte o abate em {prize}',
  ),

  openingHeadline: either('Só começando', 'Primeiros movimentos'),
  soulDueHeadline: 'A Alma está em jogo',
  gapHeadline: 'Lacuna nos dados da partida',
  incompleteHeadline: 'Panorama incompleto',
  levelHeadline: `{phase, select, laning {${either('Por enquanto, só farm', 'Fase de rotas tranquila', 'Os times se estudam')}} other {${either('Tudo igual', 'Jogo parelho', 'Ninguém cede')}}}`,
  leadHeadline:
    `{grip, select, firm {${either('{side_tag} no controle', '{side_tag} lidera com folga', '{side_enemy} precisa reagir')}}` +
    ` clear {${either('{side_tag} na frente', '{side_tag} está melhor no jogo', 'Vantagem da {side_tag}')}}` +
    ` slight {${either('Leve vantagem da {side_tag}', '{side_tag} na frente por pouco')}}` +
    ` other {${either('Tudo em aberto', 'Jogo parelho')}}}`,
  baronBuffHeadline: either('{side_tag} tem o buff do Barão', 'Buff do Barão ativo para a {side_tag}'),
  goldHeadline: '{side_tag} na frente em ouro',
  featsHeadline: '{side_tag} garante os Feitos de Força',
  rebuildingHeadline: 'A base da {side_tag} se reergue',
  spawnHeadline: either('À espera {monster_de}', 'De olho {monster_em}'),
  questsHeadline: byCount('players_count', '{players_name} conclui a missão', 'Missões de função concluídas'),

  gainHeadline: either('{prize_Capital} para a {side_tag}', '{side_tag} consegue {prize_withArticle}'),
  scoreHeadline: 'O placar até aqui',
  tightHeadline: either('Tudo igual', 'Jogo parelho', 'Pau a pau'),

  inPitHeadline: '{side_tag} está {monster_em}',
  setUpHeadline: either('{side_tag} se prepara para {monster}', '{side_tag} se aproxima {monster_de}'),
  faceOffHeadline: when(
    'monster_given',
    either('Impasse {monster_em}', 'Os dois times rondam {monster}'),
    either('Frente a frente', 'Clima de tensão'),
  ),
  groupedHeadline: either('{side_tag} se agrupa', '{side_tag} anda em bloco'),
  laneHeadline: either(
    '{side_tag} se impõe {post_shortLane_em}',
    '{post_shortLane_Capital} carrega a {side_tag}',
  ),
  planHeadline:
    '{side_tag} {plan, select, engage {quer forçar lutas} poke {quer lutar de longe} pick {quer pegar alguém} split {quer abrir o mapa} other {joga para os carregadores}}',
};

const sentences: Language['sentences'] = {
  death: '{victim_name} morreu {place}, e o abate não ficou com ninguém',
  soloKill: either(
    '{killer_onChampion} solou {victim_name} {place}',
    '{killer_introduced} abateu {victim_onChampion} sem nenhuma ajuda {place}',
  ),
  catch: 'A {side_tag} pegou {victim_onChampion} {place}, e o abate ficou com {killer_name}',
  assistedKill: `{killer_introduced} abateu {victim_name} {place}, com ${HELP}`,
  groupKill:
    '{attackers_count, plural, =2 {{attackers_name} se juntaram para abater {victim_name} {place}} =3 {{attackers_name} se juntaram para abater {victim_name} {place}}' +
    ' other {A {side_tag} foi com {attackers_count_number} para cima de {victim_name} {place}, e {killer_name} ficou com o abate}}',
  gankKill: either(
    `{killer_onChampion} encaixou um gank${GANK} {lane_shortLane_em} e abateu {victim_name}${DIVE}, com ${HELP}`,
    `{killer_introduced} saiu da selva para um gank${GANK} {lane_shortLane_em} e eliminou ${when('dive', '{victim_onChampion} debaixo da torre', '{victim_onChampionLast}')}`,
  ),
  gankAssist: either(
    `{ganker_introduced} encaixou um gank${GANK} {lane_shortLane_em}, e {killer_name} abateu {victim_name}${DIVE}`,
    `{ganker_onChampion} apareceu {lane_shortLane_em} para o gank${GANK}, e {killer_name} finalizou {victim_name}${DIVE}`,
  ),

  killAnswered: `{killer_name} abateu {victim_name} {place}, ${when('isRevenge', 'mas {avenger_name} deu o troco e eliminou {killer_name}', `e {avenger_name} ${either('respondeu eliminando', 'deu o troco em cima de')} {avenged_name}`)}`,
  evenSoFar: `${UNDER_WAY}: {latest_justNow}, e por enquanto ${byCount('kills', 'é um abate', 'são {kills_number} abates')} para cada lado`,
  aheadSoFar: `${UNDER_WAY}: {latest_justNow}, e por enquanto está ${KILLS_TO} para a {side_tag}`,
  fightDrawn: either(
    'A luta {place} terminou empatada, com {kills_number} abates para cada lado',
    'Ninguém levou a melhor na luta {place}: foram {kills_number} abates para cada lado',
  ),
  ace: `A {side_tag} ${either('varreu', 'abateu')} os cinco adversários {place}{lost, plural, =0 { sem perder ninguém} =1 { ao custo de uma baixa} other { ao custo de {lost_feminine} baixas}}{star}`,
  cleanFight: `A {side_tag} ${when('isGank', `encaixou um gank${GANK} e abateu`, either('eliminou', 'abateu', 'derrubou'))} {victims_name} {place} ${either('sem perder ninguém', 'sem sofrer baixas')}{star}`,
  fightTurned: `{victim_name} caiu primeiro {place}, mas a {side_tag} virou a ${FIGHT} e venceu por ${KILLS_TO}`,
  fightVictims: 'A {side_tag} abateu {victims_name} {place} e só perdeu {loss_name}',
  fightWon: `A {side_tag} venceu uma ${FIGHT} ${OWN_PLACE} por ${KILLS_TO}{star}`,

  monsterTaken: when(
    'player_given',
    either(
      '{player_name} garantiu {monster} para a {side_tag}',
      `A {side_tag} ${either('fez', 'ficou com', 'levou')} {monster}`,
    ),
    'A {side_tag} fez {monster}',
  ),
  soulTaken: `A {side_tag} fez {monster}, seu quarto dragão, e com ele garantiu a Alma${SOUL}`,
  nthDragon: '{player_name} garantiu {monster}, o {nth_ordinal} dragão da {side_tag} na partida',
  spoilsTaken: `A {side_tag} ${either('garantiu', 'levou')} {spoils}`,
  structuresTaken:
    `${when('player_given', '{player_name}', 'A {side_tag}')} ${either('derrubou', 'levou', 'destruiu')} {spoils}` +
    '{note, select, first {, a primeira do jogo} lastOuter {, a última das externas} crowd {, com {crowd_number} jogadores batendo} other {}}',

  trade: `{first_opening}${when('isFar', either(', mas, do outro lado do mapa,', '; na outra ponta do mapa,'), ', mas, em outro ponto,')} {second}`,
  bothTook: '{first_opening}, enquanto {second}',
  bothTookToo: 'No meio disso, {first}, enquanto {second}',
  haulThenFighting: `{haul_opening}, e agora tem luta {place}, por enquanto ${when('side_given', `${KILLS_TO} para a {side_tag}`, 'empatada em abates')}`,
  haulThenDraw: '{haul_opening}, e a luta seguinte, {place}, terminou empatada',
  haulThenAce: '{haul_opening} e, em seguida, varreu os cinco adversários {place}',
  haulThenLoss: `{haul_opening}, mas a {side_tag} venceu por ${KILLS_TO} a luta seguinte, {place}`,
  haulThenWin: `{haul_opening} e, em seguida, venceu por ${KILLS_TO} a luta que estourou {place}`,
  monsterIntoWin: `{haul_opening} e já emendou uma luta {place}, que venceu por ${KILLS_TO}`,
  haulThenKill: `{haul_opening}, ${when('isGain', 'e', 'mas')} logo depois {blow} {place}`,
  wentOn: 'Depois, a {side_tag} ainda levou {spoils}',
  stillTook: either(
    'Mesmo assim, a {side_tag} saiu com {spoils}',
    'A {side_tag} ainda conseguiu levar {spoils}',
  ),
  followedUp: either(
    'A {side_tag} aproveitou para levar {spoils}',
    'Com isso, a {side_tag} garantiu {spoils}',
    'Na sequência, a {side_tag} levou {spoils}',
  ),
  otherPlay: `${when('isEarlier', 'Pouco antes', 'Nesse meio-tempo')}, {summary}`,

  survivors: `Só {players_name} ${when('defending', `${byCount('players_count', 'sobrou', 'sobraram')} na defesa da`, `${byCount('players_count', 'segue', 'seguem')} de pé pela`)} {side_tag}`,
  streakEnded: `{player_name} perdeu uma sequência de {count_number} abates sem morrer${when('gold_given', ' e entregou {gold} de ouro extra')}`,
  killCount: '{player_name} já soma {count_number} abates',
  deathCount: '{player_name} já morreu {count_feminine} vezes',
  alreadyDead: '{player_name} já tinha morrido quando a jogada começou',
  alreadyShort: 'A {side_tag} já começou a jogada com {count_number} jogadores a menos',
  hadBaronBuff: `A {side_tag} ${either('contava com', 'está aproveitando')} o buff do Barão${BARON_BUFF}`,
  duelEdge: `{player_name} entrou na jogada com ${EDGE} a mais que {over_name}`,
  teamEdge: `A {side_tag} entrou na jogada com ${EDGE} a mais na soma do time`,
  turretCount: `A {side_tag} já derrubou {ours_feminine} ${byCount('ours', `torre${TURRET}`, `torres${TURRETS}`)}, contra {theirs, plural, =0 {nenhuma} other {{theirs_feminine}}} da {side_enemy}`,
  turretsTied: `O placar de torres${TURRETS} está em {count}{count_against}`,

  withSwing: '{first}, e {swing}',
  goldStaysLevel: `{follows, select, nothing {O} other {o}} ${IS_LEVEL}`,
  goldLevelled: `${SWING_TEAM}deixou tudo igual no ouro`,
  leadChanged:
    '{follows, select, nothing {A} other {a}} liderança mudou de lado: agora a {side_tag} tem cerca de {gold_amount} de ouro a mais',
  leadTaken: `${SWING_TEAM}${either('abriu uma vantagem de', 'passou a liderar por')} ${ABOUT_GOLD}`,
  leadKept: `${SWING_TEAM}ainda lidera por ${ABOUT_GOLD}`,
  leadHeld: `${SWING_TEAM}${either('lidera por', 'está na frente por')} ${ABOUT_GOLD}`,
  leadMoved:
    '{follows, select, sameSide {sua vantagem} nothing {A vantagem da {side_tag}} other {a vantagem da {side_tag}}}' +
    ` {how, select, shrunk {${either('caiu', 'encolheu')}} jumped {saltou} other {${either('cresceu', 'subiu')}}}` +
    ` de cerca de {before_amount} para {gold_amount} de ouro${GOLD}`,

  goldLead: `A {side_tag} lidera por ${ABOUT_GOLD}{detail}`,
  goldLevel: `O ${IS_LEVEL}`,
  goldLevelDragons: `O ${IS_LEVEL}, mas o placar de dragões é de ${TALLY} para a {side_tag}`,
  goldLevelKills: `O ${IS_LEVEL}, com ${TALLY} em abates${when('side_given', ' para a {side_tag}')}`,

  takingPositions: 'Nada aconteceu ainda: os dois times estão se posicionando',
  wavesOut: 'As primeiras ondas de tropas já nasceram, e a fase de rotas vai começar',
  itemCompleted: `{player_onChampion} ${either('fechou', 'terminou')} {item}, ${when('nth_given', 'seu {nth_ordinal}', 'um')} item completo${gloss('majorItem', 'um grande salto de força')}`,
  levelSix:
    `{player_onChampion} ${either('chegou ao', 'pegou o')} nível 6${gloss('levelSix', 'quando quase todo personagem libera sua habilidade mais forte')}, ` +
    when(
      'rival_given',
      'enquanto {rival_name} ainda está no {rivalLevel}',
      'o primeiro grande pico de poder',
    ),
  wardsCleared: `A {side_tag} limpou {count_feminine} sentinelas${gloss('wards', 'câmeras escondidas no mapa')} em menos de um minuto, o que costuma ser preparação para o Barão`,

  soulHeld: `${TEAM} agora tem a Alma do Dragão${SOUL}`,
  featsWon: `${TEAM} conquistou os Feitos de Força${gloss('feats', 'uma corrida pelas primeiras metas do jogo')}, que liberam botas melhores`,
  nexusTurretBack: `${TEAM} tem {which, select, both {as duas torres} twin {a outra torre} other {uma torre}} do Nexus${NEXUS_TURRET} de pé outra vez`,
  questDone:
    `{player_onChampion} concluiu a missão {role_shortLane_de}${QUEST}` +
    '{reward, select, top {, que aumenta o nível máximo} mid {, que aprimora as botas} bottom {, que dá às botas um espaço próprio} other {}}',
  questsDone: `{players_name} concluíram suas missões de função${QUEST}`,
  moreNews: '{first}; {second_midSentence}',

  gapOpen: `Não há dados do jogo ${FROM_ON}, então não dá para explicar este momento`,
  totalsUnsure: 'Os totais podem estar abaixo do real, e o ouro é incerto',
  gaps: `Os dados do jogo têm lacunas ${FROM_ON}, então ${TOO_LOW}`,
  gap:
    `Os dados do jogo têm uma lacuna {missing, select, gold {no ouro, então esse número é incerto} events {${beforeClock('at', 'dos', 'de')} ${UNTIL}, então ${TOO_LOW}}` +
    ` other {${AT_INSIDE}, em que falta {missing, select, kill {uma morte} structure {uma estrutura destruída} other {um monstro abatido}}, então ${TOO_LOW}}}`,

  nexusUndefended: `O Nexus da {side_tag}${NEXUS} está exposto, {count, plural, =5 {e os cinco defensores estão mortos} =1 {com um defensor morto} other {com {count_number} defensores mortos}}`,
  nexusExposed: `O Nexus da {side_tag}${NEXUS} está exposto${when('seconds_given', ` até uma de suas torres voltar, em ${SPAN}`, ', então não dá para deixar a {side_enemy} chegar perto')}`,
  monsterWindow: either(
    `Olho {monster_em}: a {side_tag} pode começar o objetivo ${BACK}`,
    '{monster_Capital} {monster_is} no mapa, e a {side_tag} tem gente a mais para tentar',
  ),
  shortHanded: either(
    `A {side_tag} fica sem {dead_name} por ${SPAN}${byCount('dead_count', '', ' ou mais')}`,
    `${byCount('dead_count', '{dead_name} fica fora de combate', 'A {side_tag} joga com {dead_count_number} a menos')} por ${SPAN}`,
  ),
  siegeWindow: either(
    `Olho {target_em}: a {side_tag} pode atacar ${BACK}`,
    `A {side_tag} pode forçar {target} ${BACK}`,
  ),
  heraldInHand: `A {side_tag} já pode soltar o Arauto${HERALD} contra uma torre`,
  baronBuff:
    `{holders, plural, =5 {A {side_tag} ${either('tem', 'ainda tem')} ${SPAN} de buff do Barão${BARON_BUFF}${either(' para fazer o cerco', '')}}` +
    ` other {${byCount('holders', 'Um jogador da {side_tag} segue', '{holders_number_Capital} jogadores da {side_tag} seguem')} com o buff do Barão${BARON_BUFF} por ${SPAN}}}`,
  dragonUp: `{monster_Capital} {monster_is} no mapa${either(': repare em quem domina o lado de baixo e se move primeiro', ', então atenção à movimentação no rio inferior')}`,
  bounty: either(
    `{player_onChampion} está com recompensa${BOUNTY} depois de {count_number} abates sem morrer`,
    `{player_name} soma {count_number} abates sem morrer, e o shutdown${BOUNTY} renderia um bom ouro`,
  ),
  elderBuff: `Enquanto durar o buff do Ancião${gloss('elderBuff', 'um bônus de dano enorme e breve')}, a {side_tag} quer lutar e a {side_enemy} precisa evitar o confronto`,
  soulPoint:
    `${byCount('sides_count', 'A {sides_tag} está', 'Os dois times estão')} a um dragão de fechar a Alma${SOUL}` +
    when(
      'seconds_given',
      `, e {seconds, plural, =0 {ele já está no mapa} other {o próximo nasce em ${SPAN}}}`,
    ),
  allLanesOpen: `Há supertropas${SUPER_MINIONS} nas três rotas, então a {side_tag} pode entrar junto com as ondas`,
  lanesOpen: either(
    `A {side_enemy} precisa segurar supertropas${SUPER_MINIONS} ${LANES}, o que libera a {side_tag} para atacar em outro lugar`,
    `As supertropas${SUPER_MINIONS} vão pressionar ${LANES}, e a {side_tag} pode aproveitar para dividir a defesa`,
  ),
  spawnLater: either(
    `${DUE} e é o objetivo da vez`,
    `O próximo grande objetivo é {monster}, que {monster_spawns} em ${SPAN}`,
  ),
  spawnVision: `${DUE}, então repare em quem garante primeiro a visão${gloss('vision', 'poder enxergar a área')} do rio inferior`,
  spawnShop: `${DUE}: os dois times devem ir às compras agora para chegar cedo`,
  spawnRisk: `${DUE}, e morrer agora pode custar o objetivo`,
  spawnPush: `${DUE}, então repare em quem empurra as rotas e se move primeiro`,
  junglers: either(
    `Olho nos caçadores${gloss('jungler', 'os jogadores que circulam entre as rotas')} para o próximo gank: {player_onChampion} e {rival_onChampionLast}`,
    `A próxima jogada deve sair da selva${gloss('jungler', 'a área entre as rotas')}, onde {player_onChampion} enfrenta {rival_onChampionLast}`,
  ),

  tally: `A {side_tag} lidera por ${TALLY} em {what_counted}`,
  tallyTied:
    '{count, plural, =0 {Nenhum time {what, select, kills {conseguiu um abate} turrets {derrubou uma torre} inhibitors {derrubou um inibidor} dragons {fez um dragão} other {fez o Barão}} até agora}' +
    ' other {Os times empatam por {count}{count_against} em {what_counted}}}',
  timer:
    `{monster_Capital} {seconds, plural, =0 {${either('{monster_is} no mapa', 'já {monster_is} no mapa')}} ` +
    `other {{monster_spawns} ${either('em', 'daqui a')} ${SPAN}}}`,
  playerChampion: `{player_withTeam} joga de {player_champion}${when('role_given', ' {role_inRole}')}`,
  playerLine:
    '{player_introduced} está no nível {level}, com {kills, plural, =1 {um abate} other {{kills_number} abates}},' +
    ' {deaths, plural, =1 {uma morte} other {{deaths_feminine} mortes}}' +
    ' e {assists_assists}',
  playerItems: 'O inventário de {player_introduced} inclui {items}',
  playerDead: '{player_introduced} morreu e está esperando para renascer',
  nobodyDead: 'Os dez jogadores estão vivos',
  firstBlood: when(
    'isTold',
    'A morte de {victim_name} foi o first blood',
    `{killer_withTeam} fez o first blood ${AT_INSIDE}, em cima de {victim_name}`,
  ),
  event: `${AT}, {deed_midSentence}${when('detail_given', ' {detail}')}`,
  earlierPlay: `${AT}, {summary}`,

  justGained: 'Agora há pouco, {gains}',
  nthGained:
    'A {side_tag} acaba de {what, select, kill {conseguir seu {nth_ordinal} abate} other {derrubar sua {nth_ordinal_asFeminine} torre}} na partida',
  gainedEarlier: `O placar mudou pela última vez há ${SPAN}, quando {gains}`,
  gainedUnseen: `No trecho ${beforeClock('at', 'dos', 'de')} ${UNTIL}, {gains}`,
  goldDrift: `Em ${SPAN}, a {side_tag} fez cerca de {gold_amount} de ouro a mais que a {side_enemy}`,
  leadWorth:
    `${AT_THIS_MINUTE} é uma vantagem {size, select, small {pequena} solid {sólida} other {grande}}` +
    '{items, plural, =0 {} =1 {, de mais ou menos um item fechado} other {, de mais ou menos {items_number} itens fechados}}: ' +
    'com um placar assim, times profissionais vencem {tenths, plural, =10 {mais de nove} other {cerca de {tenths_number}}} em cada dez jogos',
  stillOpen: `${AT_THIS_MINUTE} o placar não favorece ninguém, e uma luta ou um objetivo pode desequilibrar o jogo`,

  baronHit: `${when('wasStarted', 'A {side_tag} tinha começado o Barão, que', 'O Barão')} causou mais dano a {victim_name} do que qualquer jogador da {side_enemy}`,
  turretHit: 'Uma torre causou {percent}% do dano sofrido por {victim_name}',
  killTaken: `{player_name} causou {percent}% do dano${MEANS}; {killer_name} ${either('só ficou com o abate', 'deu o último golpe')}`,
  killEarned: either(
    `{player_name} causou {percent}% do dano${MEANS}`,
    `{percent}% do dano veio de {player_name}${MEANS}`,
  ),
  topDamage: either(
    `{player_name} foi quem mais causou dano nos abatidos, {percent}% do total${MEANS}`,
    `Do dano que derrubou os jogadores da {side_enemy}, {percent}% veio de {player_name}${MEANS}`,
  ),

  leadByLane: when(
    'of_given',
    either(
      `A {side_tag} tem cerca de {of_amount} de ouro de vantagem, e {gold_amount} vêm {post_shortLane_de}${FROM}`,
      `A {side_tag} tem cerca de {of_amount} de ouro a mais, sendo {gold_amount} {post_shortLane_em}${FROM}`,
    ),
    either(
      `Toda a vantagem da {side_tag} vem {post_shortLane_de}, onde o saldo é de cerca de {gold_amount} de ouro${FROM}`,
      `A {side_tag} lidera por causa {post_shortLane_de}, onde tem cerca de {gold_amount} de ouro a mais${FROM}`,
    ),
  ),
  levelDespite: `Apesar do ${TALLY} em abates para a {side_tag}, o ouro está parelho, porque a {side_enemy} tem {causes}`,
  farmLead: either(
    `{player_onChampion} supera {rival_name} no farm${FARM}, por ${TALLY}`,
    `{player_introduced} tem {ours} de farm${FARM}, contra {theirs} de {rival_name}`,
    `{rival_introduced} está atrás de {player_name} no farm${FARM}: {theirs} contra {ours}`,
  ),
  levelLead: either(
    '{player_onChampion} está no nível {ours}, e {rival_name}, no {theirs}',
    '{player_introduced} abriu vantagem de nível sobre {rival_name}: {ours} contra {theirs}',
    '{player_introduced} já está no nível {ours}, contra {theirs} de {rival_name}',
  ),
  platesTaken: `A {side_tag} já levou {count_feminine} barricadas${gloss('plate', 'proteções da torre que rendem ouro')} {post_shortLane_em}`,
  // These must also read well when the player had a hand in every kill.
  killShare: either(
    '{player_name} tem {count} de {of} em participação nos abates da {player_team}',
    'Em participação nos abates da {player_team}, {player_name} está com {count} de {of}',
  ),

  inPit: `${AT}, {count_number} jogadores da {side_tag} estavam no covil com {monster}`,
  setUp: `${AT}, {count_number} jogadores da {side_tag} rondavam {monster}, quase sem ninguém para contestar`,
  faceOff:
    `${AT}, ${when('isEven', '{blue_number} de cada time se encaravam', '{blue_number} da {side_tag} encaravam {red_number} da {side_enemy}')} ` +
    `${when('monster_given', 'perto {monster_de}', '{place}')}{apart}`,
  grouped: `${AT}, {count_number} jogadores da {side_tag} estavam juntos {place}`,
  splitting: `${AT}, {player_onChampion} avançava sem companhia {place}`,
  invading: `${AT}, {player_onChampion} ${either('estava em terreno inimigo,', 'tinha cruzado o rio e estava')} {place}`,
  swapped: `${AT}, {player_name}, {audience, select, newcomer {da rota inferior da {player_team}} other {da dupla do bot}}, estava {place}`,
  lurking: `${AT}, {player_onChampion} ${either('estava a poucos passos de', 'rondava')} {rival_name}`,
  unspent: `${AT}, {player_introduced} tinha cerca de {gold_amount} de ouro ${either('para gastar', 'parado no bolso')}`,

  teamPlan:
    '{plan, select,' +
    ` engage {${either(`A {side_tag} tem uma composição feita para iniciar lutas, com ${CHAMPIONS}`, `Com ${CHAMPIONS}, a {side_tag} pode escolher a hora de lutar`)}}` +
    ` poke {${either(`A {side_tag} quer primeiro desgastar a {side_enemy} de longe, com ${CHAMPIONS}`, `Com ${CHAMPIONS}, a {side_tag} pode tirar vida da {side_enemy} à distância antes de qualquer luta`)}}` +
    ` pick {${either(`A {side_tag} tem ${CHAMPIONS} para pegar quem andar sozinho`, `Com ${CHAMPIONS} na {side_tag}, andar sozinho é um risco para qualquer um da {side_enemy}`)}}` +
    ` split {${either(`A {side_tag} pode deixar ${CHAMPIONS} empurrando uma rota lateral enquanto o resto segura o jogo`, `Com ${CHAMPIONS} na rota lateral, a {side_tag} pode obrigar a {side_enemy} a se dividir`)}}` +
    ` other {A {side_tag} tem ${CHAMPIONS} para manter vivos os seus carregadores}}`,
  lateDraft: `A {side_tag} fez um draft mais voltado para o fim de jogo, com ${CHAMPIONS}, e quer tempo para farmar`,
  oddPick: `{player_name} ${when('player_namesake', 'é', 'joga de {player_champion},')} uma escolha incomum {role_inRole}`,
  rangeEdge: either(
    `{player_name}${pick('player', ', de {player_champion},')} tem mais alcance que {rival_name}${pick('rival', ', de {rival_champion}')}, que precisa se aproximar para farmar`,
    `{rival_name}${pick('rival', ', de {rival_champion},')} luta corpo a corpo e precisa farmar sob os ataques de {player_name}${pick('player', ', de {player_champion}')}`,
  ),
  scalingEdge: `{rival_name} aposta no início de jogo${pick('rival', ' com {rival_champion}')}, e {player_name}, no fim de jogo${pick('player', ' com {player_champion}')}`,
  matchup: `{role_inRole_Capital}, {player_name}${pick('player', ', de {player_champion},')} ${either('enfrenta', 'encara', 'mede forças com')} {rival_name}${pick('rival', ', de {rival_champion}')}`,
  bans: 'A {side_tag} baniu {champions_championName}',

  recently: `Há ${SPAN}, {summary}`,
  missed: `${when('isOne', AT, beforeClock('at', 'Desde os', 'Desde'))}, {hauls}`,

  goalLesson:
    'A {side_tag} é o time azul e a {side_enemy}, o vermelho; cada um precisa passar pelas torres para destruir o Nexus, na base do outro',
  laneLesson:
    'Três rotas ligam as duas bases, cada uma protegida por torres e percorrida por ondas de tropas, e entre elas fica a selva',
  goldLesson: 'O ouro vem de tropas, abates e torres, e compra os itens que deixam um campeão mais forte',
  visionLesson:
    'Cada time só enxerga o que suas unidades e sentinelas veem, por isso coloca sentinelas e destrói as do rival antes de uma grande jogada',
  // Verbs, which need not agree with a champion's gender.
  championLesson:
    `{player_name}${pick('player', ' joga de {player_champion}, que')} ` +
    '{class, select, tank {segura a linha de frente} fighter {luta de perto} assassin {elimina alvos num instante} mage {ataca com magias} marksman {causa dano à distância} other {dá suporte ao time}}' +
    '{trait, select, engage { e inicia as jogadas} poke { e sabe desgastar de longe} pick { e pega inimigos isolados} split { e empurra as rotas laterais por conta própria} protect { e protege os aliados} tank { e aguenta muito dano} other {}}',

  duel: '{player_name} tem {standing, select, level {praticamente o mesmo ouro} ahead {cerca de {gold_amount} de ouro a mais} other {cerca de {gold_amount} de ouro a menos}} que {rival_name}',
  partInFight:
    `Na jogada iniciada ${AT_INSIDE}, {player_name} {kills, plural, =0 {{assists, plural, =0 {} other {deu {assists_assists}}}}` +
    ` other {conseguiu ${byCount('kills', 'um abate', '{kills_number} abates')}{assists, plural, =0 {} other { e {assists_assists}}}}}` +
    when('died', '{kills, plural, =0 {{assists, plural, =0 {} other { e }}} other {, mas }}morreu') +
    when('percent_given', ', tendo causado {percent}% do dano nos inimigos abatidos'),
  noPartInFight: `${AT}, {player_name} passou a teamfight sem abate, assistência nem morte`,
};

const phrases: Language['phrases'] = {
  place: when(
    'around',
    'na região {value_spot_de}',
    '{area, select, laneEnd {em território da {owner_tag} {lane_shortLane_em}} underTurret {debaixo {value_spot_de}} other {{value_spot_em}}}',
  ),
  monster: monsterName(),
  grubs: byCount(
    'count',
    `uma Vastilarva${gloss('grub', 'monstrinho que ajuda a derrubar torres')}`,
    `{count_feminine} Vastilarvas${GRUBS}`,
  ),
  monsters:
    '{monster, select, baron {{count_number} Barões} elder {{count_number} Dragões Anciões} herald {{count_number} Arautos}' +
    ' grub {{count_feminine} Vastilarvas} atakhan {{count_number} Atakhans} other {{count_number} dragões}}',
  structure:
    `{structure, select, inhibitor {o inibidor${INHIBITOR}} other {${TURRET_NAME}}} ` +
    when(
      'owner_given',
      'da {owner_tag} {lane_shortLane_em}',
      '{structure, select, base {{lane_shortLane_em}} other {{lane_shortLane_de}}}',
    ) +
    TURRET,
  nexusTurrets: `{count, plural, =1 {${when('isSecond', 'a outra', 'uma')} torre} =2 {as duas torres} other {{count_feminine} torres}} do Nexus${NEXUS_TURRET}`,
  nexusGuard: `${byCount('count', 'a última torre', 'as torres')} do Nexus${NEXUS_TURRET}`,
  turrets: `{count_feminine} torres${TURRETS}${when('lane_given', ' {lane_shortLane_em}')}`,
  inhibitors: `{count_number} inibidores${gloss('inhibitor', 'estruturas cuja queda libera tropas mais fortes')}${when('lane_given', ' {lane_shortLane_em}')}`,
  inhibitorBehind: `o inibidor${INHIBITOR} atrás dela`,
  prize:
    `{what, select, kill {${byCount('count', 'um abate', '{count_number} abates')}}` +
    ` turret {${byCount('count', 'uma torre', '{count_feminine} torres')}}` +
    ` inhibitor {${byCount('count', 'um inibidor', '{count_number} inibidores')}}` +
    ' nexusTurret {{count, plural, =1 {uma torre} =2 {{case, select, withArticle {as } other {}}duas torres} other {{count_feminine} torres}} do Nexus}' +
    ' other {{case, select, withArticle {{what, select, soul {a} grub {as} other {o}} } other {}}' +
    '{what, select, soul {Alma} dragon {dragão} grub {Vastilarvas} elder {Ancião} herald {Arauto} baron {Barão} other {Atakhan}}}}',
  haul: `${SUMMARY_TEAM} levou {spoils}`,
  gains: `a {side_tag} conseguiu {prizes}${when('answer_given', ', e a {side_enemy}, {answer}')}`,
  star: `, com ${when('all', 'os ')}{kills_number} abates nas mãos de {player_name}`,
  blow: '{killer_name} abateu {victim_name}',
  item: when('name_given', '{value_itemName}', 'um item'),

  tradeSummary: '{case, select, opening {{first_opening}} other {{first}}}, enquanto {second}',
  // A haul begins with an article, never with a name.
  haulsSummary: '{case, select, opening {{hauls_Capital}} other {{hauls}}}',
  deathSummary: '{victim_name} morreu {place}',
  evenSummary: '{case, select, opening {Os} other {os}} times trocaram abates {place}',
  haulSummary: `{case, select, opening {{haul_opening}} other {{haul}}}{deaths, plural, =0 {} =1 { ao custo de uma morte} other { ao custo de {deaths_feminine} mortes}}${ANSWER}`,
  fightSummary: `${SUMMARY_TEAM} venceu uma luta ${OWN_PLACE} por ${KILLS_TO}${AND_TOOK}${ANSWER}`,
  killSummary: `{killer_name} ${when('solo', 'solou', 'abateu')} {victim_name} {place}`,
  killsSummary: `${SUMMARY_TEAM} abateu {victims_name}${when('place_given', ' {place}')}${AND_TOOK}${ANSWER}`,

  butSoul: `, mas a {side_tag} tem a Alma do Dragão${SOUL}`,
  butDragons: `, mas o placar de dragões é de ${TALLY} para a {side_tag}`,
  butKills: `, apesar do ${TALLY} em abates para a {side_tag}`,
  andTurrets: ` e por ${TALLY} em torres${TURRETS}`,
  andKills: ` e por ${TALLY} em abates`,
  laneGap: ', e {player_name} tem cerca de {gold_amount} a mais que {rival_name}',

  killDeed: when('player_given', '{player_withTeam} abate {victim_name}', '{victim_withTeam} morre'),
  killDetail: `{place}${when('credited', when('helpers_given', ', com ajuda de {helpers_name}'), ', sem abate creditado')}`,
  buildingDeed:
    `${DOER} destrói {structure, select, nexus {uma das torres do Nexus da {side_enemy}}` +
    ` inhibitor {o inibidor da {side_enemy} {lane_shortLane_em}} other {${TURRET_NAME} da {side_enemy} {lane_shortLane_em}}}`,
  monsterDeed: `${DOER} garante {monster}`,
  monsterLeaves:
    '{case, select, midSentence {{monster_alone}} other {{monster_alone_Capital}}} deixa o mapa sem ficar com ninguém',
  wardDeed: when(
    'player_given',
    `{player_withTeam} ${when('cleared', 'destrói', 'coloca')} uma {ward_ward}`,
    `${opener('Uma')} {ward_ward} é ${when('cleared', 'destruída', 'colocada')}`,
  ),
  itemDeed: when(
    'player_given',
    '{player_withTeam} {act, select, buy {compra} sell {vende} use {usa ou aprimora} undoSale {desfaz a venda de} other {desfaz a compra de}} {item}',
    `{act, select, buy {${opener('Entrega')}} sell {${opener('Venda')}} use {${opener('Consumo')}} undoSale {${opener('Venda desfeita')}} other {${opener('Compra desfeita')}}} de {item}`,
  ),
  skillDeed: when(
    'player_given',
    `{player_withTeam} ${when('evolves', 'evolui', 'põe um ponto')} ` +
      `{slot, plural, =1 {${when('evolves', 'o', 'no')} Q} =2 {${when('evolves', 'o', 'no')} W} =3 {${when('evolves', 'o', 'no')} E}` +
      ` =4 {${when('evolves', 'a', 'na')} ultimate} other {${when('evolves', 'uma', 'em uma')} habilidade}}`,
    `${opener('Uma')} habilidade sobe de nível`,
  ),
  levelDeed: `${when('player_given', '{player_withTeam}', opener('Alguém'))} chega ao nível {level}`,
  featDeed: `${when('player_given', '{player_withTeam}', opener('Um time'))} {feat, select, firstBlood {faz o first blood} multi {faz um abate múltiplo} other {completa o ace}}`,
  formDeed: `${when('player_given', '{player_withTeam}', opener('Um campeão'))} muda de forma`,
  plateDeed: `${TEAM} quebra uma barricada {lane_shortLane_em}`,
  soulDeed: when(
    'side_given',
    `${TEAM} conquista a Alma ${when('element_given', '{element_element}', 'do Dragão')}`,
    `${opener('A')} Alma em disputa é ${when('element_given', 'a {element_element}', 'revelada')}`,
  ),
  gameDeed:
    `{what, select, feats {${opener('A')} disputa pelos Feitos de Força avança} bountiesStart {${opener('As')} recompensas de objetivo vão começar}` +
    ` bountiesEnd {${opener('As')} recompensas de objetivo terminam}` +
    ` other {${opener('O')} jogo {what, select, pause {é pausado} begin {começa} resume {é retomado} other {termina}}}}`,

  countCause:
    `{what, select, kill {${byCount('count', 'um abate', '{count_number} abates')}} plate {${byCount('count', 'uma barricada', '{count_feminine} barricadas')}}` +
    ` turret {${byCount('count', 'uma torre', '{count_feminine} torres')}} other {{count} de farm}}` +
    `${when('isMore', ' a mais')}{what, select, kill { no confronto} other {}}`,
  farmCause: '{ours} de farm contra {theirs}',
  straggler: `, enquanto ${when('hasTeleport', '{player_name}{audience, select, newcomer {, da {player_team}} other {}}, que joga de Teleporte,', '{player_introduced}')} estava {place}`,
};

const forms: Language['forms'] = {
  sentence: '{value}.',

  // These close their own commas, so more words must follow. `onChampionLast` ends a sentence.
  withTeam: '{value_name}, da {value_team},',
  introduced: '{audience, select, newcomer {{value_withTeam}} other {{value_name}}}',
  onChampion: `{audience, select, newcomer {{value_withTeam}} other {{value_name}${when('value_namesake', '', ', de {value_champion},')}}}`,
  onChampionLast: `{value_name}{audience, select, newcomer {, da {value_team}} other {${when('value_namesake', '', ', de {value_champion}')}}}`,
  justNow: '{killer_name} acaba de abater {victim_name}',

  number:
    '{value, plural, =0 {zero} =1 {um} =2 {dois} =3 {três} =4 {quatro} =5 {cinco} =6 {seis} =7 {sete} =8 {oito} =9 {nove} =10 {dez} other {#}}',
  feminine: '{value, plural, =1 {uma} =2 {duas} =21 {vinte e uma} =22 {vinte e duas} other {{value_number}}}',
  ordinal:
    '{value, plural, =1 {primeiro} =2 {segundo} =3 {terceiro} =4 {quarto} =5 {quinto} =6 {sexto} =7 {sétimo} =8 {oitavo} =9 {nono} =10 {décimo} other {#º}}',
  amount: '{value_thousands, plural, =0 {{value}} other {{value, number, ::scale/0.001}k}}',
  span:
    '{value, plural, =60 {um minuto} =90 {um minuto e meio} =150 {dois minutos e meio} =210 {três minutos e meio}' +
    ' other {{value_minutes, plural, =0 {{value} segundos} other {{value_minutes_number} minutos}}}}',
  against: ' a {value}',
  clock: '{value_digits}',
  counted:
    '{value, select, kills {abates} turrets {torres} inhibitors {inibidores destruídos} dragons {dragões} other {Barões}}',
  assists: byCount('value', 'uma assistência', '{value_feminine} assistências'),

  lane: '{value, select, top {a rota do topo} mid {a rota do meio} jungle {a selva} support {o suporte} other {a rota inferior}}',
  shortLane:
    '{audience, select, newcomer {{value_lane}} other {{value, select, top {o top} mid {o mid} bottom {o bot} other {{value_lane}}}}}',
  // A form, unlike an inflection, reaches each lane of a list.
  inLane: '{value_shortLane_em}',
  inRole: '{value, select, support {como suporte} other {{value_inLane}}}',
  half: '{value, select, top {superior} other {inferior}}',
  spot:
    '{area, select, base {a base da {owner_tag}} dragonPit {o covil do dragão} baronPit {o covil do Barão} river {o rio {lane_half}}' +
    ` underTurret {a torre {lane_shortLane_em}${TURRET}} jungle {${byOwner('a própria selva {lane_half}', 'a selva {lane_half} da {owner_tag}')}${gloss('jungle', 'a área entre as rotas')}}` +
    ' other {{lane_shortLane}}}',
  element:
    '{value, select, Infernal {Infernal} Ocean {do Oceano} Mountain {da Montanha} Cloud {das Nuvens} Hextech {Hextec} other {Quimtec}}',
  next: monsterName('próximo '),
  alone: '{monster, select, grub {uma Vastilarva} other {{value}}}',
  is: '{monster, select, grub {estão} other {está}}',
  spawns: '{monster, select, grub {nascem} other {nasce}}',
  ward: 'sentinela{value, select, stealth {} control { de controle} farsight { azul} other { ou armadilha}}',
};

const spoken: Language['spoken'] = {
  // No separator, which some voices take for a decimal point.
  amount: '{value}',
  against: ' a {value}',
  clock:
    `{value_clockMinutes, plural, =0 {${byCount('value_clockSeconds', 'um segundo', '# segundos')}}` +
    ` other {${byCount('value_clockMinutes', 'um minuto', '# minutos')}{value_clockSeconds, plural, =0 {} other { e #}}}}`,
};

/** Joins a preposition to the article that follows it: de + o Barão gives "do Barão". */
const contract =
  (preposition: string, stem: string) =>
  (words: string): string =>
    /^[oa]s? /.test(words) ? stem + words : `${preposition} ${words}`;

const inflections: Language['inflections'] = {
  de: contract('de', 'd'),
  em: contract('em', 'n'),
  por: contract('por', 'pel'),
  asFeminine: (ordinal) => ordinal.replace(/o$/, 'a').replace(/º$/, 'ª'),
};

const glossary: Language['glossary'] = [
  ['[Tt]orres? do Nexus', 'As duas torres que protegem o Nexus, a última linha de defesa'],
  ['Nexus', 'O coração de uma base. Quem o destrói vence o jogo'],
  ['[Bb]uff do Barão', 'Fortalece muito as tropas próximas, por alguns minutos ou até quem o tem morrer'],
  ['Barão|Barões', 'Monstro gigante do rio superior. Quem o abate ganha um buff que fortalece suas tropas'],
  [
    '(?:Dragão |buff do )?Ancião|Dragões Anciões',
    'Dragão de fim de jogo que dá um bônus enorme e breve nas lutas',
  ],
  ['Alma(?: do Dragão)?', 'Poder permanente do primeiro time a fazer quatro dragões'],
  ['[Dd]rag(?:ão|ões)', 'Monstro do rio inferior. Cada um dá um bônus permanente ao time'],
  ['Arautos?', 'Monstro do rio superior que ajuda quem o abate a derrubar torres'],
  ['Vastilarvas?', 'Pequenos monstros do rio superior que ajudam quem os abate a derrubar torres'],
  ['Atakhan', 'Monstro que fortalece todo o time que o abate'],
  [
    '[Ii]nibidor(?:es)?',
    'Estrutura da base. Enquanto está destruída, o outro time ganha supertropas naquela rota',
  ],
  ['supertropas', 'Tropas bem mais fortes, que avançam pela rota cujo inibidor caiu'],
  ['torres?(?: do inibidor)?', 'Estrutura que defende uma rota'],
  ['barricadas?', 'Proteção de uma torre, que rende ouro ao ser quebrada'],
  ['[Gg]ank', 'Emboscada em uma rota, geralmente feita pelo caçador'],
  ['caçador(?:es)?', 'O jogador que circula entre as rotas, abatendo monstros e armando emboscadas'],
  ['farm(?:ar)?', 'Tropas e monstros abatidos para ganhar ouro'],
  ['sentinelas?|visão', 'Sentinelas são luzes escondidas que revelam ao time uma parte do mapa'],
  ['recompensa|[Ss]hutdown', 'Ouro extra por abater quem está em uma sequência de abates'],
  ['ultimate', 'A habilidade mais forte de um campeão, liberada no nível 6'],
  ['Teleporte', 'Feitiço que leva o jogador a outro ponto do mapa, a cada poucos minutos'],
  ['Incendiar', 'Feitiço que queima um inimigo e reduz sua cura'],
  ['[Ff]irst blood', 'O primeiro abate do jogo'],
  ['[Aa]ce', 'Os cinco jogadores de um time mortos ao mesmo tempo'],
  ['teamfight', 'Uma luta com a maior parte dos dois times'],
  ['solou', 'Abateu sem a ajuda de nenhum aliado'],
  ['Dive', 'Ataque a um inimigo debaixo da torre dele'],
  ['Pickoff', 'Abate de um inimigo pego fora de posição'],
  ['carregadores', 'Os jogadores que causam a maior parte do dano do time'],
];

const ui: Ui = {
  'extension.description':
    'Comentários sem spoilers para qualquer momento de um VOD profissional de League of Legends no YouTube.',
  explain: 'Explicar o momento',
  'player.refresh': 'O Sidecaster foi atualizado. Recarregue a página para usá-lo.',
  'failure.wait': 'Aguarde {time} e tente de novo.',
  'failure.missingModel.what': 'Nenhum modelo foi escolhido.',
  'failure.missingModel.next': 'Escolha um nas configurações.',
  'failure.badAddress.what': 'O endereço do servidor está em branco ou é inválido.',
  'failure.badAddress.next': 'Informe um como localhost:8080 nas configurações.',
  'failure.missingKey.what': 'Não há chave de API salva para este endereço.',
  'failure.missingKey.next': 'Cole sua chave nas configurações.',
  'failure.missingPermission.what': 'O Sidecaster não tem permissão para acessar este provedor.',
  'failure.missingPermission.next': 'Clique em "Permitir acesso" nas configurações.',
  'failure.badKey.what': 'O provedor não aceitou sua chave de API.',
  'failure.badKey.next': 'Copie a chave inteira de novo, ou crie outra, e cole nas configurações.',
  'failure.forbidden.what': 'O provedor não permite esta solicitação para a sua conta.',
  'failure.forbidden.next': 'Verifique o acesso e a região da sua conta ou escolha outro modelo.',
  'failure.originRefused.what': 'O servidor recusa solicitações de extensões do navegador.',
  'failure.originRefused.next':
    'Adicione a extensão às origens permitidas. No Ollama, defina OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* e reinicie-o.',
  'failure.quotaSpent.what': 'Sua cota ou seu crédito neste provedor acabou.',
  'failure.quotaSpent.next': 'Adicione crédito, aguarde a renovação da cota ou escolha outro provedor.',
  'failure.rateLimited.what': 'O provedor está limitando a frequência das suas solicitações.',
  'failure.rateLimited.next': 'Aguarde um pouco e tente de novo.',
  'failure.unknownModel.what': 'O provedor não reconhece este modelo.',
  'failure.unknownModel.next':
    'O nome pode estar errado, ou o modelo saiu do ar. Escolha um da lista nas configurações.',
  'failure.rejected.what': 'O modelo rejeitou a solicitação.',
  'failure.rejected.next': 'Escolha outro modelo de chat nas configurações.',
  'failure.providerDown.what': 'O provedor está sobrecarregado ou instável.',
  'failure.providerDown.next': 'Tente de novo em instantes.',
  'failure.unreachable.what': 'Não foi possível acessar o provedor.',
  'failure.unreachable.next': 'Verifique sua conexão com a internet e tente de novo.',
  'failure.serverUnreachable.what': 'Nada respondeu no endereço do servidor.',
  'failure.serverUnreachable.next':
    'Verifique se o servidor está rodando nessa porta, se aceita CORS e se o navegador permite acesso à rede local.',
  'failure.redirected.what': 'O endereço redireciona para outro, e o Sidecaster não segue redirecionamentos.',
  'failure.redirected.next':
    'Informe o endereço final do servidor nas configurações; ele pode começar com https.',
  'failure.notAnApi.what': 'Algo respondeu neste endereço, mas não é a API de um modelo.',
  'failure.notAnApi.next': 'Confira o endereço nas configurações. Ele costuma terminar em /v1.',
  'failure.stalled.what': 'O modelo parou de responder.',
  'failure.stalled.next': 'Tente de novo ou escolha um modelo mais rápido.',
  'failure.interrupted.what': 'A resposta foi interrompida antes do fim.',
  'failure.interrupted.next': 'Tente de novo. Se continuar, escolha outro modelo.',
  'failure.emptyAnswer.what': 'O modelo não deu resposta.',
  'failure.emptyAnswer.next':
    'Ele pode ter gastado todo o limite raciocinando. Tente de novo ou escolha outro modelo.',
  'failure.refusal.what': 'O modelo se recusou a responder.',
  'failure.refusal.next': 'Tente outro momento ou outro modelo.',
  'failure.noWebGpu.what':
    'Este navegador não tem WebGPU utilizável, exigido pela maioria dos modelos locais.',
  'failure.noWebGpu.next':
    'Ative a aceleração gráfica ou escolha um modelo para processador ou um provedor como o Ollama.',
  'failure.beyondBrowser.what': 'Este navegador não oferece tudo de que o modelo precisa.',
  'failure.beyondBrowser.next': 'Escolha outro modelo nas configurações ou tente o Chrome mais recente.',
  'failure.downloadFailed.what': 'Não foi possível baixar o modelo.',
  'failure.downloadFailed.next': 'Verifique sua conexão com a internet e tente de novo.',
  'failure.storageFull.what': 'Não há espaço em disco para este modelo.',
  'failure.storageFull.next': 'Libere espaço, exclua um modelo salvo nas configurações ou escolha um menor.',
  'failure.gpuLost.what': 'A placa de vídeo descartou o modelo, provavelmente por falta de memória.',
  'failure.gpuLost.next': 'Tente de novo para recarregá-lo ou escolha um modelo menor.',
  'failure.outOfMemory.what': 'Não há memória suficiente para este modelo.',
  'failure.outOfMemory.next': 'Feche outros programas e tente de novo ou escolha um modelo menor.',
  'failure.localFailure.what': 'O modelo local falhou.',
  'failure.localFailure.next': 'Tente de novo para recarregá-lo ou escolha outro modelo.',
  'failure.unexpected.what': 'Algo deu errado com o modelo.',
  'failure.unexpected.next': 'Tente de novo. Se continuar, feche o painel e abra-o outra vez.',
  'model.narratorMeanwhile': 'Até você escolher um, só os fatos são exibidos.',
  'local.downloading': 'Baixando {model}',
  'local.loading': 'Carregando {model}',
  'local.keepPanelOpen': 'Fechar o painel lateral pausa o processo.',
  'local.cancel': 'Cancelar',
  'local.smaller': '{model} usa menos memória.',
  'popup.data.title': 'Jogos e histórico',
  'popup.data.lookUps': 'Buscar jogos desconhecidos na Leaguepedia',
  'popup.data.lookUpsHint':
    'Quando você pede, o ID de um vídeo, o ID de um jogo, uma liga e um ano ou os nomes de dois times são enviados a lol.fandom.com.',
  'popup.data.stored': 'Jogos salvos',
  'popup.data.none': 'Nenhum ainda. Jogos baixados ou importados aparecem aqui e funcionam offline.',
  'popup.data.wiki': 'Leaguepedia',
  'popup.data.import': 'Seus arquivos',
  'popup.data.remove': 'Remover {name}',
  'popup.data.watched': 'Histórico',
  'popup.data.noHistory': 'Nenhum vídeo tem cards.',
  'popup.data.untitled': 'Vídeo {id}',
  'popup.data.history': 'Ficam salvos os cards dos últimos {videos} vídeos, {cards} por vídeo.',
  'popup.data.clear': 'Limpar histórico',
  'popup.data.confirm': 'Excluir todos os cards',
  'popup.data.confirmOne': 'Remover',
  'popup.data.failed': 'Não foi possível usar o armazenamento do navegador.',
  'popup.openPanel': 'Abrir painel',
  'popup.noPanel': 'O navegador não abriu o painel lateral. Tente pelo menu de painel lateral dele.',
  'popup.unsaved':
    'Não foi possível salvar a alteração. O disco pode estar cheio, ou as configurações são de um Sidecaster mais recente.',
  'popup.engine.legend': 'Quem comenta',
  'popup.engine.narrator': 'Narrador',
  'popup.engine.local': 'Local',
  'popup.engine.remote': 'Provedor',
  'popup.narrator.title': 'Instantâneo, privado e grátis',
  'popup.narrator.about':
    'Escreve a partir do registro da partida, sem chave nem download. Um modelo pode acrescentar sua análise.',
  'popup.local.checking': 'Verificando este computador…',
  'popup.local.noStorage':
    'O navegador não deixa o Sidecaster salvar modelos. Libere espaço em disco ou permita dados de sites.',
  'popup.local.gpu.f16': 'WebGPU, 16 bits',
  'popup.local.gpu.f32': 'WebGPU, só 32 bits',
  'popup.local.gpu.software': 'Sem placa de vídeo',
  'popup.local.gpu.none': 'Sem WebGPU',
  'popup.local.free': '{size} livres',
  'popup.local.choose': 'Privado e grátis. Baixe uma vez do Hugging Face e use offline.',
  'popup.local.recommended': 'Deve caber',
  'popup.local.download': 'Download de cerca de {size}',
  'popup.local.stored': '{size} em disco',
  'popup.local.partial': '{size} de {whole} em disco',
  'popup.local.memory': '{size} de memória',
  'popup.local.sees': 'Vê a imagem',
  'popup.local.textOnly': 'Só texto',
  'popup.local.small.gpu': 'Pequeno. No nosso teste, um modelo deste tamanho piorou o card.',
  'popup.local.small.cpu': 'Pequeno e lento no processador. O card fica melhor sem ele.',
  'popup.local.noWebGpu': 'Requer WebGPU.',
  'popup.local.beyondBrowser': 'Não roda neste navegador. Talvez rode no Chrome mais recente.',
  'popup.local.short': 'Requer mais {size} em disco.',
  'popup.local.action.download': 'Baixar',
  'popup.local.action.resume': 'Retomar',
  'popup.local.action.use': 'Usar',
  'popup.local.inUse': 'Em uso',
  'popup.local.delete': 'Excluir {model}',
  'popup.local.more': byCount('count', 'Mais # modelo', 'Mais # modelos'),
  'popup.local.test.run': 'Testar modelo',
  'popup.local.test.running': 'Carregando o modelo e explicando um exemplo. Mantenha esta janela aberta.',
  'popup.local.test.load': 'Carga',
  'popup.local.test.firstToken': '1ª palavra',
  'popup.local.test.speed': 'Tokens/s',
  'popup.local.test.seconds': '{seconds} s',
  'popup.local.test.passed': 'Frases aprovadas no filtro: {passed} de {written}',
  'popup.provider.label': 'Serviço',
  'popup.provider.openai': 'OpenAI',
  'popup.provider.anthropic': 'Anthropic',
  'popup.provider.gemini': 'Google Gemini',
  'popup.provider.openrouter': 'OpenRouter',
  'popup.provider.ollama': 'Ollama',
  'popup.provider.lmstudio': 'LM Studio',
  'popup.provider.llamacpp': 'llama.cpp',
  'popup.provider.custom': 'Outro',
  'popup.address.label': 'Endereço',
  'popup.address.hint':
    'Informe o endereço de qualquer servidor compatível com a OpenAI, como localhost:8000 ou api.example.com/v1.',
  'popup.access.needed': 'O Sidecaster precisa da sua permissão para acessar {host}.',
  'popup.access.allow': 'Permitir acesso',
  'popup.key.label': 'Chave de API',
  'popup.key.get': 'Obter chave',
  'popup.key.remove': 'Remover',
  'popup.key.old': 'Ainda há uma chave salva para {address}.',
  'popup.key.saved': 'Salva. Cole outra para trocar',
  'popup.key.required': 'Cole sua chave',
  'popup.key.optional': 'Só se o seu servidor pedir',
  'popup.key.sentTo': 'A chave e as imagens vão apenas para {host}.',
  'popup.key.unencrypted': 'A chave e as imagens vão para {host} sem criptografia.',
  'popup.model.label': 'Modelo',
  'popup.model.name': 'Digite o nome do modelo',
  'popup.model.loading': 'Buscando a lista…',
  'popup.model.choose': 'Escolha um modelo',
  'popup.model.type': 'Digitar nome',
  'popup.model.pick': 'Escolher da lista',
  'popup.model.reload': 'Atualizar lista',
  'popup.model.sees': 'vê a imagem',
  'popup.model.textOnly': 'só texto',
  'popup.test.run': 'Testar conexão',
  'popup.test.stop': 'Parar o teste',
  'popup.test.sees': 'Conectado. Ele receberá a imagem.',
  'popup.test.textOnly': 'Conectado. Ele só lê texto.',
  'popup.level.legend': 'Público',
  'popup.level.fan': 'Fã',
  'popup.level.newcomer': 'Iniciante',
  'popup.language.label': 'Idioma',
  'popup.language.hint': 'Vale para a interface, os fatos e a análise do modelo.',
  'popup.language.takeOnly':
    'Só a análise do modelo fica neste idioma. Os fatos e a interface continuam em inglês.',
  'popup.aloud.title': 'Voz',
  'popup.aloud.newCards': 'Ler cada novo card em voz alta',
  'popup.aloud.pause': 'Pausar ao explicar',
  'popup.aloud.speed': 'Velocidade',
  'popup.aloud.try': 'Testar a voz',
  'popup.aloud.sample': 'É assim que um card vai soar.',
  'popup.aloud.localVoice': 'Voz: {voice}, neste dispositivo.',
  'popup.aloud.onlineVoice': 'Voz: {voice}. Ela é online, então o texto lido é enviado ao fornecedor.',
  'popup.shortcut.none': 'Sem atalho',
  'popup.shortcut.change': 'Mudar',
  'popup.shortcut.changeInFull': 'Mudar o atalho',
  'panel.versus': 'x',
  'panel.side.blue': 'Lado azul',
  'panel.side.red': 'Lado vermelho',
  'panel.settings': 'Configurações',
  'panel.follow': 'Acompanhar',
  'panel.followHint': 'Adiciona um card ao fim de cada jogada',
  'panel.aloud.switch': 'Voz',
  'panel.aloud.read': 'Ler em voz alta',
  'panel.aloud.stop': 'Parar leitura',
  'panel.aloud.noVoice':
    'Não há voz instalada para {language}. Adicione uma nas configurações de fala do sistema e reinicie o navegador.',
  'panel.aloud.failed': 'A leitura em voz alta falhou. Tente de novo.',
  'panel.stop': 'Parar',
  'panel.retry': 'Tentar de novo',
  'panel.askModel': 'Pedir análise',
  'panel.followHeld':
    'O modo "Acompanhar" conta a partir do tempo que você digitou. Confira com a tela, pois pode ter havido uma pausa.',
  'panel.gameNumber': 'Jogo {number}',
  'panel.unsaved.failed':
    'Não foi possível salvar, então isto só dura até o painel fechar. O disco está cheio?',
  'panel.unsaved.newer':
    'Um Sidecaster mais recente salvou este vídeo. Esses dados ficam como estão, e o que você adicionar só dura até o painel fechar.',
  'panel.drop.here': 'Solte a partida e a linha do tempo da Riot para usá-las neste vídeo',
  'panel.drop.noVideo': 'Abra primeiro o vídeo do jogo e depois solte os arquivos aqui',
  'panel.sync.read': 'lido',
  'panel.sync.estimated': 'estimado',
  'panel.sync.typed': 'manual',
  'panel.sync.replay': 'replay',
  'panel.sync.draft': 'antes do jogo',
  'panel.sync.none': 'sem relógio',
  'panel.sync.advert': 'anúncio',
  'panel.clock.correct': 'Corrigir o relógio',
  'panel.clock.ask': 'O tempo de jogo na tela',
  'panel.clock.askForStrip': 'O tempo de jogo nesta imagem',
  'panel.clock.strip': 'O topo da imagem capturada, onde o relógio deveria estar',
  'panel.clock.set': 'Ajustar',
  'panel.clock.confirm': 'Sim, marca {clock}',
  'panel.clock.deny': 'Não, digitar',
  'panel.clock.empty': 'Digite o tempo, como 12:34.',
  'panel.clock.ambiguous':
    'Isso pode indicar dois tempos diferentes. Informe os minutos e dois dígitos de segundos, como 12:05.',
  'panel.clock.outOfRange':
    'Nenhum relógio de jogo marca isso. Os segundos vão de 00 a 59, e os jogos duram menos de 100 minutos.',
  'panel.clock.unreadable': 'Isso não é um tempo válido. Digite como 12:34.',
  'panel.empty.featured': 'Ver um jogo em destaque',
  'panel.empty.ready.what': 'Quando você quiser',
  'panel.empty.ready.next':
    'Clique em "Explicar o momento" a qualquer altura do jogo. Nada do que vem depois será revelado.',
  'panel.empty.noVideo.what': 'Nenhum vídeo aqui',
  'panel.empty.noVideo.next':
    'Abra o VOD de um jogo profissional de League of Legends e clique em "Explicar o momento".',
  'panel.empty.unreachable.what': 'Abra um jogo profissional no YouTube',
  'panel.empty.unreachable.next':
    'O Sidecaster explica VODs profissionais de League of Legends. Se já há um aberto nesta aba, recarregue a página.',
  'panel.empty.unknown.what': 'É um jogo profissional?',
  'panel.empty.unknown.next':
    'Clique em "Explicar o momento" e o Sidecaster tentará encontrá-lo. Até lá, nada é consultado.',
  'panel.empty.broken.what': 'Não foi possível ler os dados deste jogo',
  'panel.empty.broken.next': 'Feche o painel e tente de novo. Se não resolver, reinstale o Sidecaster.',
  'panel.notice.reading.what': 'Lendo o relógio',
  'panel.notice.reading.next': 'Só mais alguns quadros.',
  'panel.notice.loading.what': 'O vídeo ainda está carregando',
  'panel.notice.loading.next': 'Peça de novo quando a imagem aparecer.',
  'panel.notice.unconfirmed.what': 'Este é o tempo de jogo?',
  'panel.notice.unconfirmed.next':
    'Ele foi contado a partir do tempo que você digitou. Se houve pausa ou corte desde então, estará errado, e o card pode dar spoiler de uma jogada.',
  'panel.notice.advert.what': 'Está passando um anúncio',
  'panel.notice.advert.next': 'Peça de novo quando o jogo voltar.',
  'panel.notice.draft.what': 'O jogo ainda não começou',
  'panel.notice.draft.next':
    'Este é o draft ou um intervalo. Peça de novo quando o relógio do jogo estiver correndo.',
  'panel.notice.over.what': 'Neste ponto, o jogo já acabou',
  'panel.notice.over.next':
    'Volte o vídeo e peça de novo. Se o jogo ainda está rolando, clique no relógio acima para corrigi-lo.',
  'panel.notice.unrecorded.what': 'Os dados da partida param antes deste momento',
  'panel.notice.unrecorded.next':
    'A linha do tempo deste jogo está incompleta, então só o começo pode ser explicado.',
  'panel.notice.broken.what': 'Não foi possível explicar esse momento',
  'panel.notice.broken.next': 'Peça de novo. Se continuar, feche o painel e abra-o outra vez.',
  'panel.notice.guess':
    'Pelo link de início da Leaguepedia, o jogo está perto de {clock}. Se houve pausa, esse tempo está adiantado, então confira antes.',
  'panel.notice.noFrame.what': 'Não é possível ler a imagem',
  'panel.notice.noFrame.next':
    'Pause o vídeo e digite o tempo de jogo uma vez. Ele fica salvo para este vídeo.',
  'panel.notice.noClock.what': 'Sem relógio do jogo na tela',
  'panel.notice.noClock.next':
    'Pode ser o draft, um replay ou o pós-jogo. Peça de novo durante a partida ou digite o tempo, se conseguir vê-lo.',
  'panel.notice.lowQuality.what': 'O relógio está pequeno demais',
  'panel.notice.lowQuality.next':
    'Aumente a qualidade do vídeo para 720p ou mais e peça de novo, ou digite o tempo.',
  'panel.notice.unclear.what': 'O relógio não está nítido nesta imagem',
  'panel.notice.unclear.next': 'Deixe o vídeo rodar um pouco e peça de novo, ou digite o tempo.',
  'panel.notice.break.what': 'O relógio do jogo saiu da tela',
  'panel.notice.break.next':
    'Parece uma pausa ou um intervalo. Peça de novo quando o jogo voltar, ou digite o tempo.',
  'panel.kind.pick': 'Pickoff',
  'panel.kind.gank': 'Gank',
  'panel.kind.skirmish': 'Luta',
  'panel.kind.teamfight': 'Teamfight',
  'panel.kind.ace': 'Ace',
  'panel.kind.objective': 'Objetivo',
  'panel.kind.siege': 'Cerco',
  'panel.kind.trade': 'Troca',
  'panel.kind.lull': 'Entre jogadas',
  'panel.kind.gap': 'Sem dados',
  'panel.card.underWay': 'em curso',
  'panel.card.frame': 'A imagem capturada',
  'panel.card.bounded':
    'O relógio está oculto. Pelo placar, o jogo chegou pelo menos até aqui, então podem faltar os últimos instantes.',
  'panel.card.noFrame': 'Nenhuma imagem foi usada, só os dados da partida.',
  'panel.card.replay.shown': 'Isto é um replay. Esta é a jogada que está sendo reprisada.',
  'panel.card.replay.presumed':
    'O relógio está oculto, então parece um replay. Esta é a última grande jogada.',
  'panel.screen.label': 'Pela tela',
  'panel.screen.source': 'Lido do placar, sem dados da partida',
  'panel.screen.replay': 'Parece um replay. O card é do jogo ao vivo logo antes dele.',
  'panel.screen.gold': 'Ouro: {figures}',
  'panel.screen.turrets': 'Torres: {figures}',
  'panel.screen.note':
    'Os gráficos crescem enquanto você assiste com o painel aberto. A chance de vitória vem do ouro, dos abates e das torres na tela, com base em jogos profissionais anteriores.',
  'panel.by.record': 'Do registro da partida',
  'panel.by.take': 'Análise do modelo',
  'panel.by.checked':
    'passou pelo filtro de spoilers e de afirmações sobre esta partida. O que ele sabe do jogo não é verificado',
  'panel.by.checkedInEnglish':
    'o texto em inglês passou pelo filtro de spoilers e de afirmações sobre esta partida. A tradução e o que ele sabe do jogo não são verificados',
  'panel.by.retelling': 'escrito para um Sidecaster anterior, com um filtro mais fraco',
  'panel.by.sawFrame': 'viu a imagem',
  'panel.by.noFrame': 'sem a imagem',
  'panel.by.writing': '{model} está escrevendo…',
  'panel.by.loading': 'Carregando {model}, {percent}%',
  'panel.by.stopped': '{model} não terminou.',
  'panel.by.nothingAdded': '{model} não tinha nada seguro a acrescentar.',
  'panel.by.withheld': byCount(
    'count',
    '# frase não pôde ser confirmada e foi omitida.',
    '# frases não puderam ser confirmadas e foram omitidas.',
  ),
  'panel.ask.noSpoilers':
    'O Sidecaster não conta como o jogo continua nem como termina. Pergunte sobre este momento.',
  'panel.ask.label': 'Pergunte sobre o momento',
  'panel.ask.send': 'Enviar',
  'panel.ask.length': '{count} de {most} caracteres',
  'panel.ask.tooLong': `${byCount('count', '# caractere', '# caracteres')} a mais. O limite da pergunta é {most}.`,
  'panel.copy.card': 'Copiar como Markdown',
  'panel.copy.all': 'Copiar estes cards como Markdown',
  'panel.copy.done': 'Copiado',
  'panel.copy.failed': 'Falha ao copiar',
  'panel.copy.cut': 'fora deste vídeo',
  'panel.evidence.title': 'Os dados',
  'panel.evidence.seek': 'Assistir a partir de pouco antes',
  'panel.evidence.seeking': 'Procurando esse momento no vídeo…',
  'panel.evidence.cut': 'Esse momento não está neste vídeo. Ele foi cortado.',
  'panel.evidence.unsure': 'Não foi possível ler o relógio ali, então este pode não ser o momento certo.',
  'panel.evidence.gone': 'Não foi possível mudar o ponto do vídeo. Tente de novo quando ele voltar.',
  'panel.evidence.map': 'Mapa da jogada e das torres ainda de pé',
  'panel.further.more': 'Mais',
  'panel.further.catchUp': 'Recapitular',
  'panel.further.nothing': 'Não há mais nada a dizer sobre este momento.',
  'panel.damage.title': 'Dano nos abatidos da {team}',
  'panel.damage.turret': 'Torre',
  'panel.damage.baron': 'Barão',
  'panel.damage.other': 'Outros',
  'panel.study.title': 'Rota a rota',
  'panel.study.lane': 'Rota',
  'panel.study.gold': 'Ouro a mais',
  'panel.study.farm': 'Farm',
  'panel.study.post.top': 'Top',
  'panel.study.post.jungle': 'Selva',
  'panel.study.post.mid': 'Mid',
  'panel.study.post.bottom': 'Bot',
  'panel.study.note': 'Ouro e farm são do último minuto completo.',
  'panel.study.follow': 'Seguir jogador',
  'panel.study.nobody': 'Ninguém',
  'panel.champion.class.tank': 'Tanque',
  'panel.champion.class.fighter': 'Lutador',
  'panel.champion.class.assassin': 'Assassino',
  'panel.champion.class.mage': 'Mago',
  'panel.champion.class.marksman': 'Atirador',
  'panel.champion.class.support': 'Suporte',
  'panel.champion.range.melee': 'corpo a corpo',
  'panel.champion.range.ranged': 'à distância',
  'panel.champion.trait.engage': 'Inicia lutas.',
  'panel.champion.trait.poke': 'Desgasta de longe.',
  'panel.champion.trait.pick': 'Pega inimigos isolados.',
  'panel.champion.trait.split': 'Empurra rotas laterais.',
  'panel.champion.trait.protect': 'Protege aliados.',
  'panel.champion.trait.tank': 'Absorve dano.',
  'panel.champion.ultimate': 'Ultimate: {name}',
  'panel.timer.up': 'vivo',
  'panel.timer.baronBuff': 'Buff do Barão',
  'panel.timer.baron': 'Barão',
  'panel.timer.dragon': 'Dragão',
  'panel.timer.elder': 'Ancião',
  'panel.timer.herald': 'Arauto',
  'panel.timer.grub': 'Vastilarvas',
  'panel.timer.atakhan': 'Atakhan',
  'panel.state.goldLead': 'Vantagem de ouro',
  'panel.state.winChance': 'Chance de vitória',
  'panel.state.swing': 'chance de vitória',
  'panel.state.even': 'Igual',
  'panel.state.unknown': 'Sem dados',
  'panel.state.atLeast': '≥{figure}',
  'panel.state.thousands': '{thousands, number, ::.0}k',
  'panel.state.gapNote':
    'Os dados da partida têm uma lacuna aos {clock}. Abates e objetivos podem estar abaixo do real, e os itens, o mapa e a chance de vitória podem estar errados.',
  'panel.state.goldGapNote':
    'Os dados da partida não trazem o ouro desde os {clock}, então não se sabe o ouro, os níveis nem a chance de vitória.',
  'panel.state.gold': '≈{gold} de ouro',
  'panel.state.turrets': byCount('count', '# torre', '# torres'),
  'panel.state.dragons': byCount('count', '# dragão', '# dragões'),
  'panel.state.barons': byCount('count', '# Barão', '# Barões'),
  'panel.state.level': 'Nv {level}',
  'panel.state.dead': 'Morto',
  'panel.state.kda': 'Abates / mortes / assistências',
  'panel.state.note':
    'O ouro é estimado entre os registros que a Riot faz a cada minuto. A chance de vitória vem do jogo até aqui, com base em jogos profissionais anteriores. Os dados da partida e os ícones são da Riot Games.',
  'panel.state.recordNote':
    'O registro deste jogo não tem itens nem sentinelas, e os níveis são do último minuto. O ouro e a chance de vitória são estimativas do jogo até aqui. Os dados da partida e os ícones são da Riot Games.',
  'panel.source.wrong': 'Jogo errado?',
  'panel.source.find': 'Buscar dados',
  'panel.source.refuted': 'O registro da partida não bate com o placar aqui, então não é usado.',
  'panel.source.wiki': 'Jogo encontrado na',
  'panel.source.licence': '(CC BY-SA 3.0)',
  'panel.source.import': 'Dos seus arquivos',
  'panel.source.bundle': 'Dados integrados',
  'panel.source.complete': 'Obter itens e wards',
  'panel.source.fetching': 'Obtendo itens e wards…',
  'panel.source.failed': 'A Leaguepedia não conseguiu enviar os itens e as wards deste jogo agora.',
  'panel.source.flawed': 'Os arquivos da Riot deste jogo têm falhas, então pode faltar algo.',
  'panel.finder.reason.unknown': 'Que jogo é este?',
  'panel.finder.reason.notPro': 'Isto não parece um jogo profissional de LoL',
  'panel.finder.reason.unsure': 'De que jogo é este trecho?',
  'panel.finder.reason.refuted': 'O registro não é deste jogo',
  'panel.finder.reason.wrong': 'Escolha o jogo certo',
  'panel.finder.reason.fetching': 'Obtendo este jogo',
  'panel.finder.reason.noData': 'Sem dados para este jogo',
  'panel.finder.about.unknown': 'O Sidecaster ainda não conhece este vídeo.',
  'panel.finder.about.notPro': 'Nada foi consultado. Se for, pesquise o jogo ou use seus arquivos.',
  'panel.finder.about.unsure': 'O relógio saltou ou recomeçou, então pode ser outro jogo.',
  'panel.finder.about.refuted':
    'Os abates, o ouro ou as torres não batem com o placar, então ele não é usado.',
  'panel.finder.about.wrong': 'Sua escolha fica salva para este trecho do vídeo.',
  'panel.finder.about.fetching':
    'O vídeo é conhecido, mas os dados da partida ainda não estão neste computador.',
  'panel.finder.about.noData': 'O jogo é conhecido, mas a Leaguepedia não lista dados da Riot para ele.',
  'panel.finder.close': 'Cancelar',
  'panel.finder.hide': 'Ocultar',
  'panel.finder.more': 'Pesquisar ou usar seus arquivos',
  'panel.finder.busy.video': 'Consultando este vídeo na Leaguepedia…',
  'panel.finder.busy.search': 'Pesquisando na Leaguepedia…',
  'panel.finder.busy.game': 'Obtendo os dados da partida…',
  'panel.finder.busy.files': 'Lendo seus arquivos…',
  'panel.finder.consent.title': 'Consultar a Leaguepedia?',
  'panel.finder.consent.what':
    'O Sidecaster enviará o ID deste vídeo, o ID de um jogo, uma liga e um ano ou os nomes de dois times à Leaguepedia (lol.fandom.com, mantida pela Fandom), que também vê seu endereço IP. Ele não envia cookies e só faz a consulta quando você pergunta sobre um jogo cujos dados completos não estão neste computador.',
  'panel.finder.consent.allow': 'Permitir consultas',
  'panel.finder.consent.decline': 'Agora não',
  'panel.finder.consent.undo': 'Você pode desativar isso nas configurações.',
  'panel.finder.problem.busy': 'A Leaguepedia está ocupada',
  'panel.finder.problem.busyNext':
    'Ela limita a frequência das consultas. Enquanto isso, você pode escolher um jogo sugerido, colar o ID dele ou usar seus arquivos.',
  'panel.finder.problem.unreachable': 'Sem acesso à Leaguepedia',
  'panel.finder.problem.unreachableNext':
    'Verifique sua conexão. Os jogos salvos e os seus arquivos funcionam offline.',
  'panel.finder.problem.failed': 'A Leaguepedia respondeu com um erro',
  'panel.finder.problem.failedNext': 'Tente de novo mais tarde ou use seus arquivos.',
  'panel.finder.problem.blocked': 'A Leaguepedia barrou a solicitação',
  'panel.finder.problem.blockedNext':
    'O firewall dela recusou esta conexão, o que pode ocorrer em uma VPN ou rede compartilhada.',
  'panel.finder.problem.serverError': 'A Leaguepedia está instável',
  'panel.finder.problem.serverErrorNext': 'O servidor dela falhou. Isso costuma passar logo.',
  'panel.finder.problem.notFound': 'A Leaguepedia não está no endereço de sempre',
  'panel.finder.problem.notFoundNext':
    'Ela respondeu "não encontrado". Se continuar, procure uma atualização do Sidecaster.',
  'panel.finder.problem.timeout': 'A Leaguepedia não respondeu a tempo',
  'panel.finder.problem.timeoutNext': 'Ela pode estar sobrecarregada, ou a conexão está lenta.',
  'panel.finder.problem.damaged': 'Não foi possível ler a página da Leaguepedia',
  'panel.finder.problem.damagedNext':
    'Ela está corrompida ou veio incompleta. Tente de novo ou use seus arquivos.',
  'panel.finder.problem.notUploaded': 'Os dados deste jogo ainda não estão na Leaguepedia',
  'panel.finder.problem.notUploadedNext':
    'Os editores costumam adicioná-los horas depois do jogo. Se você colou um ID, confira-o.',
  'panel.finder.problem.otherTeams': 'Os dados da Leaguepedia são de outros times',
  'panel.finder.problem.otherTeamsNext':
    'O calendário dela dá a este jogo o ID de outro, então os dados não são usados. Cole o ID certo ou use seus arquivos.',
  'panel.finder.problem.noData': 'Não foram encontrados dados desse jogo',
  'panel.finder.problem.noDataNext': 'Confira o número ou o ID do jogo, ou use seus arquivos.',
  'panel.finder.problem.noTimeline': 'Esse jogo não tem linha do tempo',
  'panel.finder.problem.noTimelineNext':
    'Isso é comum em jogos que tiveram chronobreak ou remake. Se você tem os arquivos, use-os.',
  'panel.finder.problem.input': 'Não foi possível usar esses dados',
  'panel.finder.input.unreadable': 'Um arquivo não é JSON ou não pode ser descompactado.',
  'panel.finder.input.notRiot': 'Isto não é uma partida nem uma linha do tempo da Riot.',
  'panel.finder.input.several': 'Use um jogo por vez: um arquivo, ou a partida e a linha do tempo dele.',
  'panel.finder.input.mismatch': 'A partida e a linha do tempo são de jogos diferentes.',
  'panel.finder.input.tooLarge': 'Um arquivo é grande demais para ser de um jogo.',
  'panel.finder.input.otherMode': "Só é possível ler jogos clássicos em Summoner's Rift.",
  'panel.finder.input.malformed': 'Uma parte está faltando ou é inválida.',
  'panel.finder.problem.other': 'Algo deu errado',
  'panel.finder.problem.retry': 'Tentar de novo',
  'panel.finder.problem.retryIn': 'Tentar de novo em {time}',
  'panel.finder.offers.none': 'Nenhum jogo entre esses times foi encontrado.',
  'panel.finder.offers.confirm': 'Sim, jogo {number}',
  'panel.finder.offers.same': 'Ainda é o mesmo jogo',
  'panel.finder.offers.anyway': 'Usar o registro mesmo assim',
  'panel.finder.offers.sameNumber': 'Ainda é o jogo {number}',
  'panel.finder.offers.game': 'Jogo {number}',
  'panel.finder.offers.number': 'Jogo',
  'panel.finder.offers.otherNumber': 'Outro jogo',
  'panel.finder.offers.uniform': 'Toda série mostra cinco jogos, não importa quantos foram disputados.',
  'panel.finder.offers.others': 'Outros confrontos entre esses times',
  'panel.finder.offers.othersWarning': '(pode revelar quem avançou)',
  'panel.finder.offers.noOthers': 'Nenhum conhecido.',
  'panel.finder.search.label': 'Pesquise dois times ou cole um ID de jogo da Riot',
  'panel.finder.search.placeholder': 'T1 vs Gen.G 2026 jogo 2',
  'panel.finder.search.go': 'Buscar',
  'panel.finder.search.unclear':
    'Informe os dois times, como "FNC vs IG 2018", ou cole um ID como LOLTMNT03_260300.',
  'panel.finder.files.choose': 'Usar seus arquivos da partida',
  'panel.finder.files.hint':
    'Solte no painel a partida e a linha do tempo da Riot, em .json ou .json.gz. Os arquivos ficam neste computador.',
  'panel.finder.files.has.match': '{file} é a partida. Agora escolha ou solte a linha do tempo.',
  'panel.finder.files.has.timeline':
    '{file} é a linha do tempo. Agora escolha ou solte o arquivo da partida.',
  'panel.finder.frame.describe': 'Descrever só a imagem',
  'panel.finder.frame.label': 'Só a imagem',
  'panel.finder.frame.unchecked': 'Não verificado',
  'panel.finder.frame.warning':
    '{model} viu apenas esta imagem, sem dados da partida. Nada aqui foi verificado, e pode haver erros.',
  'panel.finder.frame.nothing': 'O modelo não teve nada a dizer sobre esta imagem.',
  'panel.finder.frame.blind':
    '{model} não vê imagens. Escolha um modelo que veja ou forneça os dados do jogo acima.',
  'panel.finder.frame.needsModel':
    'Mesmo sem dados da partida, um modelo que vê imagens pode descrever esta.',
  'panel.finder.frame.settings': 'Escolher modelo',
  'panel.finder.credit': 'Calendários, links de VODs e páginas de partidas vêm da',
  'panel.earlier.title': 'Cards deste vídeo',
  'panel.earlier.clear': 'Excluir os cards deste vídeo',
  'panel.earlier.confirm': 'Excluir tudo',
  'panel.earlier.delete': 'Excluir este card',
  'panel.earlier.confirmOne': 'Excluir',
  'panel.earlier.full': 'Um vídeo guarda {count} cards. Agora, cada novo substitui o mais antigo.',
  'caption.dismiss': 'Fechar a legenda',
  'caption.replay': 'Replay de {clock}',
  'caption.seePanel': 'Saia da tela cheia e peça de novo para ver o que fazer.',
  'welcome.title': 'Um comentarista para qualquer momento de um jogo profissional',
  'welcome.ask': 'Em um VOD de League of Legends, clique no balão de fala do player.',
  'welcome.learn': 'Leia o que acabou de acontecer, por que importa e no que ficar de olho.',
  'welcome.trust': 'Ele nunca conta o que vem depois e não precisa de conta nem de chave.',
  'welcome.featured.label': 'Experimente',
  'welcome.featured.game': 'FNC x IG, final do Mundial 2018',
  'welcome.recent.label': 'Nesta temporada',
  'welcome.recent.hint':
    'Os dados dessas partidas vêm da Leaguepedia. Nada é consultado sem a sua permissão.',
  'welcome.shortcut': 'Ou peça pelo teclado',
  'welcome.disclaimer':
    'O Sidecaster não é endossado pela Riot Games e não reflete as visões ou opiniões da Riot Games nem de qualquer pessoa oficialmente envolvida na produção ou no gerenciamento das propriedades da Riot Games. Riot Games e todas as propriedades associadas são marcas comerciais ou marcas registradas da Riot Games, Inc.',
};

export const portuguese: Language = {
  code: 'pt-BR',
  locale: 'pt-BR',
  headlines,
  sentences,
  phrases,
  forms,
  spoken,
  cases: ['opening', 'midSentence', 'withArticle', 'byBlue', 'byRed'],
  inflections,
  glossary,
  ui,
  champions: { Bard: 'Bardo', 'Nunu & Willump': 'Nunu e Willump' },
};
