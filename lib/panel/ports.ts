import { loadEngine } from '../chosen-model/load-engine';
import { currentLanguage } from '../language/words';
import { lookAt, seekTab } from '../messaging';
import { bundleSource } from '../sources/bundle-source';
import type { NamesOf } from '../sources/named-game';
import { combine, onFirstUse } from '../sources/source';
import { storedSource } from '../sources/stored-source';
import { readGame, writeGame } from '../storage/games';
import { changeHistory, readHistory } from '../storage/history';
import { changeLinks, readLinks } from '../storage/links';
import { loadSettings } from '../storage/settings-store';
import { changeSync, readSync } from '../storage/syncs';
import type { Ports } from '../viewing/ports';
import { packagedBundle } from './packaged-bundle';
import { coverNames, shrinkFrame } from './frames';
import { clockReader, scoreboardReader } from './read-strip';

const storedNames: NamesOf = async (patch) => (await import('./patch-names')).namesOf(patch, false);
const namesOf: NamesOf = async (patch) => (await import('./patch-names')).namesOf(patch, true);

const ownFiles = onFirstUse(async () => (await import('../sources/files-source')).filesSource(namesOf));

/** The real world, for the panel's viewings. A new source of games joins one of the two lists. */
export const browserPorts: Ports = {
  local: combine([
    bundleSource(packagedBundle),
    storedSource(readGame, storedNames),
    { game: async (wanted) => ('files' in wanted ? ownFiles.game(wanted) : null) },
  ]),
  remote: combine([onFirstUse(async () => (await import('./wiki')).consentedWiki(namesOf))]),
  namesOf,
  storage: { readLinks, changeLinks, readSync, changeSync, readHistory, changeHistory, writeGame },
  look: lookAt,
  seek: seekTab,
  readClock: clockReader.read,
  readScoreboard: scoreboardReader.read,
  shrink: shrinkFrame,
  coverNames,
  settings: loadSettings,
  language: currentLanguage,
  localNames: async (lineup, code) => (await import('../language/local-names')).namesForTake(lineup, code),
  loadEngine,
  wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  whenIdle: () => new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: 200 })),
  report: (error) => reportError(error),
};
