import { describe, expect, it } from 'vitest';
import { featuredGames, final, madeUpGame, madeUpRiotGame, riot, secondsOf } from '../../tests/games';
import { isKill, isMonster } from '../match/events';
import { readRiotGame } from '../match/riot/read-game';
import { narrationText } from '../wording/narrate';
import { say, statementsFor, tell } from '../wording/say';
import { storyAfter } from './follow';
import { MAX_WORDS, wordCount } from './length';
import { partsOf } from './statement';
import { moreOf } from './story';
import { catchUpOf, playerStoryOf } from './study';

function followed(game, clocks) {
  const read = [];
  return clocks.map((clock) => {
    const moment = storyAfter(game, typeof clock === 'number' ? clock : secondsOf(clock), read);
    read.push({ gameSeconds: Math.floor(moment.brief.now / 1000), story: moment.story });
    return { ...moment, text: (level = 'fan') => narrationText(tell(moment.story, game, { level })) };
  });
}
const everyMinute = (game) =>
  followed(
    game,
    Array.from({ length: Math.floor(game.endsAt / 60_000) }, (_, minute) => 60 * (minute + 1)),
  );
const worded = (statements, game = final) => statements.map((statement) => say(statement, game));

describe('a click a minute', () => {
  const games = featuredGames.slice(0, 8).map((game) => ({ game, cards: everyMinute(game) }));

  it('tells first blood and each monster once', () => {
    for (const { game, cards } of games) {
      expect(cards.filter((card) => /first blood/i.test(card.text()))).toHaveLength(1);
      for (const monster of game.events
        .filter(isMonster)
        .filter(({ timestamp }) => timestamp < cards.at(-1).brief.now)) {
        const tellings = cards.filter(({ story }) =>
          story.statements.some(
            (statement) =>
              statement.events.some(({ timestamp }) => timestamp === monster.timestamp) &&
              partsOf(statement).some(
                ({ kind }) =>
                  kind === 'haul' ||
                  /Taken$|^nthDragon$|^(?:wentOn|followedUp|stillTook)$|sSummary$|^fightSummary$/.test(kind),
              ),
          ),
        );
        // A fight that a card left unfinished is told whole by the next.
        const isMidFight = tellings[0]?.brief.play?.underWay;
        expect(isMidFight ? [1, 2] : [1], `${game.id} ${monster.timestamp}`).toContain(tellings.length);
      }
    }
  });

  it('keeps each card to its length, at both levels', () => {
    for (const card of games.flatMap(({ cards }) => cards))
      for (const level of ['fan', 'newcomer'])
        expect(wordCount(card.text(level)), card.text(level)).toBeLessThanOrEqual(MAX_WORDS);
  });

  it('starts a newcomer on the goal, and then teaches each thing once', () => {
    for (const { game, cards } of games) {
      expect(cards[0].text('newcomer')).toContain(`${game.tags.blue} are blue and ${game.tags.red} red`);
      expect(cards[0].text()).not.toContain('are blue');
      const parts = cards.flatMap(({ story }) => statementsFor(story, 'newcomer')).flatMap(partsOf);
      const taught = parts.flatMap(
        (part) => part.explains ?? (part.kind.endsWith('Lesson') ? `${part.kind} ${part.player}` : []),
      );
      expect(taught).toEqual([...new Set(taught)]);
      expect(taught).toEqual(expect.arrayContaining(['laneLesson undefined', 'goldLesson undefined']));
    }
  });
});

describe('the last card', () => {
  it('has its play left out of the next', () => {
    const [first, second] = followed(final, ['25:00', '25:10']);
    expect([first.text(), second.text()].map((text) => text.includes('took Baron'))).toEqual([true, false]);
  });

  it('is followed by all that was skipped', () => {
    const [, later] = followed(final, ['5:00', '26:30']);
    expect(later.text()).toContain('drew first blood at 10:13');
    expect(later.text()).toMatch(/took Baron.*Since 05:00, IG took the Rift Herald and two dragons/);
  });

  it('counts for nothing after a seek back', () => {
    expect(followed(final, ['26:00', '25:00'])[1].text()).toBe(followed(final, ['25:00'])[0].text());
  });

  it('leaves a fight that went on whole', () => {
    expect(followed(final, ['24:46', '25:00'])[1].text()).toMatch(/four kills to one/);
  });
});

describe('beside the card', () => {
  const [{ brief, story }] = followed(final, ['25:00']);

  it('More says what the card does not', () => {
    const more = worded(moreOf(brief, story));
    expect(more.length).toBeGreaterThan(2);
    expect(more.filter((text) => worded(story.statements).includes(text))).toEqual([]);
  });

  it('Catch me up is five lines, of which four lead to their plays', () => {
    const lines = catchUpOf(brief);
    expect(lines.map(({ events }) => events.length > 0)).toEqual([true, true, true, true, false]);
    expect(worded(lines).at(-2)).toMatch(/^At 24:29, IG .*Baron/);
  });

  it("a player's fights add up to their score", () => {
    const { standing, fights } = playerStoryOf(brief, 7);
    const kills = final.events
      .filter(isKill)
      .filter(({ player, timestamp }) => player === 7 && timestamp <= brief.now);
    expect(fights.reduce((sum, fight) => sum + (fight.kills ?? 0), 0)).toBe(kills.length);
    expect(worded(fights)[0]).toBe('In the play from 24:43, Ning got two kills and an assist.');
    expect(worded(standing).join(' ')).toMatch(/Ning is about [\d.]+k gold ahead of Broxah/);
  });
});

describe('who is where', () => {
  const inPit = (events = []) => {
    const files = madeUpRiotGame(events);
    for (const id of [1, 2, 3])
      files.timeline.frames[24].participantFrames[id].position = { x: 5007, y: 10471 };
    return readRiotGame(files);
  };
  const isTold = (game, clock) => followed(game, [clock])[0].text().includes('three of AAA are in the pit');

  it('is told only while the frame is fresh, and never before it', () => {
    expect(['23:59', '24:00', '24:15', '24:30'].map((clock) => isTold(inPit(), clock))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  it('leaves out the dead, and a frame that an event has overtaken', () => {
    expect(isTold(inPit([riot.kill('23:20', 6, 1)]), '24:15')).toBe(false);
    expect(followed(inPit([riot.kill('24:05', 6, 4)]), ['24:15'])[0].brief.whereabouts).toBeNull();
  });
});

it('says nothing of a champion that it does not know', () => {
  const game = madeUpGame();
  const strangers = { ...game, players: game.players.map((player) => ({ ...player, champion: 'Newcomer' })) };
  const kinds = everyMinute(strangers).flatMap(({ story }) =>
    statementsFor(story, 'newcomer').map(({ kind }) => kind),
  );
  expect(kinds.filter((kind) => /teamPlan|oddPick|Edge|lateDraft|championLesson/.test(kind))).toEqual([]);
  expect(kinds).toContain('matchup');
});
