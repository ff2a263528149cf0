import { browser, type Browser } from 'wxt/browser';
import { SENT_IN_LOOK_UPS } from './data-consent';
import { loadSettings, updateSettings } from './settings-store';

const PERMISSION = { data_collection: [...SENT_IN_LOOK_UPS] } as Browser.permissions.Permissions;

/** Firefox keeps a consent of its own. If the viewer has withdrawn that on the add-ons page, the setting goes too. */
export async function mayLookUp(): Promise<boolean> {
  if (!(await loadSettings()).lookUps) return false;
  if (!import.meta.env.FIREFOX || (await browser.permissions.contains(PERMISSION).catch(() => false)))
    return true;
  await updateSettings({ lookUps: false });
  return false;
}

/** Whether the browser agreed too. Call it straight from a click: an `await` loses the gesture that its prompt needs. */
export async function allowLookUps(): Promise<boolean> {
  const answer = !import.meta.env.FIREFOX || browser.permissions.request(PERMISSION).catch(() => false);
  // Stored before the answer comes, since the prompt may close the popup.
  await updateSettings({ lookUps: true });
  if (await answer) return true;
  await updateSettings({ lookUps: false });
  return false;
}
