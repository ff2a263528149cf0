import { useEffect, useState } from 'react';
import { listModels } from '../../lib/engines/remote/list-models';
import type { ListedModel } from '../../lib/engines/remote/model-page';
import type { Connection } from '../../lib/engines/remote/providers';

export interface ModelList {
  loading: boolean;
  models: ListedModel[];
  error?: unknown;
}

const typingPauseMs = 400;

/** The provider's models, fetched again for each new `connection` object. Null fetches nothing. */
export function useModelList(connection: Connection | null): ModelList {
  const [result, setResult] = useState<{ connection: Connection; list: ModelList }>();
  useEffect(() => {
    if (!connection) return;
    let current = true;
    const timer = setTimeout(async () => {
      const list = await listModels(connection).then(
        (models) => ({ loading: false, models }),
        (error: unknown) => ({ loading: false, models: [], error }),
      );
      if (current) setResult({ connection, list });
    }, typingPauseMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [connection]);
  return result?.connection === connection ? result.list : { loading: connection !== null, models: [] };
}
