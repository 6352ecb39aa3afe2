import { describe, expect, test } from 'vitest';
import { restedRunsKept } from '../company';
import { OUR_BOOK_IDS } from '../atlas/our-books';
import { MARSH, MarshTable } from '../testing/marsh';

const HOME = { type: 'returnToTown' };
const RESUME = { type: 'resumeRun', bookId: 'marsh' };

/** The app rolls for whatever the shipped books open with. */
function complete(table, bookId, tier = 'basic') {
  table.dice = () => 1;
  table.setOut({ bookId, tier, overrule: true }).command({ type: 'finishBook', overrule: true });
  return table;
}

describe('a new expedition', () => {
  test('resets that book’s run alone, so its rewards can be earned again', () => {
    const table = new MarshTable().book(MARSH, 'fen', 'The Fen');
    table.setOut({ bookId: 'fen' }).jump('mill').command(HOME);
    table.setOut().play('attemptAt', 'chest').jump('fork').command(HOME);
    table.setOut().play('attemptAt', 'chest');
    expect([table.here, table.gold]).toEqual(['gate', 20]);
    table.command(HOME);
    table.command({ type: 'resumeRun', bookId: 'fen' });
    expect(table.here).toBe('mill');
  });

  test('restores the living and active, and nobody else', () => {
    const table = new MarshTable().hero('Wick').fell('Finch');
    for (const name of ['Maud', 'Wick']) table.set(name, { hp: 2 });
    table.edit('Wick', { inReserve: true });
    table.setOut();
    expect(['Maud', 'Finch', 'Wick'].map((name) => table.hp(name))).toEqual([20, 0, 2]);
  });

  test('starts from Town, in a book that can be played', () => {
    const table = new MarshTable().book({}, 'blank', 'Blank');
    const refusal = (bookId) => table.refuses({ type: 'setOut', bookId, overrule: true });
    expect(refusal('the-titan-forge')).toMatch(/is coming soon/);
    expect(refusal('blank')).toBe('Blank has no location to start from.');
    expect(refusal('constructor')).toBe('That book is no longer in the atlas.');
    table.setOut();
    expect(refusal('boglands')).toBe('The Company is out in The Marsh. Return to Town first.');
  });
});

test('resuming restores nobody, and takes a visited, unfinished run', () => {
  const table = new MarshTable();
  expect(table.refuses(RESUME)).toBe('The Company has not been to The Marsh yet.');
  table.setOut().set('Maud', { hp: 2 });
  table.command(HOME);
  expect(table.command(RESUME).setsOut).toBe(true);
  expect(table.hp('Maud')).toBe(2);
  table.command({ type: 'finishBook', overrule: true });
  expect(table.refuses(RESUME)).toMatch(/is finished/);
});

test('Town is shut while the Company is out', () => {
  const table = new MarshTable().give({ coin: 100 }).setOut();
  for (const type of ['lodge', 'recover']) {
    expect(table.refuses({ type })).toMatch(/Return to Town first/);
  }
});

test('a run keeps its own tier and Attack buff', () => {
  const table = new MarshTable().setOut({ tier: 'expert', overrule: true });
  table.command({ type: 'setAttackBuff', attackBuff: 2 });
  expect(table.refuses({ type: 'setTier', tier: 'basic' })).toMatch(/keeps its tier/);
  table.command(HOME);
  expect(table.company).toMatchObject({ tier: 'basic', attackBuff: 0 });
  table.command(RESUME);
  expect(table.company).toMatchObject({ tier: 'expert', attackBuff: 2 });
});

test('an Attack buff that is set in Town goes with the Company, and stays with that run', () => {
  const table = new MarshTable();
  table.command({ type: 'setAttackBuff', attackBuff: 2 });
  expect(table.setOut().company.attackBuff).toBe(2);
  table.command(HOME);
  expect(table.company.attackBuff).toBe(0);
});

