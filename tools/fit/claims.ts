import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { briefOf } from '../../lib/analysis/brief';
import { checkSentence, type Fault } from '../../lib/commentary/check/check-sentence';
import { cutAt } from '../../lib/match/cut';
import type { KnownGame } from './corpus';

export interface CheckedClaim {
  game: string;
  clock: string;
  sentence: string;
  true: boolean;
  error?: string;
  why?: string;
  fault: Fault | null;
}

/** Runs the fact check over one file of model-labelled sentences. */
export function checkClaims(file: 'development' | 'held-out', corpus: KnownGame[]): CheckedClaim[] {
  const lines = readFileSync(join(import.meta.dirname, `claims/${file}.jsonl`), 'utf8');
  return lines
    .trim()
    .split('\n')
    .map((line) => {
      const claim = JSON.parse(line) as CheckedClaim;
      const [minutes, seconds] = claim.clock.split(':').map(Number) as [number, number];
      const { game } = corpus.find((known) => known.game.id === claim.game)!;
      return { ...claim, fault: checkSentence(claim.sentence, briefOf(cutAt(game, minutes * 60 + seconds))) };
    });
}

/** The shares of false sentences caught and of true ones withheld. */
export function claimRates(claims: CheckedClaim[]): { caught: number; withheld: number } {
  const flagged = (truth: boolean): number => {
    const group = claims.filter((claim) => claim.true === truth);
    return group.filter((claim) => claim.fault).length / group.length;
  };
  return { caught: flagged(false), withheld: flagged(true) };
}
