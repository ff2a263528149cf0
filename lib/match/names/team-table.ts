/** A team under one name, as "TAGS: Name|other spellings", or a list of those for one that was renamed. */
export type TeamEntry = string | string[];

/**
 * Teams by the league that they play in. Those that had left by 2020 come first, since a tag that changed hands
 * means its first owner in the catalogue. After a change, write the catalogue again, as with `index --season`.
 */
// prettier-ignore
export const TEAM_TABLE: Record<string, TeamEntry[]> = {
  former: [
    'AHQ: ahq e-Sports Club', 'ASC: Ascension Gaming|Ascension', 'BBQ: bbq Olivers', 'BKT: Bangkok Titans',
    'CG: Clutch Gaming|Clutch', 'CJ CJE: CJ Entus|CJ', 'FOX: Echo Fox', 'FW: Flash Wolves|閃電狼|闪电狼',
    'GIA: Giants Gaming|Giants', 'GMB: Gambit Esports|Gambit', 'GRF: Griffin|그리핀', 'GRX: G-Rex', 'H2K: H2k-Gaming',
    'HKA: Hong Kong Attitude', 'JAG: Jin Air Green Wings|Jin Air|진에어', 'KDM: Kongdoo Monster|Kongdoo|콩두',
    'KLG: Kaos Latin Gamers', 'KOO: KOO Tigers|Tigers', 'KZ: Kingzone DragonX|Kingzone|킹존', 'LK: Lowkey Esports',
    'LYN: Lyon Gaming|Lyon', 'LZ: Longzhu Gaming|Longzhu|롱주', 'MAD: MAD Team', 'MG: MEGA Esports', 'MMM: MAMMOTH', 'MVP: MVP',
    'OG: Origen', 'OPT: OpTic Gaming|OpTic', 'PVB: Phong Vu Buffalo|Phong Vũ Buffalo|Buffalo', 'REN: Renegades',
    'ROC: Team ROCCAT|ROCCAT', 'ROX: ROX Tigers|Tigers|락스', 'RYL: Royal Youth', 'SPY: Splyce',
    'SSG: Samsung Galaxy|Samsung|삼성', 'TIP: Team Impulse',
  ],
  LCK: [
    ['T1: T1|티원', 'SKT: SK Telecom T1|SK Telecom|SKT T1|SK텔레콤|SK텔레콤 T1|슼'],
    ['GEN: Gen.G|GenG|Gen.G Esports|젠지|젠지 e스포츠|ジェンジー|ジェンジ', 'KSV: KSV eSports'],
    'HLE: Hanwha Life Esports|Hanwha Life|Hanwha|한화생명e스포츠|한화생명|한화|한생|韩华生命|韩华|韓華生命|韓華|ハンファ生命|ハンファ',
    ['DK: Dplus Kia|Dplus|디플러스 기아|디플러스 KIA|디플러스|디플|딮기|ディープラス', 'DK: DWG KIA|DAMWON KIA|담원 기아', 'DWG: DAMWON Gaming|DAMWON|담원'],
    'KT: KT Rolster|KT 롤스터|케이티|롤스터|KTロールスター',
    'NS: Nongshim RedForce|Nongshim|NS RedForce|농심 레드포스|농심|农心|農心|ノンシム',
    ['DRX: DRX|DragonX|디알엑스', 'KRX DRX: Kiwoom DRX|Kiwoom|키움 DRX|키움증권 DRX|키움'],
    [
      'BRO: BRION|브리온|ブリオン', 'BRO: Fredit BRION|프레딧 브리온|프레딧', 'BRO: HANJIN BRION|HANJIN|한진 브리온|한진|브리온',
      'BRO: OKSavingsBank BRION|OK BRION|OKSavingsBank|OK저축은행 브리온|OK저축은행|OK 브리온|브리온',
    ],
    [
      'BFX FOX: BNK FEARX|FEARX|BNK|BNK 피어엑스|피어엑스', 'FOX: FearX|피어엑스',
      'LSB: Liiv SANDBOX|SANDBOX|리브 샌드박스|샌드박스|리브샌박|샌박', 'SB: SANDBOX Gaming|SANDBOX|샌드박스',
    ],
    [
      'DNS: DN SOOPers|SOOPers|DN|DN 수퍼스|수퍼스', 'DNF: DN Freecs|Freecs|DN|DN 프릭스|프릭스',
      'KDF: Kwangdong Freecs|Kwangdong|Freecs|광동 프릭스|광동|프릭스', 'AF AFS: Afreeca Freecs|Afreeca|아프리카 프릭스|아프리카',
    ],
  ],
  LPL: [
    "AL: Anyone's Legend|애니원즈 레전드", 'BLG: Bilibili Gaming|Bilibili|哔哩哔哩|嗶哩嗶哩|빌리빌리 게이밍|빌리빌리|비리비리|ビリビリ',
    'EDG: EDward Gaming|에드워드 게이밍', 'FPX: FunPlus Phoenix|FunPlus|펀플러스', 'IG: Invictus Gaming|Invictus|인빅터스 게이밍|인빅터스',
    'JDG: JD Gaming|JDG Intel Esports Club|京东|京東|징동 게이밍|징동|징둥', 'LGD: LGD Gaming', 'LNG: LNG Esports|李宁|李寧|리닝',
    'NIP: Ninjas in Pyjamas', 'OMG: Oh My God', 'RA: Rare Atom', 'RNG: Royal Never Give Up|皇族',
    'TES: Top Esports|滔搏|탑 e스포츠|탑이스포츠|테스', 'TT: ThunderTalk Gaming|ThunderTalk|TT Gaming', 'UP: Ultra Prime',
    ['WBG: Weibo Gaming|Weibo|微博|웨이보 게이밍|웨이보|ウェイボー', 'SN: Suning|苏宁|쑤닝'], 'WE: Team WE', 'V5: Victory Five',
  ],
  LEC: [
    'AST: Astralis', 'FNC: Fnatic|프나틱|フナティック', 'G2: G2 Esports|지투', ['GX: GIANTX', 'XL: Excel Esports|Excel'],
    'KC: Karmine Corp|Karmine|KCorp|카르민 코프|카민 코프', 'KOI: KOI', 'LR: Los Ratones', 'MSF: Misfits Gaming|Misfits',
    ['MKOI KOI: Movistar KOI|모비스타 코이|모비스타', 'MDK MAD KOI: MAD Lions KOI|MAD Lions', 'MAD: MAD Lions|매드 라이온즈'],
    'NAVI: Natus Vincere', 'RGE: Rogue', 'S04: Schalke 04|Schalke|FC Schalke 04 Esports|FC Schalke 04', 'SK: SK Gaming',
    ['BDS: Team BDS', 'SHFT: Shifters'], 'TH: Team Heretics|Heretics', 'VIT: Team Vitality|Vitality',
  ],
  LCS: [
    '100 100T: 100 Thieves|Thieves|100 씨브즈', 'C9: Cloud9|Cloud 9|Cloud9 Kia|클라우드9|클라우드 나인', 'CLG: Counter Logic Gaming',
    'DIG: Dignitas|Team Dignitas', 'DSG: Disguised', 'EG: Evil Geniuses', 'FLY FQ: FlyQuest|플라이퀘스트|フライクエスト',
    'GG GGS: Golden Guardians|Guardians|골든 가디언스', 'IMT: Immortals', 'LYON: LYON', 'NRG: NRG|NRG Esports|NRG Kia', 'SEN: Sentinels',
    'SR: Shopify Rebellion|Shopify', 'TL TLAW: Team Liquid|Liquid|Team Liquid Honda|Team Liquid Alienware|팀 리퀴드|리퀴드',
    'TSM: TSM|Team SoloMid|TSM FTX',
  ],
  LCP: [
    'CFO: CTBC Flying Oyster|Flying Oyster|中信飛牡蠣|中信飞牡蛎|플라잉 오이스터', 'CHF: Chiefs Esports Club|Chiefs', 'DCG: Deep Cross Gaming',
    'DFM: DetonatioN FocusMe|DetonatioN|デトネーション フォーカスミー|デトネーション|데토네이션', 'GAM: GAM Esports', 'GZ: Ground Zero Gaming',
    ['MVK: MVK Esports', 'VKE MVKE: Vikings Esports|MGN Vikings Esports|Vikings'], 'PSG TLN: PSG Talon|Talon Esports|PSG 탈론',
    'SHG: Fukuoka SoftBank HAWKS gaming|SoftBank HAWKS|SoftBank HAWKS gaming|福岡ソフトバンクホークス ゲーミング|ソフトバンクホークス|ソフトバンク|소프트뱅크 호크스',
    ['TSW: Team Secret Whales|Secret Whales|팀 시크릿 웨일스|시크릿 웨일스', 'TW: Team Whales'],
  ],
  CBLOL: [
    'FLA: Flamengo eSports|Flamengo', 'FUR: FURIA|FURIA Esports|퓨리아', 'FX FXW7: Fluxo|Fluxo W7M', 'INTZ ITZ: INTZ',
    'KBM: KaBuM! e-Sports|KaBuM', 'LBR: Liberty', 'LEV: Leviatán', 'LLL: LOUD|라우드', 'LOS: LØS|Los Grandes', 'PNG: paiN Gaming|paiN|페인 게이밍',
    'RED: RED Canids|RED Canids Kalunga', 'VKS: Vivo Keyd Stars|Keyd Stars|Vivo Keyd|Keyd|비보 키드 스타즈',
  ],
  LLA: ['EST: Estral Esports|Estral', 'INF: Infinity eSports|Infinity', 'ISG: Isurus|Isurus Gaming|Isurus Estral', 'R7: Movistar R7|Rainbow7'],
  LJL: ['SG: Sengoku Gaming|Sengoku|戦国ゲーミング', 'BC BCT: Burning Core|Burning Core Toyama', 'AXZ: AXIZ|AXIZ CREST', 'V3: V3 Esports'],
  LFL: ['KCB: Karmine Corp Blue|KC Blue', 'M8: Gentle Mates', 'SLY: Solary'],
  LCO: ['DW: Dire Wolves'],
  PCS: ['JT: J Team'],
  TCL: ['BJK: Besiktas', 'DP: Dark Passage', 'SUP: SuperMassive'],
  'Prime League': ['UOL: Unicorns of Love|Unicorns'],
};
