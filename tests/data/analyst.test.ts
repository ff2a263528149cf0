import { expect, it } from 'vitest';
import { findGameFiles, readDocuments } from '../../cli/riot-files';
import { readRiotGame } from '../../lib/match/riot/read-game';
import { auditGame } from '../../tools/story/audit';
import { cardAt } from '../games';
import { dataPath, describeWithData } from '../shared-data';

const A = 'TRLH4_1002520047';
const B = 'ESPORTSTMNT06_1881082';
const C = 'ESPORTSTMNT06_1860997';
const D = 'ESPORTSTMNT06_1061005';

async function filesOf(id) {
  const all = [...(await findGameFiles(dataPath('matches'))), ...(await findGameFiles(dataPath('modern')))];
  return all.find((paths) => paths[0].includes(id));
}

const card = async (id, clock) => cardAt(readRiotGame(await readDocuments(await filesOf(id))), clock);

describeWithData('what an analyst would say of real games', () => {
  it.each([
    [B, '24:35', /FNC had started Baron, which hit Bwipo harder than any VIT player/],
    [C, '8:00', /Szygenda did 91% of the damage, with Kennen's ultimate and Ignite/],
    [
      C,
      '14:00',
      /2\.5k .* 2k of it in the bottom lane, from four kills in that matchup, three plates and 134 farm to 107/,
    ],
    [
      D,
      '27:00',
      /four of each team face off near Baron, while Nemesis, who has Teleport, is in the bottom lane/,
    ],
    [B, '24:15', /As of 24:00, three of FNC are in the pit/],
    [B, '15:30', /run of five kills/],
    [B, '7:00', /A turret did 53% of the damage/],
    [B, '27:30', /fight .* in FNC's bottom-side jungle/],
    [D, '32:00', /^Baron to SKT/],
    ['JP1_497158018', '13:45', /Rammus died in/],
    ['JP1_566638130', '23:00', /Two of Red still hold the Baron buff/],
  ])('tells %s at %s', async (id, clock, text) => expect(await card(id, clock)).toMatch(text));

  it.each([A, B, C, D])("says nothing of %s that Riot's raw files deny", async (id) => {
    const checked = (await auditGame(await filesOf(id))).filter(({ isTrue }) => isTrue !== null);
    expect(checked.length).toBeGreaterThan(50);
    expect(checked.filter(({ isTrue }) => !isTrue)).toEqual([]);
  });

  it.each([
    [B, '5:00', /nothing has been taken/i],
    [A, '12:00', /edge in the next fight/],
    [C, '27:30', /obvious target/],
    [D, '24:30', /still (even|level)/],
  ])('does not mislead of %s at %s', async (id, clock, text) =>
    expect(await card(id, clock)).not.toMatch(text),
  );
});
