import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Fallback } from './fallback';

/** A view whose code is loaded when it is first shown, which keeps it out of the panel's start-up. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const View = lazy(async () => ({ default: await load() })) as ComponentType<Props>;
  return (props) => (
    <Fallback>
      {' '}
      <Suspense>
        <View {...props} />
      </Suspense>
    </Fallback>
  );
}
