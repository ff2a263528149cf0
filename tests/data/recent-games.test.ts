import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readDocuments } from '../../cli/riot-files';
import { narrate } from '../../lib/wording/narrate';
import { formatClock } from '../../lib/match/clock';
import { readChampions, readItems } from '../../lib/match/names/data-dragon';
import { itemAt } from '../../lib/match/names/items';
import { readRiotGame } from '../../lib/match/riot/read-game';
import { briefAt } from '../games';
import { dataPath, describeWithData } from '../shared-data';

async function narratorOf(id) {
  const game = readRiotGame(
    await readDocuments(
      ['match', 'timeline'].map((part) => dataPath(`matches/recent/${id}.${part}.json.gz`)),
    ),
  );
  const at = (clock) => narrate(briefAt(game, clock)).sentences.join(' ');
  const between = (from, until) =>
    Array.from({ length: (until - from) * 6 }, (_, step) => at(formatClock(from * 60 + step * 10))).join(
      '\n',
    );
  return { at, between };
}

describeWithData('recent patches', () => {
  it('2025 has grubs at 8:00, Atakhan at 20:00 and no Baron before 25:00', async () => {
    const { at, between } = await narratorOf('JP1_546614216');
    expect(at('7:40')).toContain('void grubs spawn in about 20 seconds');
    expect(between(18, 22)).toContain('Atakhan');
    expect(between(0, 22)).not.toContain('Baron');
  });

  it('2026 has Baron at 20:00, dragons five minutes apart, and no Atakhan', async () => {
    const { at, between } = await narratorOf('JP1_566638130');
    expect(at('19:30')).toContain('Baron spawns in about 30 seconds');
    expect(between(13, 15)).toMatch(/dragon spawns in/i);
    expect(between(0, 27)).not.toMatch(/Atakhan|feat|undefined/i);
  });

  it("takes a patch's own names from Data Dragon", () => {
    const read = (file) =>
      JSON.parse(gunzipSync(readFileSync(dataPath(`ddragon/15.22.1/${file}.json.gz`))).toString());
    expect(readChampions(read('champion'))[62]).toEqual(['Wukong', 'MonkeyKing']);
    const shop = readItems(read('item'));
    expect([itemAt({ patch: 1801, shop }, 2503), itemAt({ patch: 1801 }, 2503)]).toEqual([
      { name: 'Blackfire Torch', kind: 'core' },
      undefined,
    ]);
  });
});
