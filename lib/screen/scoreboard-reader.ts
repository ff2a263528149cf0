import { layoutOf, type Word } from './bar-layout';
import { goldOf, killsOf, tagOf, towersOf, type Evidence } from './bar-values';
import type { ScoreboardModel } from './model';
import type { ScoreboardReading, SideReading } from './scoreboard';
import { scoreboardRegionOf } from './scoreboard-region';
import { likeliestText, type Spelling } from './spelling';
import { windowOf, type StripPixels } from './window';
import { createWordFinder } from './word-finder';
import { createWordReader } from './word-reader';

/** Where the model lies within `public/`, and so within the built extension. */
export const SCOREBOARD_MODEL_PATH = 'scoreboard/model.json';

/** The top centre of the frame that the model looks at, in pixels at 1080p. */
const WINDOW = { width: 1312, height: 80 };
/** The least chance of a value. In text under SHARP_PIXELS tall in the stream, digits can look like others. */
const NEEDED = { sharp: 0.85, blurred: 0.97 };
const SHARP_PIXELS = 6.5;
/** No side has this many times the other's gold, so such a pair holds a misreading. */
const MAX_GOLD_RATIO = 2;

/** Takes the pixels of `scoreboardRegionOf(frameWidth, frameHeight)`. */
export type ScoreboardReader = (bar: StripPixels) => ScoreboardReading;

/** Takes the parsed JSON at `SCOREBOARD_MODEL_PATH`. One network finds the bar's words and another spells them. */
export function createScoreboardReader(model: ScoreboardModel): ScoreboardReader {
  const find = createWordFinder(model.finder, WINDOW);
  const spell = createWordReader(model);

  return (bar) => {
    const picture = windowOf(bar, scoreboardRegionOf(bar.frameWidth, bar.frameHeight), WINDOW);
    const spellings = new Map<Word, Spelling>();
    for (const box of find(picture)) {
      const spelling = spell(picture, box);
      spellings.set({ ...box, x: box.x - WINDOW.width / 2, text: likeliestText(spelling) }, spelling);
    }
    const layout = layoutOf([...spellings.keys()]);

    /** A second, wider view shows a digit that the box cut off. */
    function evidenceOf(word: Word): Evidence {
      const { x, y, width, height } = word;
      const wider = { x: x + WINDOW.width / 2, y, width: width + 0.4 * height, height: 1.05 * height };
      const needed = (height * bar.frameHeight) / 1080 >= SHARP_PIXELS ? NEEDED.sharp : NEEDED.blurred;
      return { views: [spellings.get(word)!, spell(picture, wider)], needed };
    }

    const [blue, red] = ([0, 1] as const).map((side): SideReading => ({
      tag: layout.tag ? tagOf(evidenceOf(layout.tag[side])) : null,
      kills: layout.kills ? killsOf(evidenceOf(layout.kills[side])) : null,
      gold: layout.gold ? goldOf(evidenceOf(layout.gold[side])) : null,
      towers: layout.towers ? towersOf(evidenceOf(layout.towers[side])) : null,
    })) as [SideReading, SideReading];

    if (blue.gold && red.gold && Math.max(blue.gold / red.gold, red.gold / blue.gold) > MAX_GOLD_RATIO)
      blue.gold = red.gold = null;
    return { blue, red };
  };
}
