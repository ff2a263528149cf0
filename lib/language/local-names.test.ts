import { beforeEach, expect, it, vi } from 'vitest';
import { briefAt, final } from '../../tests/games';
import { dataFileAt, KOREAN_FILES } from '../../tests/stand-ins/data-dragon';
import { groundsOf } from '../take/grounds';
import { promptOf } from '../take/prompt';
import { english } from '../wording/languages/en';
import { say } from '../wording/say';
import { dataDragonLocale } from './data-dragon';
import { aboutChampion } from './explanations';
import { learnNames, namesForTake } from './local-names';
import { currentLanguage, useLanguage } from './words';

const camille = final.players.find(({ champion }) => champion === 'Camille');
const purchase = {
  kind: 'itemCompleted',
  player: camille.id,
  item: { kind: 'item', id: 3078, name: 'Trinity Force' },
  nth: null,
  variant: 0,
};
const told = (cast = final) => say(purchase, cast, { language: currentLanguage() });
let files;

beforeEach(() => {
  files = KOREAN_FILES;
  // English messages under Korean's code, so that only the names can differ.
  useLanguage.setState({ ...english, code: 'ko' }, true);
  vi.stubGlobal('caches', { open: async () => ({ match: async () => {}, put: async () => {} }) });
  vi.stubGlobal('fetch', async (address) => {
    const file = dataFileAt(address, files);
    return Response.json(file ?? {}, { status: file ? 200 : 403 });
  });
});

it("asks for each language by Data Dragon's name for it", () => {
  expect(['en', 'ko', 'es', 'pt-BR', 'zh-Hans', 'zh-Hant', 'vi'].map(dataDragonLocale)).toEqual(
    'en_US ko_KR es_ES pt_BR zh_CN zh_TW vi_VN'.split(' '),
  );
});

it('keeps English names while offline, and takes the local ones once they can be had', async () => {
  files = {};
  await learnNames(final.patch);
  expect(told()).toContain('Camille has completed Trinity Force');
  files = KOREAN_FILES;
  await learnNames(final.patch);
  expect(told()).toContain('카밀 has completed 삼위일체');
});

it("does not lend one patch's item names to another, since Riot reuses ids", async () => {
  await learnNames(final.patch);
  expect(told({ ...final, patch: 1601 })).toContain('Trinity Force');
});

it('drops names that arrive after the language has changed', async () => {
  const learning = learnNames(final.patch);
  useLanguage.setState(english, true);
  await learning;
  expect(told()).toContain('Camille has completed Trinity Force');
});

it("names a champion's ultimate, keystone and spells in the tooltip", async () => {
  expect(await aboutChampion({ ...camille, keystone: 8112, spells: [4, 11] }, final.patch)).toMatch(
    /Ultimate: 마법공학 최후통첩\n감전 · 점멸 · Smite$/,
  );
});

it('gives a model the names to translate with', async () => {
  const localNames = await namesForTake(final, 'ko');
  const { user } = promptOf(groundsOf(briefAt(final, '25:00')), { level: 'fan', language: 'ko', localNames });
  expect(user).toMatch(/Names to use in the translation: .*Camille = 카밀; .*Hookshot = 갈고리 발사; /);
});
