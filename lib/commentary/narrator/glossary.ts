/** Terms that a newcomer needs, most needed first, each with a few words to slip in after its first use. */
const GLOSSARY: [RegExp, string][] = [
  [/\bNexus\b(?! turret)/, 'lose it and you lose'],
  [/\bBaron buff\b/, 'stronger minions for attacking turrets'],
  [/\bElder buff\b/, 'it executes wounded enemies'],
  [/\bBaron\b(?! pit| buff)/, 'a monster that powers up its killers and their minions'],
  [/\bElder Dragon\b/, 'its killers get a huge, brief damage boost'],
  [/\bsoul\b/, 'a lasting power for taking four dragons'],
  [/\b[Ss]uper minions\b/, 'much tougher foot soldiers'],
  [/\binhibitors?\b(?: behind it)?/, 'breaking one sends tougher minions down its lane'],
  [/\bNexus turrets?\b/, 'the last line of defence'],
  [/\bRift Herald\b/, 'a monster that helps break turrets'],
  [/\bvoid grubs?\b/, 'small monsters that help break turrets'],
  [/\bAtakhan\b/, 'a monster that strengthens the whole team'],
  [/\bganked\b/, 'ambushed'],
  [/\bgank\b(?! the)/, 'an ambush on a lane'],
  [/\bdragons?\b(?! pit| soul| of the)/, 'each gives its team a lasting bonus'],
  [/\blevel 6\b/, 'when most champions unlock their strongest ability'],
  [/\b(?:bounty|shutdown)\b/, 'extra gold for the killer'],
  [/\bwards\b/, 'hidden cameras on the map'],
  [/\bvision\b/, 'being able to see the area'],
  [/\bjunglers?\b(?=,)/, 'the players who roam between lanes'],
  [/\bturret\b(?=[,.:;])/, 'a tower guarding a lane'],
  [/\bturrets\b(?=[,.:;])/, 'the towers that guard each lane'],
  [/\bfarming minions\b/, 'killing small soldiers for gold'],
  [/\bgold\b(?: ahead| lead)?/, 'spent on items that make players stronger'],
];

/** Explains up to `most` terms in passing, at most one a sentence. `names` are left alone. */
export function explainTerms(sentences: string[], most: number, names: string[]): string[] {
  const explained = [...sentences];
  const done = new Set<number>();
  const topics = new Set<string>();
  for (const [term, gloss] of GLOSSARY) {
    const index = sentences.findIndex((sentence, at) => !done.has(at) && term.test(sentence));
    const topic = /[A-Za-z]{4,}/.exec(term.exec(sentences[index] ?? '')?.[0] ?? '')?.[0];
    if (done.size >= most || !topic || topics.has(topic) || names.some((name) => term.test(name))) continue;
    explained[index] = sentences[index]!.replace(term, (found) => `${found} (${gloss})`);
    done.add(index);
    topics.add(topic);
  }
  return explained;
}
