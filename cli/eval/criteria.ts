export const CRITERIA = ['relevance', 'inspiration', 'interestingness'] as const;

export type Criterion = (typeof CRITERIA)[number];

/** The paper's appendix C, in our words. */
export const DEFINITIONS: Record<Criterion, string> = {
  relevance:
    'How faithful it is to the data of the moment. A relevant commentary is factual and agrees with its sources.',
  inspiration:
    'How much insight it gives. Analysing the situation, or summing up what the players do and intend, helps a viewer to follow professional strategy.',
  interestingness:
    'How well it holds an audience, through clarity, flow and turns of phrase. It balances invention with being easy to read.',
};
