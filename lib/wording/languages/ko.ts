import type { Term } from '../../story/terms';
import type { Language } from '../language';
import type { Ui } from './en';
import { either, gloss as spacedGloss, when } from './shorthand';

/** How a word's last syllable ends when it is said, which chooses its particle. */
type Ending = 'vowel' | 'l' | 'consonant';
type Rules = [pattern: RegExp, ending: Ending][];

const FIRST_SYLLABLE = '가'.charCodeAt(0);
/** Hangul syllables come in runs of 28, one for each final consonant, and these are places in a run. */
const FINALS = { count: 28, l: 8, b: 17 };

// prettier-ignore
const AS_NUMBER: Rules = [[/[178]$/, 'l'], [/[036]$/, 'consonant']];
/** Letter by letter, with digits in English: 티원, 지투, 케이티. */
// prettier-ignore
const AS_LETTERS: Rules = [[/[lr]$/i, 'l'], [/[mn179]$/i, 'consonant']];
/** A stop closes its syllable after a short vowel (피넛, 스맵), and elsewhere gains a vowel (데프트). */
const AS_WORD: Rules = [
  [/le?$/i, 'l'],
  [/(?:[mn]e?|ng|ck|(?<![aeiou])[aeiouy](?:[bckp]|tt?))$/i, 'consonant'],
];
/** Spellings that are said either way: Flame but Nagne, Scout but Route, Big but Frog. */
const UNCLEAR = /(?:[aeiouy]le|[mn]e|[aeiou]{2}[bkpt]|[aeiouy]g|mb|c|[go]od|[a-z]\d+|[^a-z\d])$/i;

const endingBy = (rules: Rules, word: string): Ending =>
  rules.find(([pattern]) => pattern.test(word))?.[1] ?? 'vowel';

