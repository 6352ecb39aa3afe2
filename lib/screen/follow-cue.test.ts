import { describe, expect, test } from 'vitest';
import { ledgerIdOf } from '@/lib/rulesets/oddwater/expedition/run';
import { MarshTable } from '@/lib/rulesets/oddwater/testing/marsh';
import { followCue } from './follow-cue';
import { watch } from './testing/watch';

const RIDDLE = 'What has a bed and never sleeps?';
const SPOILS = { kind: 'reward', receiptId: 'spoils' };

/** The Company at the mill, before a screen that follows cues as the server's does. */
function atTheMill(change = () => {}) {
  const table = new MarshTable()
    .rewrite(({ mill }) => (mill.interactions[0].text = RIDDLE))
    .rewrite(change);
  const screen = watch(table);
  const { attempt } = table;
  function show(subject) {
    screen.showing.subject = subject;
    screen.refresh();
    return screen.view.scene;
  }
  table.attempt = (...input) => {
    const result = attempt(...input);
    if (result.ok) show(followCue(screen.showing.subject, result.cue));
    return result;
  };
  table.setOut().jump('mill');
  const showText = (interaction, location = 'mill') =>
    show({ kind: 'journey', pointId: ledgerIdOf(table.run, { location, interaction }) });
  const tryLock = (roll, show = false) =>
    table.play('attemptAt', 'lock', { approachId: 'wits', roll, show });
  return { table, screen, show, showText, tryLock };
}

describe('what is played on a journey', () => {
  test('shows its prize and who joined beside the map, until the Company leaves', () => {
    const { table, screen } = atTheMill();
    table.play('playOut', 'goat', { show: true });
    const [{ name }] = table.state.party.heroes.slice(-1);
    expect(screen.view.scene).toMatchObject({
      kind: 'journey',
      gains: ['3 XP for Maud, Finch'],
      journey: { joined: [name] },
    });
    expect(screen.bytes).not.toContain('A goat');
    table.jump('gate');
    expect(screen.view.scene).toMatchObject({ gains: [], journey: { joined: [] } });
  });

  test('shows a chest in few words, and no prize that the GM keeps back', () => {
    const { table, screen } = atTheMill();
    table.jump('gate').play('attemptAt', 'chest', { roll: 1, show: true, overrule: true });
    expect(screen.view.scene.gains.toSorted()).toEqual(['10 XP each', '10 gold']);
    table.jump('mill').play('playOut', 'goat', { show: false });
    expect(screen.view.scene.gains).toEqual([]);
  });

  test('takes the screen back from stale spoils, and leaves what the GM chose', () => {
    const { table, screen, show, tryLock } = atTheMill();
    show({ kind: 'party' });
    tryLock(1);
    expect(screen.view.scene.kind).toBe('party');
    expect(show(SPOILS).kind).toBe('reward');
    table.play('skip', 'goat');
    expect(screen.view.scene.kind).toBe('journey');
  });
});

describe("an interaction's text", () => {
  test('changes no byte without the press, even as it is attempted', () => {
    const [plain, other] = [atTheMill(), atTheMill(({ mill }) => (mill.interactions[0].text = ''))];
    const before = plain.screen.bytes;
    for (const { screen, tryLock } of [plain, other]) {
      expect(screen.bytes).toBe(before);
      tryLock(1);
      expect(screen.bytes).toBe(before);
    }
  });

  test('goes out alone, whatever its name, kind, DC or prize', () => {
    const plain = atTheMill();
    const other = atTheMill(({ mill }) => {
      const [lock] = mill.interactions;
      Object.assign(lock, { name: 'A river', kind: 'event', required: true });
      lock.challenge.approaches[0].dc = 19;
      lock.challenge.prize.xp = 99;
    });
    expect(plain.showText('lock').journey.shownText).toBe(RIDDLE);
    other.showText('lock');
    expect(other.screen.bytes).toBe(plain.screen.bytes);
    expect(plain.screen.bytes).not.toContain('lock');
  });

  test('stays through its own attempts, and goes when play moves on', () => {
    const { table, screen, showText, tryLock } = atTheMill();
    showText('lock');
    tryLock(1, true);
    expect(screen.bytes).toContain(RIDDLE);
    table.play('skip', 'goat');
    expect(screen.bytes).not.toContain(RIDDLE);
  });

  test('lapses when the Company leaves, and cannot be shown from elsewhere', () => {
    const { table, screen, showText } = atTheMill();
    showText('lock');
    expect(table.jump('gate').jump('mill') && screen.bytes).not.toContain(RIDDLE);
    table.jump('gate');
    expect(showText('lock').journey.shownText).toBeNull();
  });
});

describe('an attempt whose result is shown', () => {
  const withEndings = ({ mill }) => {
    const { success, failure } = mill.interactions[0].challenge;
    [success.text, failure.text] = ['It clicks.', 'It holds.'];
  };

  test('gives its verdict and that ending alone, with no earlier prize beside them', () => {
    const { table, screen, tryLock } = atTheMill(withEndings);
    table.play('playOut', 'goat', { show: true });
    tryLock(1, true);
    expect(screen.view.scene).toMatchObject({
      gains: [],
      journey: { verdict: { words: 'Failure', passed: false }, shownText: 'It holds.' },
    });
    expect(screen.bytes).not.toMatch(/clicks|lock|bed/);
    tryLock(20, true);
    expect(screen.view.scene.journey).toMatchObject({
      verdict: { words: 'Success', passed: true },
      shownText: 'It clicks.',
    });
  });

  test('goes when it is undone', () => {
    const { table, screen, tryLock } = atTheMill(withEndings);
    const { state } = table;
    tryLock(1, true);
    table.state = state;
    screen.refresh();
    expect(screen.view.scene.journey).toMatchObject({ verdict: null, shownText: null });
  });
});

describe('coming home', () => {
  test('defeated says so, until someone is raised', () => {
    const { table, screen } = atTheMill();
    table.fell('Maud', 'Finch');
    expect(screen.view.scene).toMatchObject({ kind: 'homecoming', isDefeat: true });
    table.command({ type: 'resurrect', heroId: table.id('Maud') });
    expect(screen.view.scene.kind).toBe('party');
  });

  test('from a finished book names it and who joined, in place of the spoils', () => {
    const { table, screen, show } = atTheMill((_, book) => (book.recruit = 'xov'));
    table.play('playOut', 'goat').jump('end');
    show(SPOILS);
    const unfinished = table.state;
    table.command({ type: 'finishBook', overrule: true });
    const joined = table.state.party.heroes.slice(2).map(({ name }) => name);
    expect(joined).toHaveLength(2);
    expect(screen.view.scene).toEqual({
      kind: 'homecoming',
      title: 'The Marsh',
      joined,
      isDefeat: false,
    });

    // As Undo leaves it.
    table.state = unfinished;
    expect(show({ kind: 'homecoming' }).kind).toBe('journey');
  });

  test('early shows the party, and never says that the book is complete', () => {
    const { table, screen, show } = atTheMill();
    table.play('playOut', 'goat');
    show(SPOILS);
    table.command({ type: 'returnToTown' });
    expect(screen.view.scene.kind).toBe('party');
    expect(show({ kind: 'homecoming' }).kind).toBe('party');
  });
});

test('a new night takes last week’s reward off the screen, and leaves a recap on it', () => {
  const recap = { kind: 'recap', sessionId: 'night-1', page: 1 };
  expect(followCue(SPOILS, { kind: 'newNight' })).toEqual({ kind: 'party' });
  expect(followCue(recap, { kind: 'newNight' })).toBe(recap);
});
