export const failureCodes = [
  'missingModel',
  'badAddress',
  'missingKey',
  'missingPermission',
  'badKey',
  'forbidden',
  'originRefused',
  'quotaSpent',
  'rateLimited',
  'unknownModel',
  'rejected',
  'providerDown',
  'unreachable',
  'serverUnreachable',
  'redirected',
  'notAnApi',
  'stalled',
  'interrupted',
  'emptyAnswer',
  'refusal',
  'noWebGpu',
  'beyondBrowser',
  'downloadFailed',
  'storageFull',
  'gpuLost',
  'outOfMemory',
  'localFailure',
  'unexpected',
] as const;

export type FailureCode = (typeof failureCodes)[number];

export interface FailureFacts {
  /** The provider's or the library's own words, free of the key. Plain text, in any language. */
  detail?: string;
  waitSeconds?: number;
}

/** It has no `cause`: the errors behind it can hold a request or a reply, and so a key. */
export class EngineError extends Error {
  override readonly name = 'EngineError';
  readonly code: FailureCode;
  readonly detail?: string;
  readonly waitSeconds?: number;

  constructor(code: FailureCode, { detail, waitSeconds }: FailureFacts = {}) {
    super(detail ? `${code}: ${detail}` : code);
    this.code = code;
    this.detail = detail || undefined;
    this.waitSeconds = waitSeconds;
  }
}
