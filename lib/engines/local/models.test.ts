import { ModelType, prebuiltAppConfig } from '@mlc-ai/web-llm';
import { expect, it } from 'vitest';
import { folderOf, localModels, webllmIdOf } from './models';

it.each(localModels.filter(({ runtime }) => runtime === 'webllm'))(
  "$name matches WebLLM's records in both builds",
  (model) => {
    for (const precision of ['f16', 'f32'] as const) {
      const build = { model, precision };
      const record = prebuiltAppConfig.model_list.find(({ model_id }) => model_id === webllmIdOf(build));
      expect(Math.round(record.vram_required_MB)).toBe(model.memoryMB[precision]);
      expect(record.model_type === ModelType.VLM).toBe(model.sees);
      expect(folderOf(build)).toBe(`${record.model}/resolve/main/`);
      expect(model.stopTokens?.length).toBeGreaterThan(0);
      // Deleting a model finds its library by this name.
      expect(record.model_lib).toContain(`/${model.id}-q4${precision}_1`);
    }
  },
);
