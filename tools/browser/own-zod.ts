import type { WxtViteConfig } from 'wxt';

const MARK = '?mini';

/**
 * Gives `zod/mini` a copy of zod's core to itself. Shared with the AI SDK, that core keeps all that the SDK uses,
 * and the panel would load it at start-up whether or not a provider is chosen.
 */
export const ownZod = (): NonNullable<WxtViteConfig['plugins']>[number] => ({
  name: 'own-zod',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (source !== 'zod/mini' && !importer?.endsWith(MARK)) return null;
    const resolved = await this.resolve(source, importer?.replace(MARK, ''));
    return resolved && { ...resolved, id: resolved.id + MARK };
  },
});
