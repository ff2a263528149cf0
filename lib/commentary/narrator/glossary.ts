/** Terms that a newcomer needs, most needed first, each with a few words to slip in after it. */
const GLOSSARY: [term: RegExp, gloss: string][] = [
  [/\bNexus\b(?! turret)/, 'the building each team must protect to stay in the game'],
  [/\bNexus turrets?\b/, 'the last line of defence'],
  [/\bBaron buff\b/, 'stronger foot soldiers for attacking towers'],
  [/\bElder buff\b/, 'a huge, brief damage boost'],
  [/\bBaron\b(?! pit| buff)/, "a monster that powers up a team's push"],
  [/\bElder Dragon\b/, 'worth a huge, brief damage boost'],
  [/\bsoul\b/, 'a lasting power earned with four dragons'],
  [/\bFeats of Strength\b/, 'a race to early goals'],
  [/\brole quests?\b/, 'a task that each position gets, with its own reward'],
  [/\b[Ss]uper minions\b/, 'much tougher foot soldiers'],
  [/\binhibitor\b(?: behind it)?/, 'a building whose fall unleashes tougher soldiers'],
  [/\binhibitors\b/, 'buildings whose fall unleashes tougher soldiers'],
  [/\bRift Herald\b/, 'a monster that helps break towers'],
  [/\bvoid grubs?\b/, 'small monsters that help break towers'],
  [/\bAtakhan\b/, 'a monster that strengthens the whole team'],
  [/\bganked\b/, 'ambushed'],
  [/\bgank\b(?! the)/, 'an ambush on a lane'],
  [/\bdragon\b(?! pit| soul| of the)/, 'a monster worth a lasting team bonus'],
  [/\blevel 6\b/, 'when most characters unlock their strongest ability'],
  [/\bmajor item\b/, 'a big step up in strength'],
  [/\b(?:bounty|shutdown)\b/, 'extra gold for the killer'],
  [/\bwards\b/, 'hidden cameras on the map'],
  [/\bvision\b/, 'being able to see the area'],
  [/\bjunglers\b/, 'the players who roam between lanes'],
  [/\bjungler\b/, 'the player who secures monsters'],
  [/\bfarming minions\b/, 'killing small soldiers for gold'],
  [/\bturret\b/, 'a tower guarding a lane'],
  [/\bturrets\b/, 'the towers that guard each lane'],
  [/\bjungle\b/, 'the wild ground between lanes'],
];

const GOLD = /\bgold(?=\.$)/;
const MOST_GLOSSES = 2;

/** Explains the terms that matter most in passing, at most one a sentence. `names` are left alone. */
export function explainTerms(sentences: string[], names: string[]): string[] {
  const topics = new Set<string>();
  const explained = sentences.map((sentence) => {
    const entry = GLOSSARY.find(([term]) => term.test(sentence) && !names.some((name) => term.test(name)));
    const topic = entry?.[0].exec(sentence)![0].slice(0, 4);
    if (!entry || !topic || topics.has(topic) || topics.size >= MOST_GLOSSES) return sentence;
    topics.add(topic);
    return sentence.replace(entry[0], (found) => `${found} (${entry[1]})`);
  });
  return topics.size > 0
    ? explained
    : explained.map((sentence) => sentence.replace(GOLD, 'gold, which buys stronger items'));
}
