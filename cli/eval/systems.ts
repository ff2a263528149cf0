import jpeg from 'jpeg-js';
import type { Brief } from '../../lib/analysis/brief';
import { commentate } from '../../lib/commentary/commentate';
import { narrate } from '../../lib/wording/narrate';
import { promptOf } from '../../lib/commentary/prompt';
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
  model!.ask(promptOf(brief!, { ...VIEWER, small }), frame, signal);

/** What a viewer would read: the sentences that pass the check, or the narrator's if none does. */
async function checked(scene: Scene, small: boolean): Promise<Written> {
  const { brief, frame, signal } = scene;
  const answer = await groundedAnswer(scene, small);
  const replay: Engine = {
    async *write() {
      yield { kind: 'text', text: answer.text };
    },
  };
  const sentences: string[] = [];
  let withheld = 0;
  for await (const update of commentate(replay, { ...VIEWER, small, brief: brief!, frame, signal })) {
    if (update.kind === 'sentence') sentences.push(update.text);
    if (update.kind === 'withheld') withheld++;
  }
  const stoodIn = sentences.length === 0;
  return {
    ...asWritten(answer, frame),
    text: stoodIn ? narration(scene) : sentences.join(' '),
    withheld,
    stoodIn,
  };
}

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
    grounded: {
      about: 'Our prompt and fact check, as a viewer sees them',
      needs: ['model', 'game'],
      write: (scene) => checked(scene, false),
    },
    'grounded-unchecked': {
      about: 'The same answers before the fact check',
      needs: ['model', 'game'],
      write: async (scene) => asWritten(await groundedAnswer(scene, false), scene.frame),
    },
    'grounded-short': {
      about: 'Our short prompt for small models, with the fact check',
      needs: ['model', 'game'],
      write: (scene) => checked(scene, true),
    },
    narrator: {
      about: 'Our narrator, with no model',
      needs: ['game'],
      write: async (scene) => ({ text: narration(scene) }),
    },
  } satisfies Record<string, System>),
);
