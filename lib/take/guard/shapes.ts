import { overlap } from './marks';
import { FACT } from './support';
import { kindOf } from './vocabulary';

/** What is wrong with a clause: it tells an event, tells how the game stands, or has no shape that the guard knows. */
export type ShapeFault = 'event' | 'state' | 'shape';

const among = (words: string): ((word?: string) => boolean) => {
  const set = new Set(words.split(/\s+/));
  return (word = '') => set.has(word);
};

const SUPPOSES = 'if unless whether whoever whichever';
const DATES = 'when whenever once while after as';
const JOINS = ', and or then';
const isSupposing = among(SUPPOSES);
const isDating = among(DATES);
const isJoining = among(JOINS);
const isRelative = among('which who that where whose');
const opensClause = among(
  `${SUPPOSES} ${DATES} ${JOINS} but so because since although though yet whereas before until which who where with means meaning`,
);
const isPreposition = among(
  'with without in on at around near under against from for by of to into during across inside like through over behind than',
);
const isAdverb = (word = ''): boolean =>
  /^(?:[a-z]+(?<!al|^re|^app|^f|^supp)ly|usually|generally|typically|naturally|normally|also|now|then|still|often|not|just|only|both|instead|either|therefore|even|very|so|more|most|much|too|quite)$/.test(
    word,
  );
const isHabit = among('usually often typically generally normally tends tend commonly whenever');
const isIndefinite = among('a an any each every anyone whoever you your teams players champions enemies');
const isPointing = among('this these here now those');
const isDefinite = among("the that this these those their his her 's");
const isBe = among('is are');
const isEnabling = (word = ''): boolean => /^(?:let|allow|help|enabl|forc)/.test(word);
const isLive = (word = ''): boolean => /^@[tp]_/.test(word);
const isChampion = (word = ''): boolean => word.startsWith('@c_');
const isKit = (word = ''): boolean => /^(?:@[ai]_|ult|passive|kit$|abilit|[qwer]$)/.test(word);
const isPast = (word = ''): boolean =>
  /^(?:[a-z]+[^e]ed|won|lost|slain|fallen|taken|stolen|caught|struck|spent|dealt|built|broken|thrown|held|made)$/.test(
    word,
  ) && !/^(?:shred|based)$/.test(word);

/** What may follow "is" where the subject is a champion or an objective: a trait, as against how it stands now. */
const isTrait =
  among(`a an one among at strong stronger strongest weak weaker weakest good better best great excellent poor bad hard
  harder difficult easy easier tough durable tanky squishy fragile vulnerable immobile mobile slow fast short long dangerous deadly
  effective useful valuable important worth key crucial vital essential designed built known reliant dependent suited ideal risky
  powerful capable melee ranged immune untargetable invulnerable safe safer reliable slippery permanent prone less meant`);
const isGeneral =
  among(`enemies targets champions minions waves carries tanks opponents allies units monsters camps duels fights teamfights
  trades skirmishes lanes turrets towers structures objectives anyone squishies marksmen mages foes dragons inhibitors`);

/** What an objective does, as against what befalls it. */
const isEffect =
  among(`adds opens restores deals heals burns executes drops charges shoots targets attacks persists prioritises
  prioritizes applies stacks speeds turns buffs removes creates slows shields unlocks raises causes triggers sends pays`);

const isOwnKit = (champion: string, subject: string): boolean =>
  subject.startsWith('@a') && overlap(champion, subject);

interface Clause {
  opener: string;
  words: string[];
}

function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [{ opener: '', words: [] }];
  const words = text.split(' ').slice(0, -1);
  words.forEach((word, at) => {
    const last = clauses.at(-1)!;
    // Names in a list are one subject, and "with" only opens a clause that may hold a fact.
    const isList =
      word === 'and' &&
      last.words.length === 1 &&
      /^@[tpca]_/.test(last.words[0]!) &&
      words[at + 1]!.startsWith('@');
    const isInside =
      word === 'with' &&
      last.words.length > 0 &&
      !words.slice(at + 1, at + 3).some((next) => next === FACT) &&
      !(isLive(words[at + 1]) && /^[a-z]+(?:ing|ed)$/.test(words[at + 2] ?? ''));
    const isThat = word === 'that' && last.words.length > 0 && /^@[tpc]/.test(words[at + 1] ?? '');
    if (isList) last.words.pop();
    else if (isThat || (opensClause(word) && !isInside)) clauses.push({ opener: word, words: [] });
    else last.words.push(word);
  });
  return clauses.filter(({ words }) => words.length > 0);
}

