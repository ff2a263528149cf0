import { chosenLocalModel, chosenModel } from '../chosen-model/chosen-model';
import { describeAlone } from '../take/frame-alone';
import type { Settings } from '../storage/settings';
import { finderOf } from './finder';
import type { Request } from './request';
import type { Description } from './state';

/** A remote model is taken to see until it has refused a picture. */
export function maySee(settings: Settings): boolean {
  const model = chosenModel(settings);
  return !!model && (chosenLocalModel(settings)?.sees ?? !settings.textOnlyModels.includes(model.cacheKey));
}

/** Has the chosen model describe the frame of the finder's click, if it can see. */
export async function describeFrame(request: Request): Promise<void> {
  const { ports, signal } = request;
  const finder = finderOf(request);
  const settings = await ports.settings();
  const { frame } = finder.now().click;
  if (!frame || !maySee(settings)) return;

  let description: Description = { author: chosenModel(settings)!.label, sentences: [], status: 'writing' };
  const show = (change: Partial<Description>): void =>
    finder.show({ description: (description = { ...description, ...change }) });
  finder.show({ busy: null, description });
  try {
    const [engine, covered] = await Promise.all([ports.loadEngine(settings), ports.coverNames(frame)]);
    for await (const update of describeAlone(engine, { ...settings, frame: covered, signal })) {
      show(
        update.kind === 'blind'
          ? { status: 'blind' }
          : { sentences: [...description.sentences, update.text] },
      );
    }
    if (description.status === 'writing') show({ status: 'done' });
  } catch (error) {
    show({ status: 'failed', sentences: [], error });
  }
}
