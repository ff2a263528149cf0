import type { ProviderId } from '../../lib/engines/remote/providers';
import type { Settings } from '../../lib/storage/settings';
import { updateSettings } from '../../lib/storage/settings-store';

export function updateProviderChoice(
  provider: ProviderId,
  change: Partial<Settings['providers'][ProviderId]>,
): void {
  void updateSettings(({ providers }) => ({
    providers: { ...providers, [provider]: { ...providers[provider], ...change } },
  }));
}
