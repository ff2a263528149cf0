import type { NamesOf } from '../sources/named-game';
import type { GameSource } from '../sources/source';
import { wikiSource } from '../sources/wiki-source';
import { createWikiClient, type AskWiki } from '../sources/wiki/client';
import { openLeaguepedia } from '../sources/wiki/leaguepedia';
import { WikiError } from '../sources/wiki/wiki-error';
import { changePace, remembered } from '../storage/look-ups';
import { mayLookUp } from '../storage/look-up-consent';

const client = createWikiClient({ changePace });

/** The extension's one way to the wiki, so that nothing is sent before the viewer has agreed. */
const ask: AskWiki = async (...request) => {
  if (!(await mayLookUp())) throw new WikiError('not-allowed');
  return client(...request);
};

export const consentedWiki = (namesOf: NamesOf): GameSource =>
  wikiSource(openLeaguepedia({ ask, remember: remembered }), namesOf);
