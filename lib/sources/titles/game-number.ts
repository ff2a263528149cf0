import { terms } from './words';

const COUNTS = [
  'one two three four five',
  'first second third fourth fifth',
  '一 二 三 四 五',
  'i ii iii iv v',
].map((words) => words.split(' '));

const GAME =
  'game|map|mapa|set|jogo|juego|partida|partie|partita|manche|spiel|gra|oyun|van|игра|карта|게임|세트|ゲーム|เกม';

/** In the order of trust: in "2경기 1세트" the first number counts the day's series. */
const FORMS = [
  terms('([1-7]) (?:세트|셋|試合目|戦目|本目|ゲーム目|セット目)'),
  terms('第 ?([1-7一二三四五]) ?(?:局|场|場|試合|戦|ゲーム|セット|把)'),
  terms(`(?:${GAME}) ?0?([1-7]|one|two|three|four|five|iii?|iv)`),
  terms(`([1-7])(?:st|nd|rd|th|o|a|er|e|eme) (?:${GAME})|(first|second|third|fourth|fifth) game`),
  terms('([1-7])(?:set|game)|([1-7]) (?:게임|경기|oyun|mac|spiel|игра|карта)'),
  terms('g([1-7])'),
];

/** The game of its series that words joined by spaces name, and those words without it. */
export function gameNumberIn(words: string): { number: number | null; rest: string } {
  const form = FORMS.find((pattern) => pattern.test(words));
  const said = form?.exec(words)?.slice(1).find(Boolean);
  if (!form || !said) return { number: null, rest: words };
  const number = Number(said) || Math.max(...COUNTS.map((count) => count.indexOf(said))) + 1;
  return { number, rest: words.replace(form, ' ') };
}
