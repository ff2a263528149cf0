import { Gauge, LoaderCircle } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import type { LocalModel } from '../../lib/engines/local/models';
import type { LocalTrial } from '../../lib/chosen-model/trial';
import { formatNumber } from '../local-model/format';
import { ModelFailure } from '../local-model/model-failure';
import { Notice } from '../notice';
import { testCard } from './test-card';

interface Outcome {
  running?: boolean;
  trial?: LocalTrial;
  error?: unknown;
}

function TrialResult({ trial }: { trial: LocalTrial }): ReactNode {
  const { loadSeconds, firstTokenSeconds, tokensPerSecond, sentences, withheld } = trial;
  const seconds = (value: number): string => t('popup.local.test.seconds', { seconds: formatNumber(value) });
  const figures = [
    ['load', seconds(loadSeconds)],
    ['firstToken', seconds(firstTokenSeconds)],
    ['speed', tokensPerSecond === null ? '–' : formatNumber(tokensPerSecond)],
  ] as const;
  return (
    <>
      <dl className="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt className="label">{t(`popup.local.test.${name}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Notice
        tone={sentences.length > 0 && withheld === 0 ? 'good' : 'info'}
        title={t('popup.local.test.passed', {
          passed: sentences.length,
          written: sentences.length + withheld,
        })}
      >
        {sentences.length > 0 && <q>{sentences.join(' ')}</q>}
      </Notice>
    </>
  );
}

export function ModelTest({ model }: { model: LocalModel }): ReactNode {
  const [{ running, trial, error }, setOutcome] = useState<Outcome>({});
  const request = useRef<AbortController>(null);
  useEffect(() => () => request.current?.abort(), []);

  async function test(): Promise<void> {
    const { signal } = (request.current = new AbortController());
    signal.addEventListener('abort', () => setOutcome({}));
    setOutcome({ running: true });
    const outcome = await import('../../lib/chosen-model/trial')
      .then(async ({ tryLocalModel }) => ({ trial: await tryLocalModel(model, testCard(), signal) }))
      .catch((thrown: unknown) => ({ error: thrown }));
    if (!signal.aborted) setOutcome(outcome);
  }

  return (
    <div className="model-test">
      <button className="button" onClick={() => (running ? request.current?.abort() : void test())}>
        {running ? <LoaderCircle size={14} className="spinning" /> : <Gauge size={14} />}
        {t(running ? 'popup.test.stop' : 'popup.local.test.run')}
      </button>
      <div role="status">
        {running && <p className="hint">{t('popup.local.test.running')}</p>}
        {trial && <TrialResult trial={trial} />}
      </div>
      {error !== undefined && <ModelFailure error={error} />}
    </div>
  );
}
