const MESSAGES = {
  /** The viewer has not agreed to look-ups. */
  'not-allowed': 'Look-ups are turned off.',
  /** Our own limit, or a refusal that has not run out. */
  busy: 'Leaguepedia is refusing requests for now.',
  /** HTTP 403, or a Cloudflare challenge. */
  blocked: "Leaguepedia's firewall turned the request away.",
  'server-error': "Leaguepedia's server has a fault.",
  'not-found': "Leaguepedia's API is not at its usual address (HTTP 404).",
  timeout: 'Leaguepedia did not answer in time.',
  unreachable: 'Leaguepedia cannot be reached.',
  failed: 'Leaguepedia answered with an error.',
  damaged: 'Leaguepedia sent a page that cannot be read.',
  /** The game has a Riot id, but no pages. */
  'not-uploaded': "This game's data has not been uploaded to Leaguepedia yet.",
  'no-timeline': 'Leaguepedia has no timeline for this game.',
  /** The schedule gives the game another game's id. */
  'other-teams': "Leaguepedia's data for this game is of other teams.",
  /** The game has no Riot id. */
  'no-data': 'Leaguepedia has no match data for this game.',
};

export type WikiFault = keyof typeof MESSAGES;

export class WikiError extends Error {
  override name = 'WikiError';

  /** `retryAt` is when the wiki may be asked again, in epoch milliseconds. It is 0 unless a wait applies. */
  constructor(
    readonly fault: WikiFault,
    readonly retryAt = 0,
    options?: ErrorOptions,
  ) {
    super(MESSAGES[fault], options);
  }
}

export const hasFault = (error: unknown, ...faults: WikiFault[]): error is WikiError =>
  error instanceof WikiError && faults.includes(error.fault);
