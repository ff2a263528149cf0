import { LoaderCircle, PlugZap } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../lib/language/words';
import { EngineError } from '../../lib/engines/engine-error';
import type { Connection } from '../../lib/engines/remote/providers';
import { rememberSight, requestAccess } from '../../lib/chosen-model/stored-connection';
import { FailureNotice, Notice } from '../notice';
import type { Trial } from './try-model';

interface ConnectionTestProps {
  connection: Connection | null;
  model: string;
  cacheKey: string | undefined;
  textOnly: boolean;
  /** Shown until a test has something newer to say. */
  listError: unknown;
}

interface Outcome {
  running?: boolean;
  trial?: Trial;
  error?: unknown;
}

export function ConnectionTest({
  connection,
  model,
  cacheKey,
  textOnly,
  listError,
}: ConnectionTestProps): ReactNode {
  const [last, setLast] = useState<Outcome & { connection: Connection; model: string }>();
  const request = useRef<AbortController>(null);
  // A test speaks only for the key and model it ran with.
  useEffect(() => () => request.current?.abort(), [connection, model]);
  const { running, trial, error }: Outcome =
    last?.connection === connection && last.model === model ? last : { error: listError };

  async function test(): Promise<void> {
    if (!connection) return;
    request.current?.abort();
    const { signal } = (request.current = new AbortController());
    const access = requestAccess(connection);
    const show = (outcome?: Outcome): void => setLast(outcome && { ...outcome, connection, model });
    const forget = (): void => show();
    signal.addEventListener('abort', forget);
    show({ running: true });
    try {
      if (!(await access)) throw new EngineError('missingPermission');
      if (!cacheKey) throw new EngineError('missingModel');
      const { tryModel } = await import('./try-model');
      const onTextOnly = (): void => void rememberSight(cacheKey, false);
      const result = await tryModel({ connection, model, textOnly, onTextOnly }, signal);
      if (signal.aborted) return;
      if (result.sees) await rememberSight(cacheKey, true);
      show({ trial: result });
    } catch (thrown) {
      if (!signal.aborted) show({ error: thrown });
    }
  }

  return (
    <div className="connection-test">
      <button className="button" onClick={() => (running ? request.current?.abort() : void test())}>
        {running ? <LoaderCircle size={14} className="spinning" /> : <PlugZap size={14} />}
        {t(running ? 'popup.test.stop' : 'popup.test.run')}
      </button>
      <div role="status">
        {trial && (
          <Notice tone="good" title={t(trial.sees ? 'popup.test.sees' : 'popup.test.textOnly')}>
            <q>{trial.reply.trim()}</q>
          </Notice>
        )}
      </div>
      {error !== undefined && <FailureNotice error={error} />}
    </div>
  );
}