describe('Rested', () => {
  function lodged() {
    const table = new MarshTable().give({ coin: 40 });
    table.command({ type: 'lodge' });
    return table;
  }

  test('attaches to the next run entered, for all of it, and to no other', () => {
    const table = lodged().setOut();
    table.command(HOME);
    expect(table.company).toMatchObject({ isRested: false, isLodged: false });
    table.command({ type: 'recover' });
    table.command(RESUME);
    expect(table.play('attemptAt', 'chest').xp('Maud')).toBe(11);
    table.command(HOME);
    expect(table.setOut().play('attemptAt', 'chest').xp('Maud')).toBe(21);
  });

  test('never stacks: a second waits for another run', () => {
    const table = lodged().setOut();
    table.command(HOME);
    table.command({ type: 'lodge' });
    table.command(RESUME);
    expect(table.play('attemptAt', 'chest').xp('Maud')).toBe(11);
    expect(table.company.isLodged).toBe(true);
  });
});

describe('finishing', () => {
  test('takes the last location, with nothing required left there', () => {
    const table = new MarshTable().setOut().jump('fork');
    expect(table.refuses({ type: 'finishBook' })).toBe('The Marsh does not end at The Fork.');
    expect(table.jump('end').refuses({ type: 'finishBook' })).toBe('The reeve is required first.');
    table.play('playOut', 'reeve').command({ type: 'finishBook' });
    expect(table.company).toMatchObject({
      outIn: null,
      completed: [{ book: 'marsh', tier: 'basic' }],
    });
  });

  test('book 1 brings Xov at level 3, who does not catch up', () => {
    const table = new MarshTable();
    for (const name of ['Maud', 'Finch']) {
      table.edit(name, { sheet: { ...table.actor(name).stats, level: 5 } });
    }
    expect(complete(table, OUR_BOOK_IDS[0]).actor('Xov').stats.level).toBe(3);
  });
});

describe('a tier', () => {
  const [first, second, third, fourth, preview] = OUR_BOOK_IDS;
  const refusal = (table, bookId, tier) => table.refuses({ type: 'setOut', bookId, tier });
  const throughTheGate = () =>
    [first, second, third, fourth].reduce((table, id) => complete(table, id), new MarshTable());

  test('is locked until the one before is complete in the first four books', () => {
    const table = [first, third, preview].reduce((t, id) => complete(t, id), new MarshTable());
    expect(refusal(table, first, 'advanced')).toBe(
      'Advanced opens once Basic is complete in The Heart of the Forest and The Burning City.',
    );
    complete(complete(table, second), fourth);
    expect(table.told.at(-1)).toMatch(/^Advanced opens for The Forsaken Woods, .* Black Tundra$/);
    expect(refusal(table, first, 'expert')).toMatch(/^Expert opens once Advanced/);
    expect(refusal(table, first, 'advanced')).toBeNull();
  });

  test('needs the book itself as well, and no preview', () => {
    const table = throughTheGate();
    expect(refusal(table, 'marsh', 'advanced')).toMatch(/is complete in The Marsh\.$/);
    expect(refusal(table, fourth, 'advanced')).toBeNull();
  });

  test('stays open when a gate book is begun again', () => {
    const table = throughTheGate().setOut({ bookId: second });
    table.command(HOME);
    expect(refusal(table, first, 'advanced')).toBeNull();
  });

  test('Master+ is the same however often it is finished', () => {
    const table = complete(complete(new MarshTable(), 'marsh', 'master+'), 'marsh', 'master+');
    table.setOut({ tier: 'master+' }).play('attemptAt', 'chest').engage();
    expect([table.gold, table.hp('Toad A')]).toEqual([60, 180]);
  });
});

test('a run that is left keeps its Rested, and Town knows of it', () => {
  const table = new MarshTable().give({ coin: 50 });
  table.command({ type: 'lodge' });
  expect(restedRunsKept(table.setOut())).toEqual([]);
  table.command({ type: 'returnToTown' });
  expect(restedRunsKept(table).map(({ name }) => name)).toEqual(['The Marsh']);
});
