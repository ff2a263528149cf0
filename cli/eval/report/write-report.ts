import { join } from 'node:path';
import { jpegOf } from '../../dataset/ffmpeg';
import { writeWhole } from '../../dataset/text-file';
import { jpegUrl } from '../frames';
import { FORMAT_VERSION } from '../journal';
import { readLabels } from '../labels';
import { readMeasurements } from '../metrics';
import { mapWithBar } from '../progress';
import { readRun } from '../run-file';
import { summarise } from '../summary';
import { textTable } from '../text-table';
import { renderReport } from './report';
import { agreementTable, mistakesTable, preferencesTable, systemsTable } from './tables';

const THUMBNAIL_WIDTH = 480;

/** Writes report.html and summary.json from all that a run's folder holds, and prints the main figures. */
export async function writeReport(folder: string): Promise<void> {
  const run = readRun(folder);
  const labels = readLabels(folder, run);
  const summary = summarise(run, labels, readMeasurements(folder, run));
  const images = await mapWithBar('Reporting', run.items, 2, async ({ image }) =>
    image ? jpegUrl(await jpegOf(join(folder, image), THUMBNAIL_WIDTH)) : null,
  );
  const path = join(folder, 'report.html');
  writeWhole(path, renderReport(run, summary, labels, images));
  writeWhole(join(folder, 'summary.json'), JSON.stringify({ version: FORMAT_VERSION, ...summary }, null, 2));
  const tables = [systemsTable, mistakesTable, preferencesTable, agreementTable].map((table) =>
    table(summary),
  );
  console.log([...tables.filter(({ length }) => length > 1).map(textTable), `Wrote ${path}.`].join('\n\n'));
}
