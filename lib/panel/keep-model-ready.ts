import { chosenLocalModel } from '../chosen-model/chosen-model';
import type { LocalModel } from '../engines/local/models';
import { serveStatus } from '../engines/local/status';
import { useSettings } from '../storage/settings-store';

const engineCode = () => import('../engines/local/load');

/** Downloads or loads the chosen on-device model, if there is one and that is not done. */
export async function readyChosenModel(): Promise<void> {
  const { warmUp } = await engineCode();
  const model = chosenLocalModel(useSettings.getState().settings);
  if (model) await warmUp(model);
}

/** Keeps the chosen on-device model in memory for as long as the panel is open, and no other. */
export function keepModelReady(stopWriting: () => void): void {
  let kept: LocalModel | null = null;
  serveStatus(() => void readyChosenModel());
  useSettings.subscribe(({ settings }) => {
    const model = chosenLocalModel(settings);
    if (model === kept) return;
    if (kept) {
      // First, so that the card says its answer was stopped and not that it broke off.
      stopWriting();
      void engineCode().then(({ releaseModel }) => releaseModel());
    }
    kept = model;
    if (model) void readyChosenModel();
  });
}
