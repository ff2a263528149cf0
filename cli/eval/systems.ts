import jpeg from 'jpeg-js';
import type { Brief } from '../../lib/analysis/brief';
import { narrate } from '../../lib/wording/narrate';
import { groundsOf } from '../../lib/take/grounds';
import { promptOf } from '../../lib/take/prompt';
import { withNames } from '../../lib/take/slots';
import { writeTake } from '../../lib/take/write-take';
import type { Engine } from '../../lib/engines/engine';
import { jpegUrl } from './frames';
import type { Answer, Model } from './model';
import type { Moment } from './moments';
import { PLACEHOLDER_RECORD, zeroShotPrompt } from './paper-prompts';
import type { Output } from './run-file';

/** The parts that a system `needs` are sure to be there. */
export interface Scene {
  moment: Moment;
  brief: Brief | null;
  frame: string | null;
  model: Model | null;
  tournament?: string;
  signal: AbortSignal;
}

type Written = Omit<Output, 'faults'>;

interface System {
  about: string;
  needs: ('model' | 'game' | 'image')[];
  write(scene: Scene): Promise<Written>;
}

const VIEWER = { level: 'fan', language: 'en' } as const;
const BLANK = { width: 640, height: 360 };

function blankImage(): string {
  const { data } = jpeg.encode({ ...BLANK, data: Buffer.alloc(BLANK.width * BLANK.height * 4, 255) });
  return jpegUrl(data);
}

const asWritten = ({ text, sawFrame }: Answer, frame: string | null): Written => ({
  text: text.replace(/\s+/g, ' ').trim(),
  sawFrame: frame ? sawFrame : undefined,
});

async function zeroShot(
  { model, tournament, signal }: Scene,
  record: string,
  frame: string | null,
): Promise<Written> {
  const answer = await model!.ask(zeroShotPrompt(record, frame !== null, tournament), frame, signal);
  if (!frame || answer.sawFrame || !answer.text) return asWritten(answer, frame);
  // A model that cannot see was told of a screenshot, and would make one up.
  return asWritten(await model!.ask(zeroShotPrompt(record, false, tournament), null, signal), frame);
}

const narration = ({ brief }: Scene): string => narrate(brief!).sentences.join(' ');

const groundedAnswer = ({ model, brief, frame, signal }: Scene, small: boolean): Promise<Answer> =>
  model!.ask(promptOf(groundsOf(brief!), { ...VIEWER, small }), frame, signal);

/** What a viewer would read: the facts, then the sentences of the take that pass the guard. */
async function cardWithTake(scene: Scene, small: boolean): Promise<Written> {
  const { brief, frame, signal } = scene;
  const answer = await groundedAnswer(scene, small);
  const replay: Engine = {
    async *write() {
      if (frame) yield { kind: 'frame', seen: answer.sawFrame };
      yield { kind: 'text', text: answer.text };
    },
  };
  const take: string[] = [];
  let withheld = 0;
  for await (const update of writeTake(replay, {
    ...VIEWER,
    small,
    grounds: groundsOf(brief!),
    frame,
    signal,
  })) {
    if (update.kind === 'sentence') take.push(update.text);
    if (update.kind === 'withheld') withheld++;
  }
  const text = [narration(scene), ...take].join(' ');
  return { ...asWritten(answer, frame), text, withheld, stoodIn: take.length === 0 };
}

async function unguardedTake(scene: Scene): Promise<Written> {
  const answer = await groundedAnswer(scene, false);
  return asWritten({ ...answer, text: withNames(answer.text, scene.brief!) }, scene.frame);
}

const CARD_WITH_TAKE: System = {
  about: "Our card with its take: the facts, then what the guard shows of a model's sentences",
  needs: ['model', 'game'],
  write: (scene) => cardWithTake(scene, false),
};

export const SYSTEMS = new Map<string, System>(
  Object.entries({
    paper: {
      about: "The paper's zero-shot prompt on the linearised record",
      needs: ['model'],
      write: (scene) => zeroShot(scene, scene.moment.linearized, scene.frame),
    },
    'paper-json': {
      about: "The paper's prompt, with the record as JSON",
      needs: ['model'],
      write: (scene) => zeroShot(scene, JSON.stringify(scene.moment.record), scene.frame),
    },
    'paper-blank-image': {
      about: "The paper's prompt with a blank image",
      needs: ['model'],
      write: (scene) => zeroShot(scene, scene.moment.linearized, blankImage()),
    },
    'paper-no-record': {
      about: "The paper's prompt with a placeholder for the record",
      needs: ['model', 'image'],
      write: (scene) => zeroShot(scene, PLACEHOLDER_RECORD, scene.frame),
    },
    'card-with-take': CARD_WITH_TAKE,
    grounded: CARD_WITH_TAKE,
    'grounded-unchecked': {
      about: 'The take alone, before the guard',
      needs: ['model', 'game'],
      write: unguardedTake,
    },
    'grounded-short': {
      about: 'Our card with the shorter take that small models are asked for',
      needs: ['model', 'game'],
      write: (scene) => cardWithTake(scene, true),
    },
    narrator: {
      about: 'Our card with the facts alone, and no model',
      needs: ['game'],
      write: async (scene) => ({ text: narration(scene) }),
    },
  } satisfies Record<string, System>),
);
