import { describe, expect, it } from 'vitest';
import { dataPath, describeWithData } from '../shared-data';
import { DATA_DRAGON } from '../stand-ins/data-dragon';
import { expectAccessible } from './accessibility';
import { useHarness } from './harness';
import { askAt, expectText, forgetVideosAfterEach, setLookUps, textOf } from './panel-steps';

describe('going further than the card', () => {
  const harness = useHarness();
  forgetVideosAfterEach(harness);

  it('has more to say, follows a player, and catches up with links', async () => {
    const { panel } = await askAt(harness, '25:00');
    const lines = panel.getByTestId('further').getByRole('listitem');
    await panel.getByRole('button', { name: 'More', exact: true }).click();
    await lines.first().waitFor();
    const card = await textOf(panel, 'commentary');
    for (const line of await lines.allInnerTexts()) expect(card).not.toContain(line);

    await panel.getByLabel('Follow a player').selectOption({ label: 'Ning · Camille' });
    await expectText(panel, 'study').toMatch(/Jungle\s+IG \+[^]*Ning/);
    await panel.getByRole('button', { name: 'Catch me up' }).click();
    await expect.poll(() => lines.count()).toBe(5);
    await expectAccessible(panel, 'catch-up');
    await lines.getByRole('button', { name: /^At 14:40/ }).click();
    await expectText(panel, 'sync').toMatch(/14:3\d/);
  });

  describeWithData('with a match-v5 timeline', () => {
    it('shows who did the damage, and explains a champion and an item under the pointer', async () => {
      harness.server.mount(DATA_DRAGON, (request, response) => {
        const isItems = request.url.endsWith('/item.json');
        response.writeHead(isItems ? 200 : 404, {
          'content-type': 'application/json',
          'access-control-allow-origin': '*',
        });
        const blade = {
          name: "Doran's Blade",
          plaintext: 'A starter',
          description: '<b>8</b> damage<br>80 health',
        };
        response.end(JSON.stringify({ data: { 1055: blade } }));
      });
      await setLookUps(harness, false);
      const { panel } = await askAt(harness, '8:00', {
        videoId: 'scrim-00002',
        video: { title: 'VIT vs FNC' },
      });
      await panel
        .getByLabel(/own match files/)
        .setInputFiles([
          dataPath('matches/patches-v5/ESPORTSTMNT06_1860997.match.json.gz'),
          dataPath('matches/patches-v5/ESPORTSTMNT06_1860997.timeline.json.gz'),
        ]);
      await expectText(panel, 'commentary').toContain('Szygenda did 91% of the damage');
      await expectText(panel, 'damage').toMatch(/Szygenda\s+91%/);
      const titleOf = (name) => async () => {
        const icon = panel.getByRole('img', { name, exact: true }).first();
        await icon.hover();
        return icon.getAttribute('title');
      };
      await expect.poll(titleOf('Kennen')).toContain('Ultimate: Slicing Maelstrom');
      await expect.poll(titleOf("Doran's Blade")).toContain('A starter\n8 damage\n80 health');
      await expectAccessible(panel, 'damage');
      harness.server.unmount(DATA_DRAGON);
    });
  });
});