interface Context {
  /** The sentence names a team or a player. */
  isLive: boolean;
  /** The whole sentence is of what usually happens, or of anyone at all. */
  isGeneral: boolean;
  /** It says what the frame shows, and the model has seen the frame. */
  isPicture: boolean;
  /** What the clause before hands on to one with no subject of its own. */
  subject: string;
  mood: Mood;
}

/** `open` follows a word such as "can" or "wants". A `supposed` clause claims nothing. */
type Mood = 'stated' | 'open' | 'supposed';

function moodAtStart({ opener, words }: Clause, context: Context): Mood {
  if (isSupposing(opener)) return 'supposed';
  if (isDating(opener) && !context.isLive && !words.slice(1).some(isChampion) && opener !== 'as')
    return 'supposed';
  const [first = ''] = words.filter((word) => !isAdverb(word));
  const isNounAlone =
    words.length <= 4 &&
    !words.some((word) => isBe(word) || kindOf(word) === 'deed') &&
    (words.length === 1 || !/^@[tpc]/.test(first) || words[1] === "'s");
  const goesOn = !first.startsWith('@') && !isDefinite(first) && !isPast(first) && !/[^s]s$/.test(first);
  if (isJoining(opener) && (isNounAlone || goesOn)) return context.mood;
  if (
    /^(?:before|until|while|when|where)$/.test(opener) &&
    context.mood === 'open' &&
    (first.endsWith('ing') || /^(?:before|until)$/.test(opener))
  )
    return 'open';
  return 'stated';
}

