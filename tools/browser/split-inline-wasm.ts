import { basename } from 'node:path';
import type { WxtViteConfig } from 'wxt';

const INLINE_WASM = /(["'`])data:application\/octet-stream;base64,AGFzbQ[^"'`]*\1/g;

/**
 * A Vite plugin that moves WebAssembly inlined as base64 to modules of its own. WebLLM holds 5.6 MB of it, and
 * Mozilla's linter refuses any script over 5 MB.
 */
export function splitInlineWasm(): NonNullable<WxtViteConfig['plugins']>[number] {
  return {
    name: 'split-inline-wasm',
    renderChunk(code) {
      const imports: string[] = [];
      const rest = code.replace(INLINE_WASM, (literal) => {
        const file = this.emitFile({
          type: 'asset',
          name: 'inline-wasm.js',
          source: `export default ${literal};`,
        });
        const name = `__inlineWasm${imports.length}`;
        imports.push(`import ${name} from './${basename(this.getFileName(file))}';`);
        return ` ${name}`;
      });
      return imports.length > 0 ? imports.join('') + rest : null;
    },
  };
}
