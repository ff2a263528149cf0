// Data Dragon's files for one language, cut down to the fields that are read.
export const DATA_DRAGON = 'ddragon.leagueoflegends.com';

const item = (name) => ({
  name,
  tags: [],
  plaintext: '',
  description: `<b>${name}</b>`,
  gold: { total: 3000, purchasable: true },
});

/** By path under `data/`. The names are Riot's. */
export const KOREAN_FILES = {
  'ko_KR/item.json': { data: { 3078: item('삼위일체') } },
  'ko_KR/champion.json': { data: { Camille: { id: 'Camille', key: '164', name: '카밀' } } },
  'ko_KR/champion/Camille.json': {
    data: {
      Camille: {
        passive: { name: '적응형 방어 체계' },
        spells: ['정확성 프로토콜', '전술적 휩쓸기', '갈고리 발사', '마법공학 최후통첩'].map((name) => ({
          name,
        })),
      },
    },
  },
  'ko_KR/summoner.json': { data: { SummonerFlash: { key: '4', name: '점멸' } } },
  'ko_KR/runesReforged.json': [{ slots: [{ runes: [{ id: 8112, name: '감전' }] }] }],
};

export const dataFileAt = (address: string, files) => files[/\/cdn\/[\d.]+\/data\/(.*)$/.exec(address)?.[1]];

/** A handler for the loopback server. Data Dragon answers 403 for a file that it lacks. */
export const serveDataDragon = (files) => (request, response) => {
  const file = dataFileAt(request.url, files);
  const headers = { 'content-type': 'application/json', 'access-control-allow-origin': '*' };
  response.writeHead(file ? 200 : 403, headers).end(JSON.stringify(file ?? {}));
};
