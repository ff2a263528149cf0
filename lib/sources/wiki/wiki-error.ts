export type WikiFault =
  /** The viewer has not agreed to look-ups. */
  | 'not-allowed'
  /** Our own limit, or a refusal that has not run out. */
  | 'busy'
  | 'unreachable'
  | 'failed'
  | 'no-data'
  | 'no-timeline';

const MESSAGES: Record<WikiFault, string> = {
  'not-allowed': 'Look-ups are turned off.',
  busy: 'Leaguepedia is refusing requests for now.',
  unreachable: 'Leaguepedia cannot be reached.',
  failed: 'Leaguepedia answered with an error.',
  'no-data': 'Leaguepedia has no match data for this game.',
  'no-timeline': 'Leaguepedia has no timeline for this game.',
};

export class WikiError extends Error {
  override name = 'WikiError';

  /** `retryAt` is when a busy wiki may be asked again, in epoch milliseconds. */
  constructor(
    readonly fault: WikiFault,
    readonly retryAt = 0,
    options?: ErrorOptions,
  ) {
    super(MESSAGES[fault], options);
  }
}
