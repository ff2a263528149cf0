import { create } from 'zustand';
import {
  defaultSettings,
  readStoredSettings,
  repairSettings,
  watchSettings,
  writeSettings,
  type Settings,
} from './settings';

interface SettingsState {
  /** The defaults, until `loaded`. */
  settings: Settings;
  loaded: boolean;
  /** The last change holds in this page but could not be stored. */
  unsaved: boolean;
}

export const useSettings = create<SettingsState>(() => ({
  settings: defaultSettings,
  loaded: false,
  unsaved: false,
}));

let firstRead: Promise<void> | undefined;
let changesMade = 0;
let stored: unknown;

/** Reads storage afresh, because a change event may be the late echo of an earlier keystroke. */
async function refresh(): Promise<void> {
  const changesBefore = changesMade;
  stored = await readStoredSettings().catch(() => stored);
  if (changesMade === changesBefore) useSettings.setState({ settings: repairSettings(stored), loaded: true });
}

/** Fills the store and keeps it in step with storage. Every call gives the settings of that moment. */
export async function loadSettings(): Promise<Settings> {
  if (!firstRead) {
    watchSettings(() => void refresh());
    firstRead = refresh();
  }
  await firstRead;
  return useSettings.getState().settings;
}

/** Once the store is loaded, the write starts before this returns, so it outlives a closing popup. */
export async function updateSettings(
  change: Partial<Settings> | ((current: Settings) => Partial<Settings>),
): Promise<void> {
  if (!useSettings.getState().loaded) await loadSettings();
  const current = useSettings.getState().settings;
  const settings = { ...current, ...(typeof change === 'function' ? change(current) : change) };
  changesMade++;
  useSettings.setState({ settings });
  const unsaved = await writeSettings(settings, stored).then(
    () => false,
    () => true,
  );
  useSettings.setState({ unsaved });
}