const finalOf = (syllable: string): number => (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS.count;

/** The word that a particle follows, past a gloss and without accents. */
function lastWord(words: string): string {
  const plain = words
    .replace(/\([^()]*\)$/, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .normalize();
  return plain.match(/[\p{L}\d]+/gu)?.at(-1) ?? '';
}

/** The ways that a word may end, the likeliest first. */
function endingsOf(word: string): [Ending, ...Ending[]] {
  if (/[가-힣]$/.test(word)) {
    const final = finalOf(word.slice(-1));
    return [final === 0 ? 'vowel' : final === FINALS.l ? 'l' : 'consonant'];
  }
  if (/^\d+$/.test(word)) return [endingBy(AS_NUMBER, word)];
  const [spelt, said] = [endingBy(AS_LETTERS, word), endingBy(AS_WORD, word)];
  if (/\d$|^[^aeiouy\d]*$/i.test(word)) return [spelt];
  if (!/[a-z]/.test(word)) return [spelt, said];
  return /[A-Z]$/.test(word) ? [said, spelt] : [said];
}

function isClear(name: string): boolean {
  const word = lastWord(name);
  if (/[가-힣]$/.test(word)) return true;
  return !UNCLEAR.test(word) && new Set(endingsOf(word).map((ending) => ending === 'vowel')).size === 1;
}

const particle =
  (afterVowel: string, afterConsonant: string, afterL = afterConsonant) =>
  (words: string): string => {
    const [ending] = endingsOf(lastWord(words));
    return list(words) + { vowel: afterVowel, consonant: afterConsonant, l: afterL }[ending];
  };

/** Casters never say the 및 of a formatted list: two things take 와 or 과, and more take commas. */
function list(words: string): string {
  const [head = '', last] = words.split(' 및 ');
  if (last === undefined) return words;
  return `${head.includes(', ') ? `${head},` : particle('와', '과')(head)} ${last}`;
}

/** Players' names, made safe for a particle: 선수 follows one whose sound is in doubt. */
function players(words: string): string {
  const [head = ''] = words.split(' 및 ');
  return (isClear(head) ? list(words) : words.replace(' 및 ', ', ')) + (isClear(words) ? '' : ' 선수');
}

/** Swaps a sentence's formal ending for one that leads on: 했습니다 to 했고, and 입니다 to 이고. */
const leadingOn =
  (ending: string) =>
  (sentence: string): string =>
    sentence.replace(/(.)니다$/, (_, last: string) =>
      last === '습' ? ending : String.fromCharCode(last.charCodeAt(0) - FINALS.b) + ending,
    );

/** A team on its own ground is not named twice: T1이 T1의 위쪽 정글 becomes T1이 자기 진영 위쪽 정글. */
const ownGround = (sentence: string): string =>
  sentence.replace(/(?<=^| )((\S+)(?:[가이]| \S+ 명이)) \2(?:의(?= \S+ 정글)| 쪽) /g, '$1 자기 진영 ');

function sinoKorean(number: number): string {
  const units = { 만: 10_000, 천: 1000, 백: 100, 십: 10 };
  const [unit, size] = Object.entries(units).find(([, least]) => number >= least) ?? [];
  if (!unit || !size) return '영일이삼사오육칠팔구'.charAt(number);
  const [times, rest] = [Math.floor(number / size), number % size];
  return (times > 1 ? sinoKorean(times) : '') + unit + (rest ? sinoKorean(rest) : '');
}

/** A particle is named by its shape after a vowel, and also joins a list. `{killer_name_pro_가}` is for players. */
const inflections: Language['inflections'] = {
  가: particle('가', '이'),
  를: particle('를', '을'),
  는: particle('는', '은'),
  와: particle('와', '과'),
  로: particle('로', '으로', '로'),
  고: leadingOn('고'),
  지만: leadingOn('지만'),
  pro: players,
  list,
  commas: (words) => words.replace(' 및 ', ', '),
  clauses: (words) => words.replace(/습니다(?:,| 및) /g, '고, '),
  ownGround,
  whole: (words) => words.replace(/^(\d+킬) 중 \1에$/, '$1에 모두'),
  sino: (digits) => sinoKorean(Number(digits)),
};

/** Korean sets a bracket against its word. */
const gloss = (term: Term, text: string): string => spacedGloss(term, text).replace(' (', '(');

const NEXUS = `넥서스${gloss('nexus', '파괴되면 패배하는 건물')}`;
const NEXUS_TURRET = `쌍둥이 포탑${gloss('nexusTurret', '본진의 마지막 방어선')}`;
const BARON_BUFF = `바론 버프${gloss('baronBuff', '아군 병사를 강화하는 효과')}`;
const SOUL = `영혼${gloss('soul', '드래곤 네 마리를 잡으면 얻는 영구 효과')}`;
const QUEST = `퀘스트${gloss('quest', '포지션마다 주어지는 보상 과제')}`;
const SUPER_MINIONS = `슈퍼 미니언${gloss('superMinions', '훨씬 강한 병사')}`;
const INHIBITOR = `억제기${gloss('inhibitor', '부수면 더 강한 아군 병사가 나오는 건물')}`;
const HERALD = `전령${gloss('herald', '포탑 철거를 돕는 몬스터')}`;
const GRUBS = `공허 유충${gloss('grub', '포탑 철거를 돕는 작은 몬스터')}`;
const GANK = `갱${gloss('gank', '기습')}`;
const BOUNTY = gloss('bounty', '잡은 쪽이 받는 추가 골드');
const TURRET = `포탑${gloss('turret', '길목을 지키는 방어 건물')}`;
const GOLD = `골드${gloss('gold', '아이템을 사는 돈')}`;
const CS = `CS${gloss('farming', '골드를 얻으려고 잡은 미니언 수')}`;

const WON = '{won_figure}{lost_against}';
const WON_BY = '{won_figure}{lost_against_로}';
const SCORE_BY = '{ours_figure}{theirs_against_로}';
const FIGHT = when('isTeamfight', '한타', '교전');
const UNDER_WAY = `{place}에서 ${either('교전 중입니다', '싸움이 붙었습니다')}. 방금 {latest_고}`;
const HELP =
  '{helpers_count, plural, =4 {팀원 전원과} =3 {팀원 세 명과} other {{helpers_name_commas_pro_와}}} 함께';
const DIVE = when('dive', '포탑 다이브로 ');
const TEAM = '{follows, select, sameSide {} another {{side_tag_는} } other {{side_tag_가} }}';
const LEAD = `약 {gold_amount}${GOLD}`;
const EVEN = `${GOLD}는 ${either('거의 같', '비슷하')}`;
const LEVEL = `${GOLD}는 ${either('거의 같습니다', '비슷합니다')}`;
const BEFORE_BACK =
  '{dead_count, plural, =1 {{dead_name_pro_가}} other {{side_enemy} 선수들이}} 부활하기 전에';
const DUE = `약 {seconds_span} 뒤 ${when('again', '다음 ')}{monster_가}`;
const FOR_NOW = when('seconds_given', '약 {seconds_span} 동안 ');
const EDGE = '{what, select, levels {{by}레벨} other {코어 아이템이 {by_native}개}} 앞서 있었습니다';
const AT_THIS_MINUTE = when('minute_given', '{minute}분', '이 시점');
const DOER = when('player_given', '{player_logged}', '{side_tag}');
const MEANS =
  '{means, select, both {궁극기와 점화를 포함해 } ultimate {궁극기를 포함해 } ignite {점화를 포함해 } other {}}';
const AS_OF = '{at_clock} 기준,';
const GAP_FROM = `차이${when('causes_given', '로, {causes_가} 작용했습니다', '입니다')}`;

// These follow a verb's stem, such as 잡았, and either close the sentence or lead on.
const endOr = (tail: string): string => when(`${tail}_given`, `{${tail}}`, '습니다');
const ANSWER = when('answer_given', '고, {answer_contrast}', '습니다');

const headlines: Language['headlines'] = {
  deathHeadline: '{player_name} 사망',
  soloKillHeadline: either('{player_name}의 솔로킬', '{player_name}, 혼자서 해결'),
  firstBloodHeadline: either('퍼스트 블러드는 {side_tag}', '{player_name}의 퍼스트 블러드'),
  shutdownHeadline: either('제압당한 {player_name}', '{side_tag}, {player_name} 제압'),
  diveHeadline: '{side_tag}, {player_name}에게 다이브',
  pickHeadline: either(
    '잘려 버린 {player_name}',
    '{side_tag}, {player_name} 끊기 성공',
    '한 명 끊어 낸 {side_tag}',
  ),
  gankHeadline: either('{player_name}의 {lane_position} 갱', '{player_name}, 갱 성공'),

  oneForOneHeadline: either('한 명씩 교환', '1킬씩 주고받은 양 팀', '킬 교환'),
  evenSoFarHeadline: either('팽팽한 교전', '교전 중, 아직은 대등'),
  drawHeadline: either('{kills_figure}{kills_against} 교환', '난타전 끝에 동수 교환'),
  aheadSoFarHeadline: '교전 중, 일단 앞서는 {side_tag}',
  aceHeadline: `{lost, plural, =0 {{side_tag}, 한 명도 안 죽고 에이스} other {${either('{side_tag}, {side_enemy} 상대로 에이스', '에이스 띄운 {side_tag}')}}}`,
  fightHeadline: either(
    `{side_tag}, ${WON} 교환`,
    `{side_tag}, ${FIGHT} 승리`,
    `${WON_BY} 이득 본 {side_tag}`,
  ),

  soulHeadline: '{side_tag}, 드래곤 영혼 완성',
  anotherBaronHeadline: '{side_tag}, 또 한 번 바론',
  inhibitorHeadline: either('{side_tag}, 억제기 파괴', '억제기까지 밀어낸 {side_tag}'),
  baseTurretHeadline: either('{side_tag}, 억제기 포탑 철거', '상대 본진 문을 연 {side_tag}'),
  firstTurretHeadline: either('첫 포탑은 {side_tag}', '{side_tag}, 첫 포탑 파괴'),
  nthDragonHeadline: either('{side_tag}의 {nth_ordinal} 드래곤', '{side_tag}, 드래곤 스택 추가'),
  monsterHeadline: either('{prize_는} {side_tag}의 몫', '{side_tag}, {monster} 획득'),
  haulHeadline: `{side_tag}, {prize}${when('more', '에 추가 이득까지', ' 획득')}`,
  turretsHeadline: '{side_tag}, {prize} 철거',
  turretHeadline: either(
    '{side_tag}, {lane_position} {structure_building} 철거',
    '{lane_position} {structure_building} 밀어낸 {side_tag}',
  ),
  nexusReachedHeadline: '{side_tag}, 쌍둥이 포탑까지 진격',
  nexusHeadline: when(
    'ace',
    `에이스, ${when('guarded', '남은 쌍둥이 포탑은 하나', '그리고 드러난 넥서스')}`,
    when(
      'guarded',
      either('{side_tag}, 쌍둥이 포탑까지 진격', '남은 쌍둥이 포탑은 하나'),
      either('{side_tag}, 넥서스 앞까지 진격', '드러난 넥서스'),
    ),
  ),

  giveAndTakeHeadline: either('서로 챙길 건 챙긴 양 팀', '장군멍군', '주고받는 양 팀'),
  tradeHeadline: when('other_given', '{prize_와} {other} 교환', '양 팀 나란히 {prize} 획득'),
  prizeEachHeadline: '{side_tag_는} {prize}, {side_enemy_는} {other}',
  prizeThenFightHeadline:
    '{outcome, select, underWay {{prize}에 이어 교전 시작} even {{side_tag}의 {prize} 획득, 이어진 난전} ace {{prize}에 이어 에이스}' +
    ` other {${either('곧바로 응징한 {side_enemy}', '{side_tag}, {prize} 얻고 큰 손해')}}}`,
  prizeThenWinHeadline: `{prize}에 이어 교전도 ${WON}`,
  winThenPrizeHeadline: `${when('ace', '에이스', `${WON} 교환`)}에 {prize}까지`,
  prizeAndKillHeadline: '{side_tag}, {prize}에 킬까지',
  costlyPrizeHeadline: '{side_tag}, {prize} 얻었지만 출혈',
  killThenPrizeHeadline: either('킬에 이어 {prize}까지', '{side_tag}, 한 명 끊고 {prize}까지'),

  openingHeadline: either('이제 막 시작된 경기', '경기 초반'),
  soulDueHeadline: '영혼이 걸린 드래곤',
  gapHeadline: '경기 데이터 누락',
  incompleteHeadline: '불완전한 기록',
  levelHeadline: `{phase, select, laning {${either('일단은 파밍', '조용한 라인전', '탐색전 양상')}} other {${either('막상막하', '팽팽한 균형', '이어지는 대치')}}}`,
  leadHeadline:
    `{grip, select, firm {${either('경기를 주도하는 {side_tag}', '크게 앞선 {side_tag}', '반전이 필요한 {side_enemy}')}}` +
    ` clear {${either('앞서가는 {side_tag}', '우위를 잡은 {side_tag}', '{side_tag} 우세')}}` +
    ` slight {${either('{side_tag}의 근소 우위', '접전 속 조금 앞선 {side_tag}')}}` +
    ` other {${either('아직 모르는 경기', '팽팽한 균형')}}}`,
  baronBuffHeadline: either('바론 버프 두른 {side_tag}', '{side_tag}의 바론 버프 타임'),
  goldHeadline: '골드는 {side_tag} 우위',
  featsHeadline: '{side_tag}, 무력 행사 달성',
  rebuildingHeadline: '복구되는 {side_tag} 본진',
  spawnHeadline: either('{monster_를} 기다리는 양 팀', '다가오는 {monster} 타이밍'),
  questsHeadline: '{players_count, plural, =1 {{players_name},} other {포지션}} 퀘스트 완료',

  gainHeadline: either('{side_tag}, {prize} 획득', '{prize} 챙긴 {side_tag}'),
  scoreHeadline: '현재 스코어',
  tightHeadline: either('막상막하', '팽팽한 균형', '박빙의 승부'),

  inPitHeadline: '{monster} 치는 {side_tag}',
  setUpHeadline: either('{monster} 준비하는 {side_tag}', '{monster} 쪽에 자리 잡은 {side_tag}'),
  faceOffHeadline: when(
    'monster_given',
    either('{monster} 앞 대치', '{monster_를} 둘러싼 신경전'),
    either('마주 선 양 팀', '대치 구도'),
  ),
  groupedHeadline: either('뭉치는 {side_tag}', '함께 움직이는 {side_tag}'),
  laneHeadline: either('{post_position}에서 앞서는 {side_tag}', '{side_tag_를} 이끄는 {post_position}'),
  planHeadline:
    '{plan, select, engage {싸움을 걸고 싶은} poke {포킹으로 풀고 싶은} pick {끊어 먹기를 노리는} split {사이드 운영을 노리는} other {딜러 중심으로 싸우는}} {side_tag}',
};

const sentences: Language['sentences'] = {
  death: '{victim_name_pro_가} {place}에서 쓰러졌지만, 킬을 가져간 선수는 없습니다',
  soloKill: either(
    '{killer_onChampion_pro_가} {place}에서 {victim_name_pro_를} 상대로 솔로킬을 냈습니다',
    '{killer_introduced_pro_가} {place}에서 {victim_onChampion_pro_를} 혼자 잡아냈습니다',
  ),
  catch:
    '{side_tag_가} {place}에서 {victim_onChampion_pro_를} 끊었고, 킬은 {killer_name_pro_가} 가져갔습니다',
  assistedKill: `{killer_introduced_pro_가} {place}에서 ${HELP} {victim_name_pro_를} 잡았습니다`,
  groupKill:
    '{attackers_count, plural, =2 {{value_together}} =3 {{value_together}}' +
    ' other {{side_tag} {attackers_count_native}명이 {place}에서 {victim_name_pro_를} 덮쳤고, 킬은 {killer_name_pro_가} 가져갔습니다}}',
  gankKill: either(
    `{killer_onChampion_pro_가} {lane_position_로} ${GANK}을 가서 ${HELP} ${DIVE}{victim_name_pro_를} 잡았습니다`,
    `{killer_introduced_pro_가} {lane_position} ${GANK}에 나서 ${DIVE}{victim_onChampion_pro_를} 잡아냈습니다`,
  ),
  gankAssist: either(
    `{ganker_introduced_pro_가} {lane_position_로} ${GANK}을 갔고, {killer_name_pro_가} ${DIVE}{victim_name_pro_를} 잡았습니다`,
    `{ganker_onChampion_pro_가} {lane_position} ${GANK}으로 기회를 만들었고, {killer_name_pro_가} ${DIVE}{victim_name_pro_를} 마무리했습니다`,
  ),

  killAnswered: `{killer_name_pro_가} {place}에서 {victim_name_pro_를} ${when('isRevenge', '잡았지만, 자신도 {avenger_name}에게 잡혔습니다', `잡자, {avenger_name}도 {avenged_name_pro_를} 잡으며 ${either('응수했습니다', '되갚았습니다')}`)}`,
  evenSoFar: `${UNDER_WAY}, 지금까지 {kills}킬씩 주고받았습니다`,
  aheadSoFar: `${UNDER_WAY}, 지금까지는 {side_tag_가} ${WON_BY} 앞섭니다`,
  fightDrawn: either(
    '{place}에서 벌어진 교전은 {kills}킬씩 주고받으며 끝났습니다',
    '{place}에서 난전이 벌어졌지만, {kills_figure}{kills_against} 교환으로 우열을 가리지 못했습니다',
  ),
  ace: `{side_tag_가} {place}에서 {lost, plural, =0 {한 명도 잃지 않고} other {{lost_native}명을 내주고}} 상대 다섯 명을 모두 ${either('쓸어 담았', '잡아냈')}${endOr('star')}`,
  cleanFight: `{side_tag_가} {place}에서 ${when('isGank', `${GANK}으로 `)}${either('한 명도 잃지 않고', '킬을 내주지 않고')} {victims_name_pro_를} ${either('잡아냈', '잡았', '쓰러뜨렸')}${endOr('star')}`,
  fightTurned: `{place}에서 {victim_name_pro_가} 먼저 잡혔지만, {side_tag_가} ${when('isTeamfight', '한타를', '교전을')} 뒤집어 ${WON_BY} 이겼습니다`,
  fightVictims: '{side_tag_가} {place}에서 {loss_name}만 내주고 {victims_name_pro_를} 잡았습니다',
  fightWon: `{side_tag_가} {place} ${FIGHT}에서 ${WON_BY} 이겼${endOr('star')}`,

  monsterTaken: when(
    'player_given',
    either(
      '{side_tag}의 {player_name_pro_가} {monster_를} 마무리했습니다',
      `{side_tag_가} {monster_를} ${either('가져갔습니다', '챙겼습니다', '처치했습니다')}`,
    ),
    '{side_tag_가} {monster_를} 가져갔습니다',
  ),
  soulTaken: `{side_tag_가} {monster_로} 네 번째 스택을 쌓으며 ${SOUL}을 완성했습니다`,
  nthDragon: '{player_name_pro_가} {monster_를} 마무리하면서 {side_tag_가} {nth_ordinal} 드래곤을 챙겼습니다',
  spoilsTaken: `{side_tag_가} {spoils_를} ${either('챙겼습니다', '가져갔습니다')}`,
  structuresTaken:
    `{note, select, crowd {{side_tag} 선수 {crowd_native}명이} other {${when('player_given', '{player_name_pro_가}', '{side_tag_가}')}}} ` +
    `{spoils_를} ${either('밀어냈습니다', '철거했습니다', '파괴했습니다')}` +
    '{note, select, first {. 이번 경기 첫 포탑입니다} lastOuter {. 마지막 남은 1차 포탑이었습니다} other {}}',

  trade: when(
    'isFar',
    either('{first}. 그사이 맵 반대편에서는 {second}', '{first_고}, 반대쪽에서는 {second}'),
    '{first_지만}, 다른 곳에서는 {second}',
  ),
  bothTook: '{first_while} {second_contrast}',
  bothTookToo: '그 과정에서 {first_고}, {second_contrast}',
  haulThenFighting: `{haul_고}, {place}에서 교전이 벌어지고 있습니다. 지금까지 킬은 ${when('side_given', `{side_tag_가} ${WON_BY} 앞섭니다`, '동수입니다')}`,
  haulThenDraw: '{haul_고}, 이어진 {place} 교전은 동수 교환으로 끝났습니다',
  haulThenAce: '{haul_then} {place}에서 상대 다섯 명을 모두 잡아냈습니다',
  haulThenLoss: `{haul_지만}, 이어진 {place} 교전에서는 {side_tag_가} ${WON_BY} 이겼습니다`,
  haulThenWin: `{haul_then} {place} 교전에서도 ${WON_BY} 이겼습니다`,
  monsterIntoWin: `{haul_then} 곧바로 {place}에서 싸워 ${WON_BY} 이겼습니다`,
  haulThenKill: `${when('isGain', '{haul_고}', '{haul_지만}')}, 이어 {place}에서 {blow}`,
  wentOn: '{side_tag_는} 이어서 {spoils_list}까지 가져갔습니다',
  stillTook: either(
    '그래도 {side_tag_는} {spoils_를} 챙겼습니다',
    '{side_tag_는} 그 과정에서 {spoils_를} 얻었습니다',
  ),
  followedUp: either(
    '{side_tag_는} 이 이득을 {spoils_로} 연결했습니다',
    '덕분에 {side_tag_는} {spoils_를} 가져갔습니다',
    '{side_tag_는} 이어서 {spoils_list}까지 챙겼습니다',
  ),
  otherPlay: `${when('isEarlier', '그 직전에', '한편')} {summary}`,

  survivors: `{side_tag}에서 ${when('defending', '수비할 수 있는', '살아 있는')} 선수는 {players_name_commas}뿐입니다`,
  streakEnded: `{player_name_pro_는} {count}연속 킬이 ${when('gold_given', '끊기며 제압 골드 {gold_amount_를} 내줬', '끊겼')}습니다`,
  killCount: '{player_name_pro_는} 이제 {count}킬째입니다',
  deathCount: '{player_name_pro_는} 이제 {count}데스째입니다',
  alreadyDead: '{player_name_pro_는} 그 전에 이미 죽은 상태였습니다',
  alreadyShort: '{side_tag_는} 그 전에 이미 {count_native}명이 죽은 상태였습니다',
  hadBaronBuff: `{side_tag_는} ${BARON_BUFF}를 ${either('두른 상태였습니다', '활용하고 있습니다')}`,
  duelEdge: `{player_name_pro_는} 싸우기 전부터 {over_name}보다 ${EDGE}`,
  teamEdge: `{side_tag_는} 싸우기 전부터 팀 합계로 ${EDGE}`,
  turretCount: `{side_tag_는} 지금까지 ${TURRET} {ours_native}개를 {theirs, plural, =0 {밀면서 하나도 내주지 않았습니다} other {밀고 {theirs_native}개를 내줬습니다}}`,
  turretsTied: `${TURRET}은 {count_figure}{count_against} 동률입니다`,

  withSwing: '{first_고}, {swing}',
  goldStaysLevel: LEVEL,
  goldLevelled: `${TEAM}골드를 거의 따라잡았습니다`,
  leadChanged: `${TEAM}골드를 역전해 이제 약 {gold_amount}골드 앞섭니다`,
  leadTaken: `${TEAM}${either(`${LEAD} 차이로 앞서 나갑니다`, `이제 ${LEAD} 앞섭니다`)}`,
  leadKept: `${TEAM}여전히 ${LEAD} 앞서 있습니다`,
  leadHeld: `${TEAM}${LEAD} ${either('앞서 있습니다', '차이로 리드하고 있습니다')}`,
  leadMoved:
    `{follows, select, sameSide {} other {{side_tag}의 }}${GOLD} 리드는 약 {before_amount}에서 {gold_amount_로}` +
    ` {how, select, shrunk {${either('줄었습니다', '좁혀졌습니다')}} jumped {크게 벌어졌습니다} other {${either('늘었습니다', '벌어졌습니다')}}}`,

  goldLead: `{side_tag_가} ${LEAD} 앞서 있${endOr('detail')}`,
  goldLevel: LEVEL,
  goldLevelDragons: `${EVEN}지만, 드래곤은 {side_tag_가} ${SCORE_BY} 앞섭니다`,
  goldLevelKills: `${EVEN}고, ${when('side_given', `킬은 {side_tag_가} ${SCORE_BY} 앞섭니다`, '킬도 {ours_figure}{theirs_against}입니다')}`,

  takingPositions: '아직 별다른 일 없이 양 팀이 자리를 잡고 있습니다',
  wavesOut: '첫 미니언 웨이브가 나왔고, 곧 라인전이 시작됩니다',
  itemCompleted: `{player_onChampion_pro_가} ${when('nth_given', '{nth_ordinal} ')}코어 아이템${gloss('majorItem', '전투력을 크게 높이는 장비')}으로 {item_를} ${either('완성했습니다', '뽑았습니다')}`,
  levelSix:
    `{player_onChampion_pro_가} 6레벨${gloss('levelSix', '대개 가장 강한 스킬을 배우는 때')}을 ${either('달성했', '찍었')}` +
    when(
      'rival_given',
      '고, {rival_name_pro_는} 아직 {rivalLevel}레벨입니다',
      '습니다. 처음으로 크게 강해지는 타이밍입니다',
    ),
  wardsCleared: `{side_tag_가} 1분도 안 돼 와드${gloss('wards', '맵에 숨겨 두는 감시 장치')} {count_native}개를 지웠습니다. 바론을 앞두고 흔히 하는 작업입니다`,

  soulHeld: `{side_tag_는} 이제 드래곤 ${SOUL}을 갖고 있습니다`,
  featsWon: `{side_tag_가} 무력 행사${gloss('feats', '초반 목표를 먼저 채우는 경쟁')}를 달성해 더 좋은 신발을 살 수 있습니다`,
  nexusTurretBack: `{side_tag}의 {which, select, both {${NEXUS_TURRET} 두 개가 모두} twin {나머지 ${NEXUS_TURRET}도} other {${NEXUS_TURRET} 하나가}} 재생성됐습니다`,
  questDone:
    `{player_onChampion_pro_가} {role_position} ${QUEST}를 ` +
    '{reward, select, top {완료해 최대 레벨이 올랐습니다} mid {완료해 신발 업그레이드를 얻었습니다} bottom {완료해 신발 전용 칸이 생겼습니다} other {완료했습니다}}',
  questsDone: `{players_name_pro_가} 포지션 ${QUEST}를 완료했습니다`,
  moreNews: '{first}. {second}',

  gapOpen: '{at_clock}부터 경기 데이터가 없어 이 장면은 해설할 수 없습니다',
  totalsUnsure: '합계가 실제보다 적을 수 있고, 골드도 정확하지 않습니다',
  gaps: '{at_clock}부터 경기 데이터가 군데군데 빠져 있어 합계가 실제보다 적을 수 있습니다',
  gap:
    '{missing, select, gold {경기 데이터에 골드 수치가 일부 빠져 있어 골드는 정확하지 않습니다}' +
    ' events {{at_clock}부터 {until_clock}까지 경기 데이터가 빠져 있어 합계가 실제보다 적을 수 있습니다}' +
    ' other {경기 데이터에 {at_clock}의 {missing, select, kill {데스} structure {건물 파괴} other {몬스터 처치}} 기록이 빠져 있어 합계가 실제보다 적을 수 있습니다}}',

  nexusUndefended: `{side_tag_는} ${NEXUS}가 드러난 데다 {count, plural, =5 {다섯 명이 모두} other {{count_native}명이}} 죽은 상태입니다`,
  nexusExposed: when(
    'seconds_given',
    `약 {seconds_span} 뒤 쌍둥이 포탑이 재생성될 때까지 {side_tag}의 ${NEXUS}는 노출된 상태입니다`,
    `{side_tag_는} ${NEXUS}가 드러나 있어 {side_enemy}의 접근을 허용하면 안 됩니다`,
  ),
  monsterWindow: either(
    `${BEFORE_BACK} {side_tag_가} {monster_를} 칠 수 있습니다`,
    '{monster_가} 나와 있고, {side_tag_는} 수적 우위로 노려 볼 만합니다',
  ),
  shortHanded: either(
    '{side_tag_는} {dead_count, plural, =1 {} other {적어도 }}약 {seconds_span} 동안 {dead_name_commas} 없이 버텨야 합니다',
    '{dead_count, plural, =1 {{dead_name}의 부활까지 약 {seconds_span} 남았습니다} other {{side_tag_는} 앞으로 약 {seconds_span} 동안 {dead_count_native}명이 부족합니다}}',
  ),
  siegeWindow: either(
    `${BEFORE_BACK} {side_tag_가} {target_를} 두드릴 수 있습니다`,
    `{side_tag_는} ${BEFORE_BACK} {target_를} 노려 볼 수 있습니다`,
  ),
  heraldInHand: `{side_tag_는} 이제 ${HERALD}을 풀어 포탑을 칠 수 있습니다`,
  baronBuff:
    `{holders, plural, =5 {${either(`{side_tag_는} 약 {seconds_span} 동안 ${BARON_BUFF}로 압박할 수 있습니다`, `{side_tag}의 ${BARON_BUFF}는 약 {seconds_span} 남았습니다`)}}` +
    ` other {{side_tag}의 ${BARON_BUFF}는 {holders_native}명에게 약 {seconds_span} 남아 있습니다}}`,
  dragonUp: `{monster_가} 나와 ${either('있습니다. 어느 팀이 아래쪽 주도권을 잡고 먼저 움직일지 지켜봐야 합니다', '있어 아래쪽 강가로 향하는 움직임을 지켜봐야 합니다')}`,
  bounty: either(
    `{count}연속 킬을 올린 {player_onChampion}에게 현상금${BOUNTY}이 걸려 있습니다`,
    `{player_name_pro_가} 죽지 않고 {count}킬을 올리고 있어 제압 골드${BOUNTY}가 큽니다`,
  ),
  elderBuff: `장로 버프${gloss('elderBuff', '잠시 피해를 크게 높이는 효과')}가 있는 동안 {side_tag_는} 싸움을 원하고, {side_enemy_는} 피해야 합니다`,
  soulPoint:
    `{sides_count, plural, =1 {{sides_tag_는}} other {양 팀 모두}} ${SOUL}까지 드래곤 하나만 남았` +
    when(
      'seconds_given',
      '고, {seconds, plural, =0 {그 드래곤이 지금 나와 있습니다} other {다음 드래곤은 약 {seconds_span} 뒤에 나옵니다}}',
      '습니다',
    ),
  allLanesOpen: `모든 라인에 ${SUPER_MINIONS}이 밀려들고 있어 {side_tag_는} 웨이브와 함께 들어갈 수 있습니다`,
  lanesOpen: either(
    `{side_enemy_가} ${FOR_NOW}{lanes_position_list}의 ${SUPER_MINIONS}을 막아야 해서 {side_tag_는} 다른 곳을 노릴 수 있습니다`,
    `${FOR_NOW}{lanes_position_list}에 ${SUPER_MINIONS}이 밀려듭니다. {side_tag_가} 수비를 어떻게 흔들지 지켜봐야 합니다`,
  ),
  spawnLater: either(
    `${DUE} 나옵니다. 양 팀이 다툴 만한 오브젝트입니다`,
    '다음 주요 오브젝트는 약 {seconds_span} 뒤에 나오는 {monster}입니다',
  ),
  spawnVision: `${DUE} 나오는 만큼, 아래쪽 강가 시야${gloss('vision', '맵에서 볼 수 있는 범위')}를 누가 먼저 잡는지 지켜봐야 합니다`,
  spawnShop: `${DUE} 나옵니다. 양 팀 모두 지금 정비하고 미리 움직일 타이밍입니다`,
  spawnRisk: `${DUE} 나오기 때문에, 지금 잘리면 그대로 내줄 수도 있습니다`,
  spawnPush: `${DUE} 나오는 만큼, 누가 라인을 밀고 먼저 움직이는지 지켜봐야 합니다`,
  junglers: either(
    `양 팀 정글러${gloss('jungler', '라인 사이를 돌아다니는 선수')}인 {player_onChampion_pro_와} {rival_onChampion_pro_가} 어디로 갱을 갈지 지켜봐야 합니다`,
    `다음 변수는 {player_onChampion_pro_와} {rival_onChampion_pro_가} 맞붙는 정글${gloss('jungler', '라인 사이의 숲 지대')}에서 나올 것으로 보입니다`,
  ),

  tally: `{what_counted_는} {side_tag_가} ${SCORE_BY} 앞섭니다`,
  tallyTied:
    '{count, plural, =0 {아직 양 팀 모두 {what, select, kills {킬이} other {가져간 {what_counted_가}}} 없습니다} other {{what_counted_는} {count_figure}{count_against} 동률입니다}}',
  timer:
    `{seconds, plural, =0 {{monster_가} ${either('나와 있습니다', '살아 있습니다', '등장해 있습니다')}} ` +
    `other {${either('{monster_는} 약 {seconds_span} 뒤에 나옵니다', '약 {seconds_span} 뒤 {monster_가} 생성됩니다', '{monster} 등장까지 약 {seconds_span} 남았습니다')}}}`,
  playerChampion: `{player_withTeam_pro_는} ${when('role_given', '{role_position} ')}{player_champion_를} 플레이합니다`,
  playerLine: '{player_introduced_pro_는} {level}레벨이고, {kills}킬 {deaths}데스 {assists}어시스트입니다',
  playerItems: '{player_introduced_pro_는} {items_commas} 등을 갖고 있습니다',
  playerDead: '{player_introduced_pro_는} 부활을 기다리고 있습니다',
  nobodyDead: '열 명 모두 살아 있습니다',
  firstBlood: when(
    'isTold',
    '{victim_name_pro_가} 내준 킬이 퍼스트 블러드였습니다',
    '{at_clock}에 {killer_withTeam_pro_가} {victim_name_pro_를} 잡고 퍼스트 블러드를 기록했습니다',
  ),
  event: `{at_clock} {deed}${when('detail_given', ', {detail}')}`,
  earlierPlay: '{at_clock}에 {summary}',

  justGained: '방금 {gains}',
  nthGained: '{side_tag}의 이번 경기 {nth_ordinal} {what, select, kill {킬} other {포탑 철거}}입니다',
  gainedEarlier: '스코어가 마지막으로 바뀐 것은 약 {seconds_span} 전으로, {gains}',
  gainedUnseen: '{at_clock}부터 {until_clock} 사이에 {gains}',
  goldDrift: '{side_tag_가} 약 {seconds_span} 동안 {side_enemy}보다 {gold_amount}골드가량 더 벌었습니다',
  leadWorth:
    `${AT_THIS_MINUTE} 기준으로는 {size, select, small {작은} solid {제법 큰} other {큰}} 격차{items, plural, =0 {입니다} other {로, 코어 아이템 약 {items_native}개 차이입니다}}. ` +
    '프로 경기에서 이만큼 앞선 팀은 열 번 중 {tenths, plural, =10 {아홉 번 넘게} other {{tenths_native}번 정도}} 이깁니다',
  stillOpen: `${AT_THIS_MINUTE} 기준 스코어로는 어느 쪽도 유리하지 않아, 교전이나 오브젝트 하나로 흐름이 기울 수 있습니다`,

  baronHit: `${when('wasStarted', '바론을 치던 {side_tag}의 ')}{victim_name}에게는 {side_enemy}의 어느 선수보다도 바론이 더 큰 피해를 입혔습니다`,
  turretHit: '{victim_name_pro_가} 받은 피해의 {percent}%는 포탑이 입혔습니다',
  killTaken: `{player_name_pro_가} ${MEANS}딜의 {percent}%를 넣었고, ${either('{killer_name_pro_는} 마무리만 했습니다', '막타는 {killer_name_pro_가} 쳤습니다')}`,
  killEarned: either(
    `{player_name_pro_가} ${MEANS}딜의 {percent}%를 넣었습니다`,
    `${MEANS}딜의 {percent}%가 {player_name}의 몫이었습니다`,
  ),
  topDamage: either(
    `잡힌 상대에게 넣은 딜은 {player_name_pro_가} ${MEANS}{percent}%로 가장 많았습니다`,
    `{side_enemy} 선수들을 쓰러뜨린 딜 중 ${MEANS}{percent}%가 {player_name}의 몫이었습니다`,
  ),

  leadByLane: when(
    'of_given',
    either(
      `{side_tag}의 약 {of_amount}골드 리드 중 {gold_amount}골드가량은 {post_position}에서 난 ${GAP_FROM}`,
      `{side_tag_가} 약 {of_amount}골드 앞서 있는데, 그중 {gold_amount}골드가량이 {post_position}에서 난 ${GAP_FROM}`,
    ),
    either(
      `{side_tag}의 리드는 전부 {post_position}에서 나왔습니다. 이곳만 약 {gold_amount}골드 ${GAP_FROM}`,
      `{side_tag}의 리드는 {post_position} 덕분입니다. 여기만 약 {gold_amount}골드 ${GAP_FROM}`,
    ),
  ),
  levelDespite: `킬은 {side_tag_가} ${SCORE_BY} 앞서지만, {side_enemy_가} {causes_를} 더 챙겨 골드는 비슷합니다`,
  farmLead: either(
    `{player_onChampion_pro_가} ${CS}에서 ${SCORE_BY} {rival_name}보다 앞서 있습니다`,
    `${CS}는 {player_introduced_pro_가} {ours}개, {rival_introduced_pro_가} {theirs}개입니다`,
    `{rival_introduced_pro_는} ${CS}에서 {theirs_figure}{ours_against_로} {player_name}에게 밀리고 있습니다`,
  ),
  levelLead: either(
    '{player_onChampion_pro_는} {ours}레벨, {rival_introduced_pro_는} {theirs}레벨입니다',
    '{player_introduced_pro_가} {ours}레벨로, {theirs}레벨인 {rival_name}보다 앞서 있습니다',
    `레벨은 {player_introduced_pro_가} ${SCORE_BY} {rival_name}보다 높습니다`,
  ),
  platesTaken: `{side_tag_가} {post_position}에서 포탑 방패${gloss('plate', '부수면 골드를 주는 포탑의 보호막')} {count_native}개를 뜯었습니다`,
  killShare: either(
    '{player_name_pro_는} {player_team}의 {value_share_whole} 관여했습니다',
    '{player_name_pro_가} {player_team}의 {value_share_whole} 힘을 보탰습니다',
  ),

  inPit: `${AS_OF} {side_tag} {count_native}명이 {monster} 둥지 안에 있습니다`,
  setUp: `${AS_OF} {side_tag} {count_native}명이 {monster} 주변에 있고, 견제하는 상대는 거의 없습니다`,
  faceOff:
    `${AS_OF} ${when('monster_given', '{monster} 근처', '{place}')}에서 ` +
    `${when('isEven', '양 팀이 {blue_native}명씩', '{side_tag} {blue_native}명과 {side_enemy} {red_native}명이')} 대치하고 있${endOr('apart')}`,
  grouped: `${AS_OF} {side_tag} {count_native}명이 {place}에 모여 있습니다`,
  splitting: `${AS_OF} {player_onChampion_pro_가} {place}에서 혼자 라인을 밀고 있습니다`,
  invading: `${AS_OF} {player_onChampion_pro_가} ${either('상대 진영인', '강을 건너')} {place}에 들어가 있습니다`,
  swapped: `${AS_OF} 바텀 라이너인 {player_introduced_pro_가} {place}에 있습니다`,
  lurking: `${AS_OF} {player_onChampion_pro_가} ${either('{rival_name_pro_를} 노릴 수 있는 거리에 있습니다', '{rival_name} 근처를 맴돌고 있습니다')}`,
  unspent: `${AS_OF} {player_introduced_pro_는} 약 {gold_amount}골드를 ${either('쓰지 않고 들고 있습니다', '아직 쓰지 않았습니다')}`,

  teamPlan:
    '{plan, select,' +
    ` engage {${either('{side_tag_는} {players_champion_로} 싸움을 여는 조합입니다', '{side_tag_는} {players_champion_가} 있어 원할 때 싸움을 열 수 있습니다')}}` +
    ` poke {${either('{side_tag_는} {players_champion_로} 멀리서 {side_enemy}의 체력부터 깎으려 합니다', '{side_tag_는} 싸우기 전에 {players_champion_로} 멀리서 {side_enemy_를} 괴롭힐 수 있습니다')}}` +
    ` pick {${either('{side_tag_는} {players_champion_로} 혼자 떨어진 상대를 끊을 수 있습니다', '{side_tag}의 {players_champion_list} 때문에 {side_enemy_는} 혼자 다니기 위험합니다')}}` +
    ` split {${either('{side_tag_는} 본대가 버티는 동안 {players_champion_list}에게 사이드를 맡길 수 있습니다', '{side_tag_는} {players_champion_를} 사이드로 보내 {side_enemy_를} 흔들 수 있습니다')}}` +
    ' other {{side_tag_는} {players_champion_로} 딜러를 지키는 조합입니다}}',
  lateDraft: '{side_tag_는} {players_champion_를} 뽑아 후반에 더 무게를 둔 만큼, 성장할 시간이 필요합니다',
  oddPick: '{player_onPick_는} {role_position}에서 보기 드문 픽입니다',
  rangeEdge: either(
    '{player_onPick_가} 사거리에서 앞서, {rival_onPick_는} 파밍하려면 앞으로 나와야 합니다',
    '{rival_onPick_는} 근접 챔피언이라 {player_onPick}에게 견제를 받으며 파밍해야 합니다',
  ),
  scalingEdge: '{rival_onPick_는} 초반을, {player_onPick_는} 후반을 보는 픽입니다',
  matchup: `{role_position}에서는 {player_onPick_와} {rival_onPick_가} ${either('맞붙습니다', '맞섭니다', '만납니다')}`,
  bans: '{side_tag_는} {champions_championName_를} 밴했습니다',

  recently: '약 {seconds_span} 전 {summary}',
  missed: `{at_clock}${when('isOne', '에', ' 이후')} {hauls_clauses}`,

  goalLesson:
    '{side_tag_는} 블루, {side_enemy_는} 레드 진영이며, 포탑을 뚫고 상대 본진의 넥서스를 파괴하는 것이 목표입니다',
  laneLesson:
    '양 팀 본진은 세 개의 라인으로 이어져 있습니다. 라인마다 포탑이 서 있고 미니언이 줄지어 나오며, 그 사이는 정글입니다',
  goldLesson: '골드는 미니언, 킬, 포탑으로 벌고, 챔피언을 강하게 만드는 아이템을 사는 데 씁니다',
  visionLesson:
    '각 팀은 아군과 와드 주변만 볼 수 있어, 크게 움직이기 전에 와드를 설치하고 상대 와드를 지웁니다',
  championLesson:
    '{player_onPick_는} {trait, select, engage {싸움을 여는 } poke {멀리서 상대 체력을 깎는 } pick {혼자 있는 상대를 끊는 } split {혼자 사이드 라인을 미는 } protect {아군을 지키는 } tank {피해를 받아 내는 } other {}}' +
    '{class, select, tank {튼튼한 탱커} fighter {근접 전사} assassin {날렵한 암살자} mage {마법사} marksman {원거리 딜러} other {지원형 챔피언}}입니다',

  duel: '{player_name_pro_는} {standing, select, level {{rival_name_pro_와} 골드가 비슷합니다} ahead {{rival_name}보다 약 {gold_amount}골드 앞서 있습니다} other {{rival_name}보다 약 {gold_amount}골드 뒤처져 있습니다}}',
  partInFight:
    '{at_clock}에 시작된 장면에서 {player_name_pro_는} ' +
    `{value_line_를} 기록했${when('percent_given', '고, 잡힌 상대가 받은 딜의 {percent}%를 넣었')}습니다`,
  noPartInFight: '{at_clock} 한타에서 {player_name_pro_는} 킬, 데스, 어시스트가 모두 없었습니다',
};

const phrases: Language['phrases'] = {
  place:
    '{area, select, base {{owner_tag} 본진} lane {{lane_position}} laneEnd {{owner_tag} 쪽 {lane_position}}' +
    ` underTurret {{lane_position} ${TURRET}${when('around', '', ' 아래')}} dragonPit {드래곤 둥지} baronPit {바론 둥지} river {{lane_half} 강가}` +
    ` other {{owner_tag}의 {lane_half} 정글${gloss('jungle', '라인 사이의 숲 지대')}}}${when('around', ' 부근')}`,
  monster:
    '{monster, select,' +
    ` baron {바론${gloss('baron', '잡으면 아군 병사가 강해지는 몬스터')}}` +
    ` elder {장로 드래곤${gloss('elder', '잡으면 잠시 피해가 크게 오르는 몬스터')}}` +
    ` herald {${HERALD}} grub {${GRUBS}}` +
    ` atakhan {아타칸${gloss('atakhan', '잡으면 팀 전체가 강해지는 몬스터')}}` +
    ` other {${when('element_given', '{element_element} ')}드래곤${when('soul', `의 ${SOUL}`, gloss('dragon', '팀에 영구 효과를 주는 몬스터'))}}}`,
  grubs: `${GRUBS} {count_native}마리`,
  monsters:
    '{monster, select, baron {바론} elder {장로 드래곤} herald {전령} grub {공허 유충} atakhan {아타칸} other {드래곤}} {count_native}마리',
  structure:
    `${when('owner_given', '{owner_tag}의 ')}{lane_position} ` +
    `{structure, select, inhibitor {${INHIBITOR}} other {{structure_tier} ${TURRET}}}`,
  nexusTurrets: `{count, plural, =1 {${when('isSecond', `남은 ${NEXUS_TURRET}`, `${NEXUS_TURRET} 하나`)}} other {${NEXUS_TURRET} {count_native}개}}`,
  nexusGuard: `{count, plural, =1 {마지막 } other {}}${NEXUS_TURRET}`,
  turrets: `${when('lane_given', '{lane_position} ')}${TURRET} {count_native}개`,
  inhibitors: `${when('lane_given', '{lane_position} ')}${INHIBITOR} {count_native}개`,
  inhibitorBehind: `그 뒤의 ${INHIBITOR}`,
  prize:
    '{what, select, soul {영혼} dragon {드래곤} grub {유충} elder {장로} herald {전령} baron {바론} atakhan {아타칸} kill {{count}킬}' +
    ' other {{what, select, nexusTurret {쌍둥이 포탑} inhibitor {억제기} other {포탑}}' +
    '{count, plural, =1 {{what, select, nexusTurret { 하나} other {}}} other { {count_native}개}}}}',
  haul: '{case, select, contrast {{side_tag_는} {spoils_를} 챙겼습니다} other {{side_tag_가} {spoils_를} {case, select, then {가져간 뒤} while {가져가는 사이} other {가져갔습니다}}}}',
  gains: `{side_tag_가} {prizes_를} ${when('answer_given', '가져갔고, {side_enemy_는} {answer_를} 챙겼습니다', '가져갔습니다')}`,
  star: `고, ${when('all', '{kills}킬 모두 {player_name_pro_가} 가져갔습니다', '{player_name_pro_가} {kills}킬을 올렸습니다')}`,
  blow: '{killer_name_pro_가} {victim_name_pro_를} 잡았습니다',
  item: when('name_given', '{value_itemName}', '아이템'),

  tradeSummary: '{first_고}, 그사이 {second}',
  haulsSummary: '{hauls_clauses}',
  deathSummary: '{victim_name_pro_가} {place}에서 쓰러졌습니다',
  evenSummary: '양 팀이 {place}에서 킬을 주고받았습니다',
  haulSummary: `{haul_taker} {deaths, plural, =0 {} other {{deaths_native}명을 잃으면서 }}{haul_taken} 가져갔${ANSWER}`,
  fightSummary: `{side_tag_가} {place} 교전에서 ${WON_BY} ${when('spoils_given', '이긴 뒤 {spoils_를} 가져갔', '이겼')}${ANSWER}`,
  killSummary: `{killer_name_pro_가} {place}에서 {victim_name_pro_를} ${when('solo', '상대로 솔로킬을 냈습니다', '잡았습니다')}`,
  killsSummary: `{side_tag_가} ${when('place_given', '{place}에서 ')}{victims_name_pro_를} ${when('spoils_given', '잡고 {spoils_를} 가져갔', '잡았')}${ANSWER}`,

  butSoul: `지만, 드래곤 ${SOUL}은 {side_tag_가} 갖고 있습니다`,
  butDragons: `지만, 드래곤은 {side_tag_가} ${SCORE_BY} 우위입니다`,
  butKills: `지만, 킬은 {side_tag_가} ${SCORE_BY} 더 많습니다`,
  andTurrets: `고, ${TURRET}도 ${SCORE_BY} 우위입니다`,
  andKills: `고, 킬도 ${SCORE_BY} 우위입니다`,
  laneGap: '고, {player_name_pro_가} {rival_name}보다 {gold_amount}골드가량 더 벌었습니다',

  // The timeline's entries are written as a log, with no verb ending.
  killDeed: when('player_given', '{player_logged}, {victim_name} 처치', '{victim_logged} 사망'),
  killDetail: `{place}${when('credited', when('helpers_given', ' · 어시스트 {helpers_name_commas}'), ' · 킬 획득자 없음')}`,
  buildingDeed: `${DOER}, {side_enemy}의 {structure, select, nexus {} other {{lane_position} }}{structure_building} 파괴`,
  monsterDeed: `${DOER}, {monster} 처치`,
  monsterLeaves: '{monster}, 처치되지 않고 사라짐',
  wardDeed: `${when('player_given', '{player_logged}, ')}{ward, select, stealth {와드} control {제어 와드} farsight {망원형 와드} other {와드 또는 덫}} ${when('cleared', '제거', '설치')}`,
  itemDeed:
    `${when('player_given', '{player_logged}, ')}{item} ` +
    `{act, select, buy {${when('player_given', '구매', '지급')}} sell {판매} use {${when('player_given', '사용 또는 업그레이드', '소모')}} undoSale {판매 취소} other {구매 취소}}`,
  skillDeed: when(
    'player_given',
    `{player_logged}, {slot, plural, =1 {Q} =2 {W} =3 {E} =4 {궁극기} other {스킬}} ${when('evolves', '진화', '레벨 업')}`,
    '스킬 레벨 업',
  ),
  levelDeed: `${when('player_given', '{player_logged}, ')}{level}레벨 달성`,
  featDeed: `${when('player_given', '{player_logged}, ')}{feat, select, firstBlood {퍼스트 블러드} multi {멀티킬} other {에이스}} 기록`,
  formDeed: `${when('player_given', '{player_logged},', '챔피언')} 형태 변환`,
  plateDeed: '{side_tag}, {lane_position} 포탑 방패 파괴',
  soulDeed: when(
    'side_given',
    `{side_tag}, ${when('element_given', '{element_element} ')}드래곤의 영혼 획득`,
    when('element_given', '이번 경기의 영혼은 {element_element}', '드래곤 영혼 공개'),
  ),
  gameDeed:
    '{what, select, feats {무력 행사 진행 상황 변동} bountiesStart {목표물 현상금 곧 시작} bountiesEnd {목표물 현상금 종료}' +
    ' pause {경기 일시 중지} begin {경기 시작} resume {경기 재개} other {경기 종료}}',

  // Only `levelDespite` has causes that are differences, and it says 더 itself.
  countCause:
    '{what, select, kill {맞상대의 {count}데스} minion {CS {count}개} plate {포탑 방패 {count_native}개} other {포탑 {count_native}개}}',
  farmCause: '{ours_figure}{theirs_against}의 CS 차이',
  straggler: `고, ${when('hasTeleport', '순간이동을 든 ')}{player_introduced_pro_는} {place}에 있습니다`,
};

const forms: Language['forms'] = {
  sentence: '{value_ownGround}.',

  withTeam: '{value_team}의 {value_name}',
  logged: '{value_team} {value_name}',
  introduced: '{audience, select, newcomer {{value_withTeam}} other {{value_name}}}',
  onPick: `${when('value_namesake', '', '{value_name}의 ')}{value_champion}`,
  onChampion: `{audience, select, newcomer {{value_withTeam}} other {${when('value_namesake', '{value_name}', '{value_onPick}')}}}`,
  together: '{attackers_name_pro_가} {place}에서 힘을 합쳐 {victim_name_pro_를} 잡았습니다',
  line: `{kills}킬 ${when('died', '1', '0')}데스 {assists}어시스트`,
  share: '{of}킬 중 {count}킬에',
  taker: '{side_tag_가}',
  taken: '{spoils_를}',

  // Before a counter such as 명 or 개, from which a word stands apart and a figure does not.
  native:
    '{value, plural, =1 {한 } =2 {두 } =3 {세 } =4 {네 } =5 {다섯 } =6 {여섯 } =7 {일곱 } =8 {여덟 } =9 {아홉 } =10 {열 } =11 {열한 } =12 {열두 } other {#}}',
  ordinal: '{value, plural, =1 {첫 } other {{value_native}}}번째',
  amount: '{value, number}',
  span: '{value, plural, =90 {1분 30초} =150 {2분 30초} =210 {3분 30초} other {{value_minutes, plural, =0 {{value}초} other {#분}}}}',
  figure: '{value}',
  against: ' 대 {value}',
  clock: '{value_digits}',

  counted: '{value, select, kills {킬} turrets {포탑} inhibitors {억제기} dragons {드래곤} other {바론}}',
  position: '{value, select, top {탑} jungle {정글} mid {미드} support {서포터} other {바텀}}',
  half: '{value, select, top {위쪽} mid {가운데} other {아래쪽}}',
  tier: '{value, select, outer {1차} inner {2차} base {억제기} other {쌍둥이}}',
  building: '{value, select, inhibitor {억제기} other {{value_tier} 포탑}}',
  element:
    '{value, select, Infernal {화염} Ocean {바다} Mountain {대지} Cloud {바람} Hextech {마법공학} other {화학공학}}',
};

// A voice would take the 대 of a score for a counter, and say 일곱 대 for 칠 대.
const spoken: Language['spoken'] = {
  amount: '{value_sino}',
  figure: '{value_sino}',
  against: ' 대 {value_sino}',
  clock:
    '{value_clockMinutes, plural, =0 {{value_clockSeconds}초} other {#분{value_clockSeconds, plural, =0 {} other { #초}}}}',
};

const glossary: Language['glossary'] = [
  ['쌍둥이 포탑', '넥서스를 지키는 두 포탑으로, 마지막 방어선입니다'],
  ['억제기 포탑', '본진 입구에서 억제기를 지키는 포탑입니다'],
  ['포탑 방패', '포탑을 감싼 방어막으로, 부술 때마다 골드를 줍니다'],
  ['넥서스', '본진의 핵심 건물입니다. 파괴하면 경기에서 이깁니다'],
  ['바론 버프', '주변 미니언을 크게 강화합니다. 몇 분이 지나거나 죽으면 사라집니다'],
  ['바론', '위쪽 강가의 거대 몬스터입니다. 잡은 팀은 미니언을 강화하는 버프를 얻습니다'],
  ['장로(?: 드래곤| 버프)?', '후반에 나오는 드래곤으로, 잠시 전투력을 크게 높여 줍니다'],
  ['(?:드래곤의? )?영혼(?!의)', '드래곤 네 마리를 먼저 잡은 팀이 얻는 영구 효과입니다'],
  ['드래곤', '아래쪽 강가의 몬스터입니다. 잡을 때마다 팀에 영구 효과를 줍니다'],
  ['전령', '위쪽 강가의 몬스터로, 잡은 팀의 포탑 철거를 돕습니다'],
  ['(?:공허 )?유충', '위쪽 강가의 작은 몬스터로, 잡은 팀의 포탑 철거를 돕습니다'],
  ['아타칸', '잡은 팀 전체를 강하게 만드는 몬스터입니다'],
  ['억제기', '본진의 건물입니다. 파괴된 동안 그 라인에 상대의 슈퍼 미니언이 나옵니다'],
  ['슈퍼 미니언', '억제기가 파괴된 라인에 나오는 훨씬 강한 미니언입니다'],
  ['포탑', '라인을 지키는 방어 건물입니다'],
  ['갱(?!플|신)킹?', '라인을 기습하는 것으로, 주로 정글러가 합니다'],
  ['정글러', '라인 사이를 돌며 몬스터를 잡고 기습하는 선수입니다'],
  ['CS|파밍', '골드를 얻으려고 미니언과 몬스터를 잡는 것이 파밍, 잡은 수가 CS입니다'],
  ['와드|시야', '와드는 맵의 일부를 아군에게 보여 주는 숨은 감시 장치입니다'],
  ['현상금|제압(?: 골드)?', '연속 킬을 올린 선수를 잡으면 추가 골드를 받습니다'],
  ['궁극기', '챔피언의 가장 강한 스킬로, 6레벨에 처음 배웁니다'],
  ['순간이동', '몇 분에 한 번 맵의 먼 곳으로 이동하는 주문입니다'],
  ['점화', '상대를 불태우고 회복량을 줄이는 주문입니다'],
  ['퍼스트 블러드', '경기의 첫 킬입니다'],
  ['한타', '양 팀 선수 대부분이 맞붙는 큰 싸움입니다'],
  ['에이스', '상대 다섯 명을 모두 잡는 것입니다'],
  ['다이브', '상대 포탑의 공격을 감수하고 들어가 싸우는 것입니다'],
];

const ui: Ui = {
  'extension.description':
    'YouTube의 리그 오브 레전드 프로 경기 VOD, 어느 장면이든 스포일러 없이 해설합니다.',
  explain: '이 장면 해설',
  'player.refresh': 'Sidecaster가 업데이트되었습니다. 페이지를 새로고침하세요.',
  'failure.wait': '{time} 후에 다시 시도하세요.',
  'failure.missingModel.what': '아직 모델을 선택하지 않았습니다.',
  'failure.missingModel.next': '설정에서 모델을 선택하세요.',
  'failure.badAddress.what': '서버 주소가 없거나 올바르지 않습니다.',
  'failure.badAddress.next': '설정에서 localhost:8080 같은 주소를 입력하세요.',
  'failure.missingKey.what': '이 주소에 저장된 API 키가 없습니다.',
  'failure.missingKey.next': '설정에서 키를 붙여넣으세요.',
  'failure.missingPermission.what': 'Sidecaster는 이 제공업체에 접속할 권한이 없습니다.',
  'failure.missingPermission.next': '설정에서 "접근 허용"을 누르세요.',
  'failure.badKey.what': '제공업체가 API 키를 거부했습니다.',
  'failure.badKey.next': '키 전체를 다시 복사하거나 새로 발급받아 설정에 붙여넣으세요.',
  'failure.forbidden.what': '제공업체가 이 계정의 요청을 허용하지 않습니다.',
  'failure.forbidden.next': '계정의 권한과 지역을 확인하거나 다른 모델을 선택하세요.',
  'failure.originRefused.what': '서버가 브라우저 확장 프로그램의 요청을 거부합니다.',
  'failure.originRefused.next':
    '서버의 허용 출처에 확장 프로그램을 추가하세요. Ollama는 OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* 설정 후 다시 시작하세요.',
  'failure.quotaSpent.what': '이 제공업체의 할당량이나 크레딧을 모두 사용했습니다.',
  'failure.quotaSpent.next': '크레딧을 충전하거나, 할당량 갱신을 기다리거나, 다른 제공업체를 선택하세요.',
  'failure.rateLimited.what': '제공업체가 요청 빈도를 제한하고 있습니다.',
  'failure.rateLimited.next': '잠시 기다린 후 다시 시도하세요.',
  'failure.unknownModel.what': '제공업체에 없는 모델입니다.',
  'failure.unknownModel.next': '이름이 틀렸거나 지원이 끝났을 수 있습니다. 설정의 목록에서 선택하세요.',
  'failure.rejected.what': '모델이 요청을 거부했습니다.',
  'failure.rejected.next': '설정에서 다른 채팅 모델을 선택하세요.',
  'failure.providerDown.what': '제공업체에 과부하나 장애가 발생했습니다.',
  'failure.providerDown.next': '잠시 후 다시 시도하세요.',
  'failure.unreachable.what': '제공업체에 연결할 수 없습니다.',
  'failure.unreachable.next': '인터넷 연결을 확인하고 다시 시도하세요.',
  'failure.serverUnreachable.what': '서버 주소에서 응답이 없습니다.',
  'failure.serverUnreachable.next':
    '서버가 해당 포트에서 실행 중인지, CORS를 허용하는지, 브라우저가 로컬 네트워크 접근을 허용하는지 확인하세요.',
  'failure.redirected.what': '다른 곳으로 리디렉션되는 주소입니다. Sidecaster는 리디렉션을 따르지 않습니다.',
  'failure.redirected.next': '설정에서 서버의 최종 주소를 입력하세요. https로 시작할 수도 있습니다.',
  'failure.notAnApi.what': '이 주소에서 응답은 왔지만 모델 API가 아닙니다.',
  'failure.notAnApi.next': '설정에서 주소를 확인하세요. 보통 /v1로 끝납니다.',
  'failure.stalled.what': '모델의 응답이 멈췄습니다.',
  'failure.stalled.next': '다시 시도하거나 더 빠른 모델을 선택하세요.',
  'failure.interrupted.what': '답변이 도중에 끊겼습니다.',
  'failure.interrupted.next': '다시 시도하세요. 문제가 계속되면 다른 모델을 선택하세요.',
  'failure.emptyAnswer.what': '모델이 아무 답도 하지 않았습니다.',
  'failure.emptyAnswer.next': '추론에 한도를 모두 썼을 수 있습니다. 다시 시도하거나 다른 모델을 선택하세요.',
  'failure.refusal.what': '모델이 답변을 거절했습니다.',
  'failure.refusal.next': '다른 장면이나 다른 모델로 시도하세요.',
  'failure.noWebGpu.what': '이 브라우저에서는 대부분의 기기 내 모델에 필요한 WebGPU를 쓸 수 없습니다.',
  'failure.noWebGpu.next': '그래픽 가속을 켜거나, CPU용 모델 또는 Ollama 같은 제공업체를 선택하세요.',
  'failure.beyondBrowser.what': '이 브라우저는 모델에 필요한 기능을 모두 지원하지는 않습니다.',
  'failure.beyondBrowser.next': '설정에서 다른 모델을 선택하거나 최신 Chrome을 사용해 보세요.',
  'failure.downloadFailed.what': '모델을 다운로드하지 못했습니다.',
  'failure.downloadFailed.next': '인터넷 연결을 확인하고 다시 시도하세요.',
  'failure.storageFull.what': '이 모델을 저장할 디스크 공간이 부족합니다.',
  'failure.storageFull.next':
    '공간을 확보하거나, 설정에서 저장된 모델을 삭제하거나, 더 작은 모델을 선택하세요.',
  'failure.gpuLost.what': '그래픽 카드에서 모델이 중단되었습니다. 메모리 부족으로 보입니다.',
  'failure.gpuLost.next': '다시 시도해 모델을 불러오거나 더 작은 모델을 선택하세요.',
  'failure.outOfMemory.what': '이 모델을 실행할 메모리가 부족합니다.',
  'failure.outOfMemory.next': '다른 프로그램을 닫고 다시 시도하거나 더 작은 모델을 선택하세요.',
  'failure.localFailure.what': '기기 내 모델에 오류가 발생했습니다.',
  'failure.localFailure.next': '다시 시도해 모델을 불러오거나 다른 모델을 선택하세요.',
  'failure.unexpected.what': '모델에 문제가 발생했습니다.',
  'failure.unexpected.next': '다시 시도하세요. 문제가 계속되면 패널을 닫았다가 다시 여세요.',
  'model.narratorMeanwhile': '모델을 선택하기 전까지는 분석 없이 경기 내용만 표시됩니다.',
  'local.downloading': '{model} 다운로드 중',
  'local.loading': '{model} 불러오는 중',
  'local.keepPanelOpen': '사이드 패널을 닫으면 일시 중지됩니다.',
  'local.cancel': '취소',
  'local.smaller': '{model} 모델은 메모리를 덜 씁니다.',
  'popup.data.title': '경기와 기록',
  'popup.data.lookUps': '모르는 경기를 Leaguepedia에서 조회',
  'popup.data.lookUpsHint':
    '요청할 때 영상 ID, 경기 ID, 리그와 연도 또는 두 팀의 이름이 lol.fandom.com으로 전송됩니다.',
  'popup.data.stored': '저장된 경기',
  'popup.data.none':
    '아직 없습니다. 내려받거나 가져온 경기가 여기에 표시되며, 오프라인에서도 쓸 수 있습니다.',
  'popup.data.wiki': 'Leaguepedia',
  'popup.data.import': '내 파일',
  'popup.data.remove': '{name} 삭제',
  'popup.data.watched': '기록',
  'popup.data.noHistory': '카드가 있는 영상이 없습니다.',
  'popup.data.untitled': '영상 {id}',
  'popup.data.history': '최근 영상 {videos}개의 카드를 영상당 {cards}장까지 보관합니다.',
  'popup.data.clear': '기록 지우기',
  'popup.data.confirm': '모든 카드 삭제',
  'popup.data.confirmOne': '삭제',
  'popup.data.failed': '브라우저 저장소를 사용할 수 없습니다.',
  'popup.openPanel': '패널 열기',
  'popup.noPanel': '사이드 패널이 열리지 않았습니다. 브라우저의 사이드 패널 메뉴를 이용하세요.',
  'popup.unsaved':
    '변경 사항을 저장하지 못했습니다. 디스크가 가득 찼거나, 더 최신 버전의 Sidecaster가 저장한 설정일 수 있습니다.',
  'popup.engine.legend': '해설 방식',
  'popup.engine.narrator': '기본 해설',
  'popup.engine.local': '내 기기',
  'popup.engine.remote': '제공업체',
  'popup.narrator.title': '즉시, 외부 전송 없이, 무료로',
  'popup.narrator.about':
    '키나 다운로드 없이 경기 기록으로 해설합니다. 여기에 모델의 분석을 더할 수 있습니다.',
  'popup.local.checking': '이 컴퓨터 확인 중…',
  'popup.local.noStorage':
    '브라우저가 모델 저장을 허용하지 않습니다. 디스크 공간을 확보하거나 사이트 데이터를 허용하세요.',
  'popup.local.gpu.f16': 'WebGPU, 16비트',
  'popup.local.gpu.f32': 'WebGPU, 32비트만',
  'popup.local.gpu.software': '그래픽 카드 없음',
  'popup.local.gpu.none': 'WebGPU 없음',
  'popup.local.free': '여유 {size}',
  'popup.local.choose': '외부 전송 없이 무료입니다. Hugging Face에서 한 번 받으면 오프라인에서도 작동합니다.',
  'popup.local.recommended': '적합 예상',
  'popup.local.download': '다운로드 약 {size}',
  'popup.local.stored': '{size} 저장됨',
  'popup.local.partial': '{whole} 중 {size} 저장됨',
  'popup.local.memory': '메모리 {size}',
  'popup.local.sees': '화면 인식',
  'popup.local.textOnly': '텍스트 전용',
  'popup.local.small.gpu': '소형 모델입니다. 테스트에서 이 크기의 모델은 카드 품질을 떨어뜨렸습니다.',
  'popup.local.small.cpu': '소형 모델이고 CPU에서는 느립니다. 쓰지 않는 편이 카드 품질이 낫습니다.',
  'popup.local.noWebGpu': 'WebGPU가 필요합니다.',
  'popup.local.beyondBrowser': '이 브라우저에서는 실행할 수 없습니다. 최신 Chrome에서는 될 수도 있습니다.',
  'popup.local.short': '디스크 공간이 {size} 더 필요합니다.',
  'popup.local.action.download': '다운로드',
  'popup.local.action.resume': '이어받기',
  'popup.local.action.use': '사용',
  'popup.local.inUse': '사용 중',
  'popup.local.delete': '{model} 삭제',
  'popup.local.more': '모델 {count}개 더 보기',
  'popup.local.test.run': '이 모델 테스트',
  'popup.local.test.running': '모델을 불러와 정해진 장면 하나를 해설하는 중입니다. 이 창을 열어 두세요.',
  'popup.local.test.load': '로딩',
  'popup.local.test.firstToken': '첫 단어',
  'popup.local.test.speed': '토큰/초',
  'popup.local.test.seconds': '{seconds}초',
  'popup.local.test.passed': '{written}문장 중 {passed}문장 검사 통과',
  'popup.provider.label': '서비스',
  'popup.provider.openai': 'OpenAI',
  'popup.provider.anthropic': 'Anthropic',
  'popup.provider.gemini': 'Google Gemini',
  'popup.provider.openrouter': 'OpenRouter',
  'popup.provider.ollama': 'Ollama',
  'popup.provider.lmstudio': 'LM Studio',
  'popup.provider.llamacpp': 'llama.cpp',
  'popup.provider.custom': '기타 서버',
  'popup.address.label': '주소',
  'popup.address.hint': 'OpenAI 호환 서버의 주소를 입력하세요. 예: localhost:8000, api.example.com/v1',
  'popup.access.needed': 'Sidecaster가 {host}에 접속하려면 권한이 필요합니다.',
  'popup.access.allow': '접근 허용',
  'popup.key.label': 'API 키',
  'popup.key.get': '키 발급',
  'popup.key.remove': '삭제',
  'popup.key.old': '{address}의 키가 아직 저장되어 있습니다.',
  'popup.key.saved': '저장됨. 바꾸려면 새 키 붙여넣기',
  'popup.key.required': '키를 붙여넣으세요',
  'popup.key.optional': '서버가 요구할 때만 입력',
  'popup.key.sentTo': '키와 화면은 {host}에만 전송됩니다.',
  'popup.key.unencrypted': '키와 화면이 암호화되지 않은 채 {host}에 전송됩니다.',
  'popup.model.label': '모델',
  'popup.model.name': '모델 이름 입력',
  'popup.model.loading': '목록 가져오는 중…',
  'popup.model.choose': '모델 선택',
  'popup.model.type': '직접 입력',
  'popup.model.pick': '목록에서 선택',
  'popup.model.reload': '목록 새로고침',
  'popup.model.sees': '화면 인식',
  'popup.model.textOnly': '텍스트 전용',
  'popup.test.run': '연결 테스트',
  'popup.test.stop': '테스트 중지',
  'popup.test.sees': '연결되었습니다. 화면도 함께 보냅니다.',
  'popup.test.textOnly': '연결되었습니다. 텍스트만 읽는 모델입니다.',
  'popup.level.legend': '해설 대상',
  'popup.level.fan': '팬',
  'popup.level.newcomer': '입문자',
  'popup.language.label': '언어',
  'popup.language.hint': '인터페이스, 해설, 모델의 분석에 적용됩니다.',
  'popup.language.takeOnly': '모델의 분석만 이 언어로 제공됩니다. 해설과 인터페이스는 영어로 표시됩니다.',
  'popup.aloud.title': '음성',
  'popup.aloud.newCards': '새 카드를 소리 내어 읽기',
  'popup.aloud.pause': '해설 중 일시 정지',
  'popup.aloud.speed': '속도',
  'popup.aloud.try': '미리 듣기',
  'popup.aloud.sample': '카드를 이런 목소리로 읽어 드립니다.',
  'popup.aloud.localVoice': '음성: {voice}. 이 기기에서 처리됩니다.',
  'popup.aloud.onlineVoice': '음성: {voice}. 온라인 음성이므로 읽는 내용이 제작사로 전송됩니다.',
  'popup.shortcut.none': '단축키 없음',
  'popup.shortcut.change': '변경',
  'popup.shortcut.changeInFull': '단축키 변경',
  'panel.versus': 'vs',
  'panel.side.blue': '블루 진영',
  'panel.side.red': '레드 진영',
  'panel.settings': '설정',
  'panel.follow': '자동 해설',
  'panel.followHint': '상황이 끝날 때마다 카드 추가',
  'panel.aloud.switch': '음성',
  'panel.aloud.read': '소리 내어 읽기',
  'panel.aloud.stop': '읽기 중지',
  'panel.aloud.noVoice':
    '{language} 음성이 설치되어 있지 않습니다. 시스템 음성 설정에서 추가한 뒤 브라우저를 다시 시작하세요.',
  'panel.aloud.failed': '브라우저가 음성을 재생하지 못했습니다. 다시 시도하세요.',
  'panel.stop': '중지',
  'panel.retry': '재시도',
  'panel.askModel': '모델 분석',
  'panel.followHeld':
    '자동 해설이 입력한 시간부터 이어서 계산하고 있습니다. 경기가 중단됐을 수 있으니 화면과 비교해 보세요.',
  'panel.gameNumber': '{number}세트',
  'panel.unsaved.failed': '저장하지 못해 패널을 닫으면 사라집니다. 디스크가 가득 찼는지 확인하세요.',
  'panel.unsaved.newer':
    '더 최신 버전의 Sidecaster가 저장한 영상입니다. 그 내용은 그대로 두므로, 지금 추가하는 내용은 패널을 닫으면 사라집니다.',
  'panel.drop.here': '이 영상에 쓸 Riot 경기 파일과 타임라인을 여기에 놓으세요',
  'panel.drop.noVideo': '경기 영상을 먼저 연 다음 파일을 여기에 놓으세요',
  'panel.sync.read': '인식',
  'panel.sync.estimated': '추정',
  'panel.sync.typed': '입력',
  'panel.sync.replay': '리플레이',
  'panel.sync.draft': '경기 전',
  'panel.sync.none': '시계 없음',
  'panel.sync.advert': '광고',
  'panel.clock.correct': '경기 시간 수정',
  'panel.clock.ask': '화면에 보이는 경기 시간',
  'panel.clock.askForStrip': '이 화면의 경기 시간',
  'panel.clock.strip': '경기 시간이 표시되는 캡처 화면의 윗부분',
  'panel.clock.set': '시간 설정',
  'panel.clock.confirm': '예, {clock} 맞음',
  'panel.clock.deny': '직접 입력',
  'panel.clock.empty': '경기 시간을 12:34처럼 입력하세요.',
  'panel.clock.ambiguous': '두 가지 시간으로 읽힐 수 있습니다. 12:05처럼 분과 두 자리 초를 입력하세요.',
  'panel.clock.outOfRange': '있을 수 없는 경기 시간입니다. 초는 00부터 59까지이고, 경기는 100분 미만입니다.',
  'panel.clock.unreadable': '시간 형식이 아닙니다. 12:34처럼 입력하세요.',
  'panel.empty.featured': '추천 경기 보기',
  'panel.empty.ready.what': '준비되었습니다',
  'panel.empty.ready.next': '경기 중 언제든 "이 장면 해설"을 누르세요. 이후의 내용은 알려 드리지 않습니다.',
  'panel.empty.noVideo.what': '영상이 없습니다',
  'panel.empty.noVideo.next': '리그 오브 레전드 프로 경기 VOD를 열고 "이 장면 해설"을 누르세요.',
  'panel.empty.unreachable.what': 'YouTube에서 프로 경기를 여세요',
  'panel.empty.unreachable.next':
    'Sidecaster는 리그 오브 레전드 프로 경기 VOD를 해설합니다. 이 탭에 이미 열려 있다면 페이지를 새로고침하세요.',
  'panel.empty.unknown.what': '프로 경기인가요?',
  'panel.empty.unknown.next':
    '"이 장면 해설"을 누르면 Sidecaster가 경기를 찾아봅니다. 그 전에는 아무것도 조회하지 않습니다.',
  'panel.empty.broken.what': '이 경기의 데이터를 읽지 못했습니다',
  'panel.empty.broken.next': '패널을 닫고 다시 시도하세요. 그래도 안 되면 Sidecaster를 다시 설치하세요.',
  'panel.notice.reading.what': '경기 시간을 읽는 중',
  'panel.notice.reading.next': '몇 프레임만 더 보면 됩니다.',
  'panel.notice.loading.what': '영상을 불러오는 중입니다',
  'panel.notice.loading.next': '화면이 나오면 다시 요청하세요.',
  'panel.notice.unconfirmed.what': '이 경기 시간이 맞나요?',
  'panel.notice.unconfirmed.next':
    '입력한 시간부터 이어서 계산한 값입니다. 그사이 경기 중단이나 편집이 있었다면 시간이 어긋나 카드가 스포일러가 될 수 있습니다.',
  'panel.notice.advert.what': '광고가 재생 중입니다',
  'panel.notice.advert.next': '경기가 다시 나오면 요청하세요.',
  'panel.notice.draft.what': '경기가 아직 시작되지 않았습니다',
  'panel.notice.draft.next': '밴픽 중이거나 쉬는 시간입니다. 경기 시간이 흐르기 시작하면 다시 요청하세요.',
  'panel.notice.over.what': '이미 경기가 끝난 시점입니다',
  'panel.notice.over.next':
    '앞선 장면으로 돌아가 다시 요청하세요. 아직 경기 중이라면 위의 시간을 눌러 수정하세요.',
  'panel.notice.unrecorded.what': '경기 데이터가 이 장면 전에 끊깁니다',
  'panel.notice.unrecorded.next': '타임라인이 잘려 있어 경기 앞부분만 해설할 수 있습니다.',
  'panel.notice.broken.what': '이 장면을 해설하지 못했습니다',
  'panel.notice.broken.next': '다시 요청하세요. 문제가 계속되면 패널을 닫았다가 다시 여세요.',
  'panel.notice.guess':
    'Leaguepedia의 시작 링크로 보면 약 {clock}입니다. 경기 중단이 있었다면 실제보다 늦은 시간이니 먼저 확인하세요.',
  'panel.notice.noFrame.what': '화면을 읽을 수 없습니다',
  'panel.notice.noFrame.next': '영상을 멈추고 경기 시간을 한 번 입력하세요. 이 영상에서는 계속 기억합니다.',
  'panel.notice.noClock.what': '화면에 경기 시간이 없습니다',
  'panel.notice.noClock.next':
    '밴픽, 리플레이 또는 경기 후 화면일 수 있습니다. 경기 중에 다시 요청하거나, 시간이 보이면 직접 입력하세요.',
  'panel.notice.lowQuality.what': '경기 시간이 너무 작아 읽을 수 없습니다',
  'panel.notice.lowQuality.next': '화질을 720p 이상으로 높여 다시 요청하거나 시간을 직접 입력하세요.',
  'panel.notice.unclear.what': '이 화면에서는 경기 시간이 흐릿합니다',
  'panel.notice.unclear.next': '영상을 잠시 재생한 뒤 다시 요청하거나 시간을 직접 입력하세요.',
  'panel.notice.break.what': '경기 시간이 화면에서 사라졌습니다',
  'panel.notice.break.next':
    '경기 중단이나 쉬는 시간으로 보입니다. 경기가 재개되면 다시 요청하거나 시간을 직접 입력하세요.',
  'panel.kind.pick': '끊기',
  'panel.kind.gank': '갱',
  'panel.kind.skirmish': '교전',
  'panel.kind.teamfight': '한타',
  'panel.kind.ace': '에이스',
  'panel.kind.objective': '오브젝트',
  'panel.kind.siege': '공성',
  'panel.kind.trade': '교환',
  'panel.kind.lull': '소강상태',
  'panel.kind.gap': '기록 없음',
  'panel.card.underWay': '진행 중',
  'panel.card.frame': '캡처한 화면',
  'panel.card.bounded':
    '경기 시간이 가려져 있습니다. 스코어보드상 적어도 여기까지는 진행됐으며, 직전 상황은 빠져 있을 수 있습니다.',
  'panel.card.noFrame': '화면 없이 경기 데이터만으로 작성했습니다.',
  'panel.card.replay.shown': '리플레이입니다. 다시 나오는 장면을 해설합니다.',
  'panel.card.replay.presumed': '경기 시간이 가려져 있어 리플레이로 보입니다. 직전의 주요 장면을 해설합니다.',
  'panel.screen.label': '화면 기준',
  'panel.screen.source': '경기 데이터 없이 스코어보드에서 읽음',
  'panel.screen.replay': '리플레이로 보입니다. 카드는 그 직전의 실시간 상황입니다.',
  'panel.screen.gold': '골드: {figures}',
  'panel.screen.turrets': '포탑: {figures}',
  'panel.screen.note':
    '패널을 연 채 시청하면 차트가 채워집니다. 승률은 화면의 골드, 킬, 포탑을 과거 프로 경기에 비추어 추정합니다.',
  'panel.by.record': '경기 기록 기준',
  'panel.by.take': '모델의 분석',
  'panel.by.checked': '스포일러와 이 경기 관련 내용은 검사함. 게임 지식은 검증하지 않음',
  'panel.by.checkedInEnglish':
    '영어 원문의 스포일러와 이 경기 관련 내용은 검사함. 번역과 게임 지식은 검증하지 않음',
  'panel.by.retelling': '검사가 덜 엄격한 이전 버전에서 작성됨',
  'panel.by.sawFrame': '화면 참고',
  'panel.by.noFrame': '화면 없이 작성',
  'panel.by.writing': '{model} 작성 중…',
  'panel.by.loading': '{model} 불러오는 중, {percent}%',
  'panel.by.stopped': '{model} 모델이 작성을 마치지 못했습니다.',
  'panel.by.nothingAdded': '{model} 모델이 덧붙일 확실한 내용이 없었습니다.',
  'panel.by.withheld': '확인할 수 없는 문장 {count}개를 제외했습니다.',
  'panel.ask.noSpoilers':
    'Sidecaster는 경기의 이후 전개나 결과를 말하지 않습니다. 이 장면에 대해 질문하세요.',
  'panel.ask.label': '이 장면에 대해 질문',
  'panel.ask.send': '질문',
  'panel.ask.length': '{count}/{most}자',
  'panel.ask.tooLong': '{count}자 초과했습니다. 질문은 {most}자까지 쓸 수 있습니다.',
  'panel.copy.card': 'Markdown으로 복사',
  'panel.copy.all': '이 카드들을 Markdown으로 복사',
  'panel.copy.done': '복사됨',
  'panel.copy.failed': '복사 실패',
  'panel.copy.cut': '이 영상에 없음',
  'panel.evidence.title': '근거',
  'panel.evidence.seek': '이 장면 직전부터 보기',
  'panel.evidence.seeking': '영상에서 해당 장면을 찾는 중…',
  'panel.evidence.cut': '편집되어 이 영상에는 없는 장면입니다.',
  'panel.evidence.unsure': '그 지점의 경기 시간을 읽지 못해 정확한 장면이 아닐 수 있습니다.',
  'panel.evidence.gone': '재생 위치를 옮기지 못했습니다. 영상이 다시 나오면 시도하세요.',
  'panel.evidence.map': '이 장면과 남은 포탑을 표시한 지도',
  'panel.further.more': '더 보기',
  'panel.further.catchUp': '지난 상황',
  'panel.further.nothing': '이 장면에 대해 더 전할 내용이 없습니다.',
  'panel.damage.title': '잡힌 {team} 선수가 받은 피해',
  'panel.damage.turret': '포탑',
  'panel.damage.baron': '바론',
  'panel.damage.other': '기타',
  'panel.study.title': '라인별 비교',
  'panel.study.lane': '라인',
  'panel.study.gold': '골드 격차',
  'panel.study.farm': 'CS',
  'panel.study.post.top': '탑',
  'panel.study.post.jungle': '정글',
  'panel.study.post.mid': '미드',
  'panel.study.post.bottom': '바텀',
  'panel.study.note': '골드와 CS는 가장 최근의 1분 단위 기록입니다.',
  'panel.study.follow': '주목할 선수',
  'panel.study.nobody': '없음',
  'panel.champion.class.tank': '탱커',
  'panel.champion.class.fighter': '전사',
  'panel.champion.class.assassin': '암살자',
  'panel.champion.class.mage': '마법사',
  'panel.champion.class.marksman': '원거리 딜러',
  'panel.champion.class.support': '서포터',
  'panel.champion.range.melee': '근접',
  'panel.champion.range.ranged': '원거리',
  'panel.champion.trait.engage': '싸움을 엽니다.',
  'panel.champion.trait.poke': '멀리서 체력을 깎습니다.',
  'panel.champion.trait.pick': '혼자 있는 상대를 끊습니다.',
  'panel.champion.trait.split': '사이드 라인을 밉니다.',
  'panel.champion.trait.protect': '아군을 지킵니다.',
  'panel.champion.trait.tank': '피해를 받아 냅니다.',
  'panel.champion.ultimate': '궁극기: {name}',
  'panel.timer.up': '등장',
  'panel.timer.baronBuff': '바론 버프',
  'panel.timer.baron': '바론',
  'panel.timer.dragon': '드래곤',
  'panel.timer.elder': '장로 드래곤',
  'panel.timer.herald': '전령',
  'panel.timer.grub': '공허 유충',
  'panel.timer.atakhan': '아타칸',
  'panel.state.goldLead': '골드 격차',
  'panel.state.winChance': '예상 승률',
  'panel.state.swing': '예상 승률',
  'panel.state.even': '대등',
  'panel.state.unknown': '알 수 없음',
  'panel.state.atLeast': '≥{figure}',
  'panel.state.thousands': '{thousands, number, ::.0}K',
  'panel.state.gapNote':
    '경기 데이터의 {clock} 부분이 빠져 있습니다. 킬과 오브젝트가 실제보다 적을 수 있고, 아이템, 지도, 승률도 다를 수 있습니다.',
  'panel.state.goldGapNote': '{clock} 이후 경기 데이터에 골드 수치가 없어 골드, 레벨, 승률을 알 수 없습니다.',
  'panel.state.gold': '≈{gold} 골드',
  'panel.state.turrets': '포탑 {count}',
  'panel.state.dragons': '드래곤 {count}',
  'panel.state.barons': '바론 {count}',
  'panel.state.level': 'Lv {level}',
  'panel.state.dead': '사망',
  'panel.state.kda': '킬 / 데스 / 어시스트',
  'panel.state.note':
    '골드는 Riot의 1분 단위 기록 사이를 추정한 값입니다. 승률은 지금까지의 경기 내용을 과거 프로 경기에 비추어 추정합니다. 경기 데이터와 아이콘의 권리는 Riot Games에 있습니다.',
  'panel.state.recordNote':
    '이 경기의 기록에는 아이템과 와드가 없고, 레벨은 최근 1분 단위 기록입니다. 골드와 승률은 지금까지의 경기 내용으로 추정한 값입니다. 경기 데이터와 아이콘의 권리는 Riot Games에 있습니다.',
  'panel.source.wrong': '다른 경기?',
  'panel.source.find': '경기 데이터 찾기',
  'panel.source.refuted': '경기 기록이 이 화면의 스코어보드와 맞지 않아 사용하지 않습니다.',
  'panel.source.wiki': '경기 출처:',
  'panel.source.licence': '(CC BY-SA 3.0)',
  'panel.source.import': '내 파일에서 가져옴',
  'panel.source.bundle': '내장 경기 데이터',
  'panel.source.complete': '아이템·와드 받기',
  'panel.source.fetching': '아이템·와드 받는 중…',
  'panel.source.failed': '지금은 Leaguepedia에서 이 경기의 아이템과 와드를 받을 수 없습니다.',
  'panel.source.flawed': '이 경기의 Riot 파일에 오류가 있어 일부 내용이 빠져 있을 수 있습니다.',
  'panel.finder.reason.unknown': '어느 경기인가요?',
  'panel.finder.reason.notPro': 'LoL 프로 경기가 아닌 것 같습니다',
  'panel.finder.reason.unsure': '이 부분은 어느 경기인가요?',
  'panel.finder.reason.refuted': '이 경기의 기록이 아닙니다',
  'panel.finder.reason.wrong': '맞는 경기를 선택하세요',
  'panel.finder.reason.fetching': '경기를 가져오는 중',
  'panel.finder.reason.noData': '이 경기의 데이터가 없습니다',
  'panel.finder.about.unknown': '아직 등록되지 않은 영상입니다.',
  'panel.finder.about.notPro':
    '아무것도 조회하지 않았습니다. 프로 경기가 맞다면 검색하거나 내 파일을 사용하세요.',
  'panel.finder.about.unsure': '경기 시간이 건너뛰거나 다시 시작되어 다른 경기일 수 있습니다.',
  'panel.finder.about.refuted': '킬, 골드 또는 포탑 수가 스코어보드와 달라 사용하지 않습니다.',
  'panel.finder.about.wrong': '선택한 경기는 영상의 이 부분에 저장됩니다.',
  'panel.finder.about.fetching': '등록된 영상이지만 경기 데이터가 아직 이 컴퓨터에 없습니다.',
  'panel.finder.about.noData': '경기는 확인했지만 Leaguepedia에 Riot 경기 데이터가 없습니다.',
  'panel.finder.close': '취소',
  'panel.finder.hide': '숨기기',
  'panel.finder.more': '검색 또는 내 파일 사용',
  'panel.finder.busy.video': 'Leaguepedia에서 이 영상 조회 중…',
  'panel.finder.busy.search': 'Leaguepedia 검색 중…',
  'panel.finder.busy.game': '경기 데이터 가져오는 중…',
  'panel.finder.busy.files': '파일 읽는 중…',
  'panel.finder.consent.title': 'Leaguepedia에서 조회할까요?',
  'panel.finder.consent.what':
    'Sidecaster가 이 영상의 ID, 경기 ID, 리그와 연도 또는 두 팀의 이름을 Leaguepedia(lol.fandom.com, Fandom 운영)에 보내며, IP 주소도 함께 전달됩니다. 쿠키는 보내지 않으며, 이 컴퓨터에 전체 데이터가 없는 경기를 요청할 때만 전송합니다.',
  'panel.finder.consent.allow': '조회 허용',
  'panel.finder.consent.decline': '나중에',
  'panel.finder.consent.undo': '설정에서 끌 수 있습니다.',
  'panel.finder.problem.busy': 'Leaguepedia가 혼잡합니다',
  'panel.finder.problem.busyNext':
    '조회 빈도에 제한이 있습니다. 그동안 제시된 경기를 선택하거나, ID를 붙여넣거나, 내 파일을 사용할 수 있습니다.',
  'panel.finder.problem.unreachable': 'Leaguepedia에 연결할 수 없습니다',
  'panel.finder.problem.unreachableNext':
    '연결을 확인하세요. 저장된 경기와 내 파일은 오프라인에서도 쓸 수 있습니다.',
  'panel.finder.problem.failed': 'Leaguepedia에서 오류가 났습니다',
  'panel.finder.problem.failedNext': '나중에 다시 시도하거나 내 파일을 사용하세요.',
  'panel.finder.problem.blocked': 'Leaguepedia가 요청을 차단했습니다',
  'panel.finder.problem.blockedNext':
    '방화벽이 이 연결을 거부했습니다. VPN이나 공용 네트워크에서 생길 수 있는 문제입니다.',
  'panel.finder.problem.serverError': 'Leaguepedia에 장애가 있습니다',
  'panel.finder.problem.serverErrorNext': '서버 오류입니다. 대개 곧 해결됩니다.',
  'panel.finder.problem.notFound': 'Leaguepedia가 기존 주소에 없습니다',
  'panel.finder.problem.notFoundNext':
    '"찾을 수 없음" 응답을 받았습니다. 문제가 계속되면 Sidecaster 업데이트를 확인하세요.',
  'panel.finder.problem.timeout': 'Leaguepedia의 응답 시간이 초과되었습니다',
  'panel.finder.problem.timeoutNext': '서버가 과부하 상태이거나 연결이 느릴 수 있습니다.',
  'panel.finder.problem.damaged': 'Leaguepedia 페이지를 읽지 못했습니다',
  'panel.finder.problem.damagedNext':
    '페이지가 손상되었거나 도중에 끊겼습니다. 다시 시도하거나 내 파일을 사용하세요.',
  'panel.finder.problem.notUploaded': '이 경기의 데이터가 아직 Leaguepedia에 없습니다',
  'panel.finder.problem.notUploadedNext':
    '보통 경기 후 몇 시간 안에 등록됩니다. ID를 붙여넣었다면 맞는지 확인하세요.',
  'panel.finder.problem.otherTeams': 'Leaguepedia의 데이터가 다른 팀의 것입니다',
  'panel.finder.problem.otherTeamsNext':
    '일정에 다른 경기의 ID가 적혀 있어 사용하지 않습니다. 올바른 ID를 붙여넣거나 내 파일을 사용하세요.',
  'panel.finder.problem.noData': '해당 경기의 데이터를 찾지 못했습니다',
  'panel.finder.problem.noDataNext': '세트 번호나 ID를 확인하거나 내 파일을 사용하세요.',
  'panel.finder.problem.noTimeline': '타임라인이 없는 경기입니다',
  'panel.finder.problem.noTimelineNext':
    '크로노브레이크나 재경기가 있었다면 없을 때가 많습니다. 파일이 있다면 그 파일을 사용하세요.',
  'panel.finder.problem.input': '사용할 수 없는 데이터입니다',
  'panel.finder.input.unreadable': 'JSON 파일이 아니거나 압축을 풀 수 없습니다.',
  'panel.finder.input.notRiot': 'Riot 경기 파일도, Riot 타임라인도 아닙니다.',
  'panel.finder.input.several':
    '한 번에 한 경기만 넣으세요. 파일 하나, 또는 경기 파일과 타임라인이면 됩니다.',
  'panel.finder.input.mismatch': '경기 파일과 타임라인이 서로 다른 경기의 것입니다.',
  'panel.finder.input.tooLarge': '한 경기의 데이터로 보기에는 파일이 너무 큽니다.',
  'panel.finder.input.otherMode': '소환사의 협곡 기본 모드 경기만 읽을 수 있습니다.',
  'panel.finder.input.malformed': '일부가 없거나 올바르지 않습니다.',
  'panel.finder.problem.other': '문제가 발생했습니다',
  'panel.finder.problem.retry': '다시 시도',
  'panel.finder.problem.retryIn': '{time} 후 다시 시도',
  'panel.finder.offers.none': '두 팀의 경기를 찾지 못했습니다.',
  'panel.finder.offers.confirm': '예, {number}세트',
  'panel.finder.offers.same': '계속 같은 경기',
  'panel.finder.offers.anyway': '그래도 이 기록 사용',
  'panel.finder.offers.sameNumber': '계속 {number}세트',
  'panel.finder.offers.game': '{number}세트',
  'panel.finder.offers.number': '세트',
  'panel.finder.offers.otherNumber': '다른 세트',
  'panel.finder.offers.uniform': '실제 치른 세트 수와 관계없이 항상 다섯 세트를 표시합니다.',
  'panel.finder.offers.others': '두 팀의 다른 맞대결',
  'panel.finder.offers.othersWarning': '(진출 팀이 드러날 수 있음)',
  'panel.finder.offers.noOthers': '알려진 경기가 없습니다.',
  'panel.finder.search.label': '두 팀으로 검색하거나 Riot 경기 ID 붙여넣기',
  'panel.finder.search.placeholder': 'T1 vs Gen.G 2026 2세트',
  'panel.finder.search.go': '찾기',
  'panel.finder.search.unclear':
    '"FNC vs IG 2018"처럼 두 팀을 모두 입력하거나 LOLTMNT03_260300 같은 ID를 붙여넣으세요.',
  'panel.finder.files.choose': '내 경기 파일 사용',
  'panel.finder.files.hint':
    'Riot 경기 파일과 타임라인을 .json 또는 .json.gz 형식으로 패널에 놓으세요. 파일은 이 컴퓨터에만 남습니다.',
  'panel.finder.files.has.match':
    '{file} 파일은 경기 파일입니다. 이제 타임라인을 선택하거나 끌어다 놓으세요.',
  'panel.finder.files.has.timeline':
    '{file} 파일은 타임라인입니다. 이제 경기 파일을 선택하거나 끌어다 놓으세요.',
  'panel.finder.frame.describe': '화면만 보고 설명',
  'panel.finder.frame.label': '화면만 참고',
  'panel.finder.frame.unchecked': '미검증',
  'panel.finder.frame.warning':
    '{model} 모델이 경기 데이터 없이 이 화면만 보았습니다. 검증되지 않은 내용이며 틀릴 수 있습니다.',
  'panel.finder.frame.nothing': '모델이 이 화면에 대해 아무 설명도 하지 않았습니다.',
  'panel.finder.frame.blind':
    '{model} 모델은 이미지를 볼 수 없습니다. 볼 수 있는 모델을 선택하거나 위에서 경기 데이터를 넣으세요.',
  'panel.finder.frame.needsModel': '경기 데이터가 없어도 이미지를 보는 모델이라면 화면을 설명할 수 있습니다.',
  'panel.finder.frame.settings': '모델 선택',
  'panel.finder.credit': '일정, VOD 링크, 경기 페이지 출처:',
  'panel.earlier.title': '이 영상의 카드',
  'panel.earlier.clear': '이 영상의 카드 삭제',
  'panel.earlier.confirm': '모두 삭제',
  'panel.earlier.delete': '이 카드 삭제',
  'panel.earlier.confirmOne': '삭제',
  'panel.earlier.full':
    '카드는 영상당 {count}장까지 보관됩니다. 이제 새 카드가 가장 오래된 카드를 대체합니다.',
  'caption.dismiss': '자막 닫기',
  'caption.replay': '{clock} 리플레이',
  'caption.seePanel': '전체 화면을 종료하고 다시 요청하면 안내를 볼 수 있습니다.',
  'welcome.title': '프로 경기의 어느 장면이든 해설해 드립니다',
  'welcome.ask': '리그 오브 레전드 VOD에서 재생 바의 말풍선을 누르세요.',
  'welcome.learn': '방금 무슨 일이 있었는지, 왜 중요한지, 다음엔 무엇을 볼지 알려 드립니다.',
  'welcome.trust': '이후의 내용은 절대 말하지 않으며, 계정이나 키도 필요 없습니다.',
  'welcome.featured.label': '체험하기',
  'welcome.featured.game': 'FNC vs IG, 2018 월즈 결승',
  'welcome.recent.label': '이번 시즌',
  'welcome.recent.hint': '경기 데이터는 Leaguepedia에서 가져옵니다. 조회하기 전에 먼저 동의를 구합니다.',
  'welcome.shortcut': '단축키로도 요청할 수 있습니다',
  'welcome.disclaimer':
    'Sidecaster는 Riot Games의 보증을 받지 않았으며, Riot Games 또는 Riot Games 자산의 제작이나 관리에 공식적으로 관여하는 누구의 견해나 의견도 반영하지 않습니다. Riot Games 및 모든 관련 자산은 Riot Games, Inc.의 상표 또는 등록 상표입니다.',
};

// prettier-ignore
const champions: Language['champions'] = {
  Aatrox: '아트록스', Ahri: '아리', Akali: '아칼리', Akshan: '아크샨', Alistar: '알리스타', Ambessa: '암베사',
  Amumu: '아무무', Anivia: '애니비아', Annie: '애니', Aphelios: '아펠리오스', Ashe: '애쉬',
  'Aurelion Sol': '아우렐리온 솔', Aurora: '오로라', Azir: '아지르', Bard: '바드', "Bel'Veth": '벨베스',
  Blitzcrank: '블리츠크랭크', Brand: '브랜드', Braum: '브라움', Briar: '브라이어', Caitlyn: '케이틀린',
  Camille: '카밀', Cassiopeia: '카시오페아', "Cho'Gath": '초가스', Corki: '코르키', Darius: '다리우스',
  Diana: '다이애나', 'Dr. Mundo': '문도 박사', Draven: '드레이븐', Ekko: '에코', Elise: '엘리스',
  Evelynn: '이블린', Ezreal: '이즈리얼', Fiddlesticks: '피들스틱', Fiora: '피오라', Fizz: '피즈',
  Galio: '갈리오', Gangplank: '갱플랭크', Garen: '가렌', Gnar: '나르', Gragas: '그라가스',
  Graves: '그레이브즈', Gwen: '그웬', Hecarim: '헤카림', Heimerdinger: '하이머딩거', Hwei: '흐웨이',
  Illaoi: '일라오이', Irelia: '이렐리아', Ivern: '아이번', Janna: '잔나', 'Jarvan IV': '자르반 4세',
  Jax: '잭스', Jayce: '제이스', Jhin: '진', Jinx: '징크스', "K'Sante": '크산테', "Kai'Sa": '카이사',
  Kalista: '칼리스타', Karma: '카르마', Karthus: '카서스', Kassadin: '카사딘', Katarina: '카타리나',
  Kayle: '케일', Kayn: '케인', Kennen: '케넨', "Kha'Zix": '카직스', Kindred: '킨드레드', Kled: '클레드',
  "Kog'Maw": '코그모', LeBlanc: '르블랑', 'Lee Sin': '리 신', Leona: '레오나', Lillia: '릴리아',
  Lissandra: '리산드라', Locke: '로크', Lucian: '루시안', Lulu: '룰루', Lux: '럭스', Malphite: '말파이트',
  Malzahar: '말자하', Maokai: '마오카이', 'Master Yi': '마스터 이', Mel: '멜', Milio: '밀리오',
  'Miss Fortune': '미스 포츈', Mordekaiser: '모데카이저', Morgana: '모르가나', Naafiri: '나피리',
  Nami: '나미', Nasus: '나서스', Nautilus: '노틸러스', Neeko: '니코', Nidalee: '니달리', Nilah: '닐라',
  Nocturne: '녹턴', 'Nunu & Willump': '누누와 윌럼프', Olaf: '올라프', Orianna: '오리아나', Ornn: '오른',
  Pantheon: '판테온', Poppy: '뽀삐', Pyke: '파이크', Qiyana: '키아나', Quinn: '퀸', Rakan: '라칸',
  Rammus: '람머스', "Rek'Sai": '렉사이', Rell: '렐', 'Renata Glasc': '레나타 글라스크', Renekton: '레넥톤',
  Rengar: '렝가', Riven: '리븐', Rumble: '럼블', Ryze: '라이즈', Samira: '사미라', Sejuani: '세주아니',
  Senna: '세나', Seraphine: '세라핀', Sett: '세트', Shaco: '샤코', Shen: '쉔', Shyvana: '쉬바나',
  Singed: '신지드', Sion: '사이온', Sivir: '시비르', Skarner: '스카너', Smolder: '스몰더', Sona: '소나',
  Soraka: '소라카', Swain: '스웨인', Sylas: '사일러스', Syndra: '신드라', 'Tahm Kench': '탐 켄치',
  Taliyah: '탈리야', Talon: '탈론', Taric: '타릭', Teemo: '티모', Thresh: '쓰레쉬', Tristana: '트리스타나',
  Trundle: '트런들', Tryndamere: '트린다미어', 'Twisted Fate': '트위스티드 페이트', Twitch: '트위치',
  Udyr: '우디르', Urgot: '우르곳', Varus: '바루스', Vayne: '베인', Veigar: '베이가', "Vel'Koz": '벨코즈',
  Vex: '벡스', Vi: '바이', Viego: '비에고', Viktor: '빅토르', Vladimir: '블라디미르', Volibear: '볼리베어',
  Warwick: '워윅', Wukong: '오공', Xayah: '자야', Xerath: '제라스', 'Xin Zhao': '신 짜오', Yasuo: '야스오',
  Yone: '요네', Yorick: '요릭', Yunara: '유나라', Yuumi: '유미', Zaahen: '자헨', Zac: '자크', Zed: '제드',
  Zeri: '제리', Ziggs: '직스', Zilean: '질리언', Zoe: '조이', Zyra: '자이라',
};

export const korean: Language = {
  code: 'ko',
  locale: 'ko',
  beforeDetail: ' · ',
  headlines,
  sentences,
  phrases,
  forms,
  spoken,
  cases: ['contrast', 'then', 'while'],
  inflections,
  glossary,
  ui,
  champions,
};