function checkClause(clause: Clause, context: Context): ShapeFault | null {
  const { opener, words } = clause;
  const solid = words.filter((word) => !isAdverb(word));
  const [first = ''] = solid;
  if (words.includes(FACT)) {
    Object.assign(context, { subject: '@t_', mood: 'stated' });
    return solid.length === 1 ? null : 'shape';
  }
  let mood = moodAtStart(clause, context);
  const hasSubject = first.startsWith('@') || isDefinite(first) || isIndefinite(first) || first === 'it';
  const inherits =
    !hasSubject && (isJoining(opener) || opener === 'but') && context.subject !== '' && !isPreposition(first);
  const subject = inherits
    ? context.subject
    : (solid.slice(0, 4).find(isKit) ?? (isRelative(opener) ? 'which' : first));
  const isExplaining = (word: string, at: number): boolean =>
    kindOf(word) === 'modal' ||
    (kindOf(word) === 'explaining' &&
      !isPast(word) &&
      !(/spawn/.test(word) && (context.isLive || /^(?:in|next|)$/.test(solid[at + 1] ?? '')))) ||
    (isBe(word) &&
      !words.some(isPointing) &&
      (isTrait(solid[at + 1]) ||
        (solid[at + 1] === 'the' && !context.isLive && /est$|^(?:main|key)$/.test(solid[at + 2] ?? '')) ||
        words.includes('most')));
  const explainsAt = solid.findIndex(isExplaining);
  const isAside = (opener === 'with' || isPreposition(first) || first === 'watch') && !solid.some(isBe);
  const isGeneralNow =
    !context.isLive &&
    (context.isGeneral || (isIndefinite(first) && (explainsAt >= 0 || !/^an?$/.test(first))));
  // "IG take Baron and crack the base": a second verb is as much a claim as the first.
  if (inherits && isLive(subject) && mood === 'stated' && explainsAt < 0 && !context.isPicture)
    return 'event';

  for (const [at, word] of solid.entries()) {
    const [before, next] = [solid[at - 1], solid[at + 1]];
    const kind = kindOf(word);
    const isExplained = explainsAt >= 0 && explainsAt < at;
    const isFree = mood !== 'stated' || context.isPicture;
    if (kind === 'modal' || (word === 'cannot' && !context.isLive)) {
      if (isPast(word) || next === 'have' || (word === 'would' && isLive(before))) return 'event';
      if (mood === 'stated') mood = 'open';
    }
    if (
      isPast(word) &&
      mood !== 'supposed' &&
      ((/^(?:@[tpcai]_|ha(?:s|ve|ving)$|it$)/.test(before ?? '') &&
        word !== 'empowered' &&
        !(isExplained && !before!.startsWith('ha') && kind !== 'deed')) ||
        (at === 0 && inherits && kind === 'deed'))
    )
      return 'event';

    if (isLive(word) && !isFree) {
      const verb = next === "'s" ? null : kindOf(next ?? '');
      const isWatched = first === 'watch' && (!next || next === "'s" || isPreposition(next));
      const isTopic = isAside && opener !== 'with' && (!next || next === "'s");
      const relies = /^(?:rel(?:y|ies)|depends?|scales?|thrives?|benefits?|outscales?|outranges?)$/.test(
        next ?? '',
      );
      if (!(
        verb === 'modal' ||
        relies ||
        isWatched ||
        isTopic ||
        isExplained ||
        (next === "'s" && (explainsAt >= 0 || (isChampion(first) && isBe(solid[1]))))
      ))
        return 'event';
    }
    // Before a time, a team may do no more than move.
    if (
      isLive(word) &&
      at === 0 &&
      /^(?:before|until)$/.test(opener) &&
      next &&
      next !== "'s" &&
      kindOf(next) !== 'modal' &&
      !/^(?:regroup|reset|arrive|rotate|respond|react|return|recall|group|set|reach|scale|collapse|get|come)s?$/.test(
        next,
      )
    )
      return 'event';
    if (isChampion(word) && !isFree && next !== "'s") {
      const isObject =
        at > 0 &&
        (isChampion(subject) || isKit(subject)) &&
        !isOwnKit(word, subject) &&
        word !== subject &&
        !solid.slice(0, at).some((other) => other.slice(2) === word.slice(2));
      if (
        (isObject || (at > 0 && kindOf(before!) === 'deed')) &&
        !isExplained &&
        before !== 'like' &&
        !isGeneralNow
      )
        return 'event';
    }
    if (isBe(word) && !isFree && !isGeneralNow) {
      const standsNow =
        (isChampion(before) && !(next?.startsWith('@t') && solid[at + 2] === "'s")) ||
        kindOf(before ?? '') === 'objective' ||
        (at === 0 && isChampion(subject));
      if (standsNow && !isExplaining(word, at) && !isTrait(next)) return 'state';
      if (/^(?:up|down|on|off|out|back|even|level|low|open|in|over)$/.test(next ?? '')) return 'state';
    }
    if (kind === 'objective' && !isFree && !isGeneralNow && !isAside) {
      const isOne =
        (!word.endsWith('s') && !(inherits && solid.length === 1)) ||
        isDefinite(before) ||
        words.includes('both');
      const isActor = !isChampion(subject) && !context.isLive && solid.slice(at + 1, at + 4).some(isEffect);
      const isSome =
        solid.slice(Math.max(0, at - 2), at).some(isIndefinite) && !isChampion(subject) && at > 2;
      const isSetting =
        /^(?:like|around|near|under|before)$/.test(before ?? '') ||
        /^(?:dives?|diving|pit|fights?|range|damage|shots?|aggro|control|plates?|plating|empowered)$/.test(
          next ?? '',
        );
      if (
        isOne &&
        !isActor &&
        !isSome &&
        !isSetting &&
        (explainsAt < 0 || (isChampion(subject) && !isExplained))
      )
        return 'event';
    }
    if (kind === 'state' && mood !== 'supposed' && !isGeneralNow) {
      const isSought =
        mood === 'open' &&
        /^(?:get|pull|fall|falling|getting|stay|keep|a|an)$/.test(before ?? '') &&
        !solid.includes('with');
      const isOfAnyone =
        !context.isLive &&
        (isKit(subject) || isExplained) &&
        !solid.some(isBe) &&
        !isDefinite(before) &&
        !solid
          .slice(0, at)
          .some(
            (other, place) =>
              isChampion(other) &&
              solid[place + 1] !== "'s" &&
              kindOf(solid[place - 1] ?? '') !== 'explaining',
          ) &&
        !words.some(isPointing);
      const isRule =
        word.startsWith('respawn') &&
        !context.isLive &&
        at === 1 &&
        /^(?:inhibitors|dragons|drakes|champions|camps)$/.test(first);
      const isKept = word === 'alive' && solid.some((other) => other.startsWith('keep'));
      if (!isSought && !isOfAnyone && !isKept && !isRule) return 'state';
    }
    if (kind === 'deed' && mood !== 'supposed' && !isGeneralNow) {
      const object = solid.slice(at + 1, at + 5);
      const isOfAnyone =
        !isPast(word) &&
        object.some(
          (other, place) =>
            (isGeneral(other) || (isKit(subject) && /^(?:target|enemy|champion)$/.test(other))) &&
            (isKit(subject) ||
              !object.slice(0, place).some((word) => isDefinite(word) || /^(?:both|all|@.*)$/.test(word))),
        );
      const isNamed =
        solid.slice(Math.max(0, at - 2), at).some(isDefinite) &&
        !/^(?:to|can)$/.test(before ?? '') &&
        !isOfAnyone;
      const isPossible =
        mood === 'open' &&
        !(isPast(word) && !/^(?:be|get|being|getting)$/.test(before ?? '') && at > 0) &&
        !/^(?:for|of|from)$/.test(word.endsWith('ing') && context.isLive ? (before ?? '') : '');
      const isActivity =
        !context.isLive &&
        !isPast(word) &&
        !object.some(isChampion) &&
        ((word.endsWith('ing') &&
          (at === 0 ? explainsAt > 0 || context.mood !== 'stated' : isPreposition(before))) ||
          (isExplained && (before === 'to' || solid.slice(0, at).some(isEnabling))) ||
          (/^(?:kills|takedowns?|death|execute)$/.test(word) &&
            (isKit(subject) || isPreposition(before) || explainsAt >= 0) &&
            !isChampion(before)));
      const isMeans = before === 'to' && isExplained && !solid.slice(0, at).some(isEnabling);
      if (isNamed && context.isLive) return 'event';
      if (isNamed ? !isKit(subject) && mood !== 'open' : !(isOfAnyone || isPossible || isActivity || isMeans))
        return 'event';
    }
  }
  // With no kit to describe and nothing explained, a clause about "this" or "the fight" can only be news.
  const isOfKit =
    solid.some((word) => /^(?:enemies|targets?|allies|enemy)$/.test(word) && !context.isLive) ||
    isKit(subject) ||
    isChampion(subject) ||
    solid.some(isEffect) ||
    /^(?:his|her|which)$/.test(subject);
  const hasOwnSubject = hasSubject || /^(?:but|yet)$/.test(opener);
  const isNews =
    words.some(isPointing) ||
    (!isOfKit &&
      (context.isLive
        ? hasOwnSubject && solid.length > 2
        : (isDefinite(first) || /^an?$/.test(first)) && context.subject === '' && !isDating(opener)));
  if (
    isNews &&
    mood === 'stated' &&
    explainsAt < 0 &&
    !isAside &&
    !context.isPicture &&
    !(isGeneralNow && !words.some(isPointing))
  )
    return 'shape';
  Object.assign(context, { subject: isAside ? context.subject : subject, mood });
  return null;
}

/** Reads a marked sentence clause by clause. Each must explain, suppose or say what is possible. */
export function shapeFault(text: string, isLive: boolean, isPicture: boolean): ShapeFault | null {
  const words = text.split(' ');
  const isGeneral =
    !words.some(isPointing) &&
    (words.some(isHabit) ||
      /^(?:an? (?:[a-z]+ ){1,2}(?:means|is when)|whoever|whichever|teams?|(?:a|the|any) team (?:that|which|who)|a team)\b|\byou\b/.test(
        text,
      ));
  const context: Context = { isLive, isGeneral, isPicture, subject: '', mood: 'stated' };
  for (const clause of clausesOf(text)) {
    const fault = checkClause(clause, context);
    if (fault) return fault;
  }
  return null;
}
