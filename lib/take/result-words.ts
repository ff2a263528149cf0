/** Winning and losing in the 14 other languages, as stems. It errs wide: some also mean to gain or to earn. */
export const FOREIGN_RESULT = new RegExp(
  [
    String.raw`(?<!\p{L})(?:gew[iao]nn|sieg|verlier|verlor|gan(?:a|ó|ar|ará|arán|an|aron|ador\p{L}*)(?!\p{L})|pierde|perd(?:[eiuo]|ra|ent|(?!\p{L}))|victo[ir]|vit[tó]+ori|gagn|vainq|remport|vinc[eio]|vint[oa]|venc|ganh|derrot|wygr|przegr|zwyci|kazan|kaybe|galip|thắng|thua|vô địch)`,
    'побед|побежд|выигр|проигр|ชนะ|แพ้',
    '勝[つっちて者利敗]|優勝|負け|敗北|이기|이겨|이겼|이길|이긴|승리|승자|우승|패배|[赢贏]|[获獲取][胜勝]|胜[利者负]|勝負|[冠][军軍]|[谁誰会會][输輸]',
  ].join('|'),
  'iu',
);

/** What can be won without the game being won, in all 15 languages. */
export const SMALL_CONTEST =
  /fight|skirmish|duel|trade|\blane|gank|turret|tower|dragon|drake|baron|kampf|pelea|lucha|combat|scontro|luta|walk[aięe]|savaş|giao tranh|бой|бою|драк|файт|ไฟต์|集団戦|戦闘|한타|싸움|교전|[团團][战戰]/i;
