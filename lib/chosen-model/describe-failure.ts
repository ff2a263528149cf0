import { currentLanguage, t } from '../language/words';
import { EngineError, type FailureCode } from '../engines/engine-error';

export interface FailureDescription {
  code: FailureCode;
  message: string;
  nextStep: string;
  /** What the provider or library said, if anything. Show it as text. */
  detail: string | null;
  /** Retrying alone will not help: the viewer has to change something in the popup. */
  needsSettings: boolean;
}

const mendedInSettings: readonly FailureCode[] = [
  'missingModel',
  'badAddress',
  'missingKey',
  'missingPermission',
  'badKey',
  'forbidden',
  'unknownModel',
  'rejected',
  'redirected',
  'notAnApi',
  'noWebGpu',
  'beyondBrowser',
  'storageFull',
];

/** Takes anything thrown. The text of an error that is not an `EngineError` is never shown. */
export function describeFailure(error: unknown): FailureDescription {
  const { code, detail, waitSeconds } = error instanceof EngineError ? error : new EngineError('unexpected');
  return {
    code,
    message: t(`failure.${code}.what`),
    nextStep: waitSeconds ? t('failure.wait', { time: inWords(waitSeconds) }) : t(`failure.${code}.next`),
    detail: detail ?? null,
    needsSettings: mendedInSettings.includes(code),
  };
}

function inWords(seconds: number): string {
  const [unit, length] = seconds > 5400 ? ['hour', 3600] : seconds > 90 ? ['minute', 60] : ['second', 1];
  const format = new Intl.NumberFormat(currentLanguage().locale, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
  return format.format(Math.ceil(seconds / length));
}
