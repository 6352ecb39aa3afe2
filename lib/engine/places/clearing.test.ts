import { expect, test } from 'vitest';
import { stockedKeep } from './testing/stocked-keep';

test('the fight that wipes out the last group clears the section in the same step', () => {
  const keep = stockedKeep();
  keep.slay('guards');
  keep.slay('priests');
  expect(keep.daysLeft()).toBeNull();
  keep.slay('watch');
  expect(keep.table.told).toContain('Cleared: Ground floor, due for restocking in 7 days');
  expect(keep.daysLeft()).toBe(7);
});

test('a recount clears it too, and bringing a group back ends that', () => {
  const keep = stockedKeep();
  for (const id of ['guards', 'priests', 'watch']) keep.recount(id, 0);
  expect(keep.daysLeft()).toBe(7);
  keep.recount('watch', 1);
  expect(keep.table.told).toContain('No longer cleared: Ground floor');
  expect(keep.daysLeft()).toBeNull();
});

test('a group holds the section of either post, wherever it has gone', () => {
  const keep = stockedKeep();
  keep.edit('sleeper', { second: { roomId: 'hall' } });
  keep.table.do({ type: 'group.move', groupId: 'guards', roomId: 'well' });
  for (const id of ['priests', 'watch', 'sleeper']) keep.recount(id, 0);
  expect(keep.daysLeft()).toBeNull();
  keep.recount('sleeper', 1);
  keep.recount('guards', 0);
  expect(keep.daysLeft()).toBeNull();
  keep.table.do({ type: 'group.rout', groupId: 'sleeper' });
  expect(keep.daysLeft()).toBe(7);
});

test('a section with no monster table is cleared only by hand', () => {
  const keep = stockedKeep();
  keep.slay('sleeper');
  expect(keep.site().sections).toEqual([]);
  keep.clear(true, 'vaults');
  expect(keep.daysLeft('vaults')).toBe(7);
});

test('marking it cleared drives its groups off and takes nothing, and can be taken back', () => {
  const keep = stockedKeep();
  keep.recount('guards', 3);
  keep.table.do({ type: 'group.rout', groupId: 'priests' });
  keep.clear();
  expect(keep.table.told.slice(1)).toEqual([
    'Driven off: Guards, Watch',
    'Still lying there: 1 hoard',
  ]);
  expect(keep.site().hoardsTaken).toEqual([]);
  expect(keep.table.refusal({ type: 'room.fight', roomId: 'barracks' })).toMatch(/Nobody is in/);

  keep.clear(false);
  const gone = keep.residents().filter(({ isWipedOut }) => isWipedOut);
  expect(gone.map(({ group }) => group.id)).toEqual(['priests']);
  expect([keep.left('guards'), keep.daysLeft()]).toEqual([3, null]);
});

test('it is not marked in mid-fight, twice, or once it is deleted', () => {
  const { table, clear } = stockedKeep();
  const mark = (sectionId: string) => table.refusal({ type: 'section.clear', sectionId });
  table.do({ type: 'room.fight', roomId: 'crypt', joining: [{ groupId: 'sleeper', round: 1 }] });
  expect(mark('vaults')).toBe('Sleeper is in a fight. End that first.');
  clear();
  expect(mark('halls')).toBe('Ground floor is cleared already.');
  expect(mark('gone')).toBe('That section is no longer in the prep.');
});

test('passing time tells once that it has fallen due, by its own interval', () => {
  const keep = stockedKeep();
  const due = 'Due for restocking in Rook Keep: Ground floor';
  keep.clear();
  keep.edit('halls', { restockDays: 4 });
  keep.table.do({ type: 'clock.pass', span: 'day', count: 3 });
  expect(keep.table.told).toEqual(['3 days pass: Day 4, 08:00']);
  keep.pass('hour');
  expect(keep.daysLeft()).toBe(1);
  keep.pass('day');
  expect(keep.table.told).toContain(due);
  expect(keep.daysLeft()).toBe(0);
  keep.pass('day');
  expect(keep.table.told).not.toContain(due);
});

test('setting the clock keeps the days that were left', () => {
  const keep = stockedKeep();
  keep.clear();
  keep.pass('day');
  for (const day of [90, 1]) {
    keep.table.do({ type: 'clock.set', day, hour: 0, minute: 0 });
    expect(keep.daysLeft()).toBe(6);
  }
});
