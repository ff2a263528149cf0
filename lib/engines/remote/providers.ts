export const providerIds = [
  'openai',
  'anthropic',
  'gemini',
  'openrouter',
  'ollama',
  'lmstudio',
  'llamacpp',
  'custom',
] as const;

export type ProviderId = (typeof providerIds)[number];

export interface Provider {
  /** A hosted service has one fixed address and needs a key. Any other has an address the viewer can edit. */
  hosted: boolean;
  address: string;
  keyPage?: string;
}

export const providers: Record<ProviderId, Provider> = {
  openai: {
    hosted: true,
    address: 'https://api.openai.com/v1',
    keyPage: 'https://platform.openai.com/api-keys',
  },
  anthropic: {
    hosted: true,
    address: 'https://api.anthropic.com/v1',
    keyPage: 'https://platform.claude.com/settings/keys',
  },
  gemini: {
    hosted: true,
    address: 'https://generativelanguage.googleapis.com/v1beta',
    keyPage: 'https://aistudio.google.com/apikey',
  },
  openrouter: {
    hosted: true,
    address: 'https://openrouter.ai/api/v1',
    keyPage: 'https://openrouter.ai/settings/keys',
  },
  ollama: { hosted: false, address: 'http://localhost:11434/v1' },
  lmstudio: { hosted: false, address: 'http://localhost:1234/v1' },
  llamacpp: { hosted: false, address: 'http://127.0.0.1:8080/v1' },
  custom: { hosted: false, address: '' },
};

/** Where requests go. `address` is a base URL as `normalizeAddress` gives it. */
export interface Endpoint {
  provider: ProviderId;
  address: string;
}

export interface Connection extends Endpoint {
  key: string | null;
}
