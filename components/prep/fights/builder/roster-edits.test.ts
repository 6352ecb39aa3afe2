import { describe, expect, test } from 'vitest';
import { rosterLineSchema } from '@/lib/prep/records/planned-fight';
import { forecastCount } from '@/lib/prep/roster-count';
import { addCreatures, lineToThin, rosterOf, stepLine, withRoster } from './roster-edits';

const line = (fields = {}) => rosterLineSchema.parse({ id: 'old', creatureId: 'wolf', ...fields });
const counts = (roster) => roster.map(({ id, count }) => `${id}: ${count}`);
const twoWolves = { id: 'new', creatureId: 'wolf', count: 2 };

describe('stepping a count', () => {
  test.each([
    ['3', 1, '4'],
    ['3', -1, '2'],
    ['PCs - 1', 1, 'PCs'],
    ['1 + PCs', 2, 'PCs + 3'],
    ['PCs / 2', -1, 'PCs / 2 - 1'],
    ['1d4', 1, '1d4 + 1'],
    ['1d4+1', -1, '1d4'],
    ['2d4 − 1', -1, '2d4 - 2'],
    ['1d4 + PCs', 1, '1d4 + PCs + 1'],
    ['1d4 + PCs + 1', 1, '1d4 + PCs + 2'],
    ['(PCs + 1) / 2', 1, '(PCs + 1) / 2 + 1'],
    ['10 - 1d4', 1, '10 - 1d4 + 1'],
    ['1/2 PCs', 1, '1/2 PCs + 1'],
  ])('%s by %i is %s, for a party of any size', (count, by, expected) => {
    const before = line({ count });
    const [after] = stepLine([before], 'old', by, 4);
    expect(rosterLineSchema.parse(after).count).toBe(expected);
    for (const size of [4, 5, 7]) {
      expect(forecastCount(after, size).most).toBe(forecastCount(before, size).most + by);
    }
  });

  test('a line held at a bound still answers, and keeps what was written on it', () => {
    const held = line({ count: '2 x PCs', floor: 0, ceiling: 5, tactics: 'Circle' });
    expect(stepLine([held], 'old', 1, 4)).toMatchObject([
      { floor: 1, ceiling: 6, tactics: 'Circle' },
    ]);
    expect(stepLine([held], 'old', -1, 4)).toMatchObject([{ floor: 0, ceiling: 4 }]);
  });

  test.each(['1', '0', 'PCs - 3'])('one fewer than %s takes the line away', (count) => {
    expect(counts(stepLine([line({ count }), line({ id: 'other' })], 'old', -1, 4))).toEqual([
      'other: 1',
    ]);
  });

  test('one more never takes a line away', () => {
    expect(counts(stepLine([line({ count: 'PCs - 9' })], 'old', 1, 4))).toEqual(['old: PCs - 8']);
  });
});

describe('adding from the list', () => {
  test('newcomers join a plain line of their kind', () => {
    expect(counts(addCreatures([line({ count: 'PCs' })], twoWolves, 4))).toEqual(['old: PCs + 2']);
  });

  test.each([
    { creatureId: 'ogre' },
    { name: 'Old Grey' },
    { alias: 'A dog' },
    { side: 'party' },
    { visibility: 'hidden' },
    { count: 'PCs - 5' },
  ])('they get a line of their own beside one with %j', (fields) => {
    const old = line(fields);
    expect(addCreatures([old], twoWolves, 4)).toEqual([old, line({ id: 'new', count: '2' })]);
  });

  test('one fewer comes off a plain line first, and never off an ally', () => {
    const [plain, named, ally] = [line(), line({ name: 'Old Grey' }), line({ side: 'party' })];
    expect(lineToThin([plain, named, ally], 'wolf')).toBe(plain);
    expect(lineToThin([named, ally], 'wolf')).toBe(named);
    expect(lineToThin([ally], 'wolf')).toBeUndefined();
  });
});

test('a change to one wave leaves the rest alone', () => {
  const fight = {
    roster: [line()],
    waves: [
      { id: 'a', round: 3, roster: [] },
      { id: 'b', roster: [] },
    ],
  };
  const next = withRoster(fight, 'a', [line({ id: 'late' })]);
  expect([null, 'a', 'b'].map((id) => counts(rosterOf(next, id)))).toEqual([
    ['old: 1'],
    ['late: 1'],
    [],
  ]);
  expect(next.waves[0].round).toBe(3);
});
