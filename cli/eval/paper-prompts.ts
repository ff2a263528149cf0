import type { Prompt } from '../../lib/engines/engine';
import { DEFINITIONS, type Criterion } from './criteria';
import type { Item } from './run-file';

/** The prompts of the paper's appendices A to C: the same content, in our words. */

const EXPERT = 'You know the esport League of Legends (LoL) and its competitions in depth.';

export const PLACEHOLDER_RECORD = '<no data>';

/** Without a picture it does not speak of one, which would invite the model to make one up. */
export function zeroShotPrompt(linearized: string, hasPicture: boolean, tournament?: string): Prompt {
  const game = tournament ? `a LoL game at ${tournament}` : 'a professional LoL game';
  const lines = hasPicture
    ? [
        `The picture is a screenshot of one moment in ${game}.`,
        `This structured data record belongs to the same moment: ${linearized}`,
        'Using the screenshot and the record, describe them in a short commentary of one or two sentences.',
      ]
    : [
        `This structured data record is from one moment in ${game}: ${linearized}`,
        'Using the record, describe the moment in a short commentary of one or two sentences.',
      ];
  return { system: EXPERT, user: lines.join('\n\n') };
}

export const repairPrompt = (caption: string): Prompt => ({
  system: EXPERT,
  user: [
    'Below is a piece of commentary on a LoL game. Put in the punctuation that it lacks and mend its grammar.',
    'Reply with the mended text alone, as one paragraph, with no explanation and no quotation marks.',
    `\n${caption}`,
  ].join('\n'),
});

/** The paper's instructions to its judges, with the facts of the game where they are known. */
export function judgePrompt(item: Item, criterion: Criterion, [first, second]: [string, string]): Prompt {
  const lines = [
    ...(item.image ? ['The picture is a screenshot of one moment in a professional LoL game.'] : []),
    `The structured data record of the moment: ${item.linearized}`,
    ...(item.facts.length > 0 ? [['The game at that moment:', ...item.facts].join('\n')] : []),
    `Two commentaries describe it.\nA: ${first}\nB: ${second}`,
    `The meaning of ${criterion}: ${DEFINITIONS[criterion]}`,
    `By that meaning, which commentary has more ${criterion}? Answer with its letter alone.`,
  ];
  return { system: EXPERT, user: lines.join('\n\n') };
}
