import { describe, expect, test } from 'vitest';
import { restockedGroups } from '@/lib/places/contents';
import { goldLeftFor } from '@/lib/places/restocking/gold-left';
import { hoardIn, some, tableOf } from '@/lib/places/testing/warren';
import { castOf } from '@/lib/prep/recap/public-names';
import { disguised } from '@/lib/prep/recap/true-names';
import { nothingIn } from './restocked-entries';
import { stockedKeep } from './testing/stocked-keep';

const RESTOCK = { type: 'section.restock', sectionId: 'halls' };

function due() {
  const keep = stockedKeep();
  keep.clear();
  keep.pass('week');
  return keep;
}

function restocked() {
  const keep = due();
  keep.restock();
  return keep;
}

describe('a restock', () => {
  test('rolls the emptied rooms, and logs each with its working', () => {
    const keep = restocked();
    expect(keep.table.told).toEqual([
      'Ground floor is restocked: 3 emptied rooms',
      ...['3. Barracks', '4. Kitchen', '5. Chapel'].map(
        (title) => `${title}: Rats (2) and guarded treasure worth 100 gp`,
      ),
    ]);
    expect(keep.table.events[1].working).toEqual(keep.rolled('barracks').working);
    expect(keep.table.working).toHaveLength(9);
    expect(keep.daysLeft()).toBeNull();
    expect(keep.resident('guards').isReplaced).toBe(true);
  });

  test('passes over the party, a visitor, a post and untaken treasure', () => {
    const keep = due();
    keep.enter('chapel');
    keep.edit('sleeper', { mobility: 'mobile', second: { roomId: 'barracks' } });
    keep.table.do({ type: 'group.move', groupId: 'sleeper', roomId: 'kitchen' });
    expect(keep.table.refusal(RESTOCK)).toBe('No room of Ground floor has been emptied.');
    keep.take('hoard-vault');
    expect(keep.emptied()).toEqual(['vault']);
  });

  test('says when it is early', () => {
    const keep = stockedKeep();
    keep.slay('guards');
    keep.restock();
    expect(keep.table.told[0]).toMatch(/restocked early, before it was cleared: 1 emptied room$/);
    keep.clear();
    keep.pass('day');
    keep.restock();
    expect(keep.table.told[0]).toMatch(/restocked 6 days early/);
  });

  test('places what is left of the budget, and what the GM adds', () => {
    const keep = due();
    const { state } = keep.table;
    keep.table.prepare(tableOf('monsters', [{ ...some('rat'), treasure: '5000' }]));
    keep.restock();
    expect(keep.budget()).toMatchObject({ allowed: 1000, placed: 1000 });
    keep.table.state = state;
    keep.restock(3);
    expect(keep.budget()).toMatchObject({ allowed: 2500, placed: 2500 });
  });

  test("leaves a preview's part of the budget to the preview", () => {
    const keep = due();
    const hoard = { ...hoardIn('hall', 600), siteId: 'keep' };
    const stocking = { kind: 'stocking', id: 'stocking', siteId: 'keep', levelId: 'ground' };
    keep.table.prepare({ ...stocking, preview: [{ ...nothingIn('hall'), hoard, isLocked: true }] });
    expect(goldLeftFor(keep.joined(), keep.site(), keep.table.prep.get('halls'))).toBe(100);
    keep.restock();
    expect(keep.budget().left).toBe(600);
  });

  test('is rolled again in one step, but for what is in play and where the party is', () => {
    const keep = restocked();
    const reroll = { type: 'section.reroll', sectionId: 'halls' };
    const names = () => ['barracks', 'kitchen', 'chapel'].map((id) => keep.rolled(id).group.name);
    keep.take(keep.rolled('barracks').hoard.id);
    keep.enter('kitchen');
    keep.table.prepare(tableOf('monsters', [{ ...some('ogre'), treasure: '5000' }]));
    keep.table.do(reroll);
    expect(names()).toEqual(['Rats', 'Rats', 'Ogre']);
    keep.table.do({ type: 'site.leave', siteId: 'keep' });
    keep.table.do(reroll);
    expect(names()).toEqual(['Rats', 'Ogre', 'Ogre']);
    expect(keep.budget()).toMatchObject({ allowed: 1000, placed: 1000 });
    keep.clear();
    expect(keep.table.refusal(reroll)).toBe(
      'Nothing that was rolled for Ground floor can be rolled again.',
    );
  });

  test('that brings nobody says so, and the wait starts again', () => {
    const keep = due();
    keep.fills([]);
    keep.restock();
    expect(keep.table.told).toContain('3. Barracks: nothing');
    expect(keep.table.told.at(-1)).toBe('No group has moved in, so it falls due again in 7 days');
    expect(keep.daysLeft()).toBe(7);
  });

  test.each([
    [{ rows: [] }, '“monsters” has no rows yet. Nothing was restocked.'],
    [{ dice: 'd1 + 1' }, '“monsters” has no row for 2. Nothing was restocked.'],
    [{ rows: [{ id: 'r', from: 1, to: 1, tableIds: ['monsters'] }] }, 'rolls itself'],
    [null, 'Ground floor has no monster table to restock from.'],
  ])('is refused for a bad table, and stays due (%j)', (fields, reason) => {
    const keep = due();
    if (fields) keep.edit('monsters', fields);
    else keep.table.unprepare('monsters');
    expect(keep.table.refusal({ ...RESTOCK, treasure: 1 })).toContain(reason);
    expect([keep.daysLeft(), keep.budget().allowed]).toEqual([0, 1000]);
  });

  test("sets again the section's traps that reset, and no others", () => {
    const keep = due();
    const traps = [
      ['blade', 'hall', true],
      ['pit', 'hall', false],
      ['dart', 'well', true],
    ];
    for (const [id, roomId, resets] of traps) {
      keep.table.prepare({ kind: 'trap', id, name: id, siteId: 'keep', roomId, resets });
      keep.table.do({ type: 'trap.mark', trapId: id, as: 'disarmed' });
    }
    keep.restock();
    expect(keep.site().trapsSpent).toEqual(['pit', 'dart']);
  });

  test("leaves an earlier restock's trap that is still set", () => {
    const keep = due();
    keep.fills(['trap']);
    keep.restock();
    const { trap } = keep.rolled('chapel');
    keep.fills([]);
    keep.restock();
    keep.restock();
    const entries = keep.site().restocked.filter(({ roomId }) => roomId === 'chapel');
    expect(entries.map((entry) => entry.trap)).toEqual([trap, null]);
  });

  test('after restock keeps the document small, and taken treasure counted', () => {
    const keep = restocked();
    for (let round = 0; round < 10; round++) {
      for (const { hoard } of keep.site().restocked) if (hoard) keep.take(hoard.id);
      keep.clear();
      keep.restock();
    }
    expect(keep.budget()).toMatchObject({ placed: 1000, taken: 700, left: 0 });
    const { restocked: entries, groups, hoardsTaken } = keep.site();
    expect([entries.length, groups.length, hoardsTaken.length]).toEqual([3, 3, 0]);
  });

  test('is ignored in a deleted room, and forgotten by a reset', () => {
    const keep = restocked();
    const { group } = keep.rolled('chapel');
    keep.table.unprepare('chapel');
    expect(keep.resident(group.id)).toBeUndefined();
    expect(keep.budget().placed).toBe(500);
    keep.table.do({ type: 'site.reset', siteId: 'keep' });
    expect([keep.residents().length, keep.budget().placed, keep.daysLeft()]).toEqual([
      4,
      300,
      null,
    ]);
  });
});

describe('a restocked room', () => {
  test('has a group that hears alarms, moves, comes as a wave and is wiped out', () => {
    const keep = restocked();
    const [first, second, third] = keep.site().restocked.map(({ group }) => group.id);
    keep.table.do({ type: 'alarm.raise', roomId: 'barracks' });
    expect(keep.alerted()).toEqual([first, third]);
    keep.table.do({ type: 'group.move', groupId: second, roomId: 'hall' });
    keep.table.do({ type: 'room.fight', roomId: 'hall' });
    expect(keep.table.fight.waves).toHaveLength(2);
    keep.table.do({ type: 'fight.end' });
    keep.slay(first);
    keep.slay(second);
    keep.recount(third, 0);
    expect(keep.daysLeft()).toBe(7);
  });

  test('keeps a true name out of the recap, whether its group or its row is gone', () => {
    const keep = due();
    const snagg = { id: 'line', creatureId: 'ogre', name: 'Snagg', alias: 'the cook' };
    keep.table.prepare(tableOf('monsters', [{ creatures: [snagg] }]));
    expect(disguised('Then Snagg fled', castOf(keep.table.prep))).toBe('Then the cook fled');
    keep.restock();
    keep.table.unprepare('monsters');
    const cast = castOf(keep.table.prep, restockedGroups(keep.table.state.sites));
    expect(disguised('Then Snagg fled', cast)).toBe('Then the cook fled');
  });

  test('is rerolled alone, with its treasure back in the budget', () => {
    const keep = restocked();
    const kitchen = keep.rolled('kitchen');
    keep.table.prepare(tableOf('monsters', [{ ...some('ogre'), treasure: '5000' }]));
    keep.table.do({ type: 'restock.reroll', roomId: 'chapel' });
    expect(keep.table.told).toEqual([
      '5. Chapel: Ogre and guarded treasure worth 500 gp; the budget was 4,500 gp short',
    ]);
    expect(keep.rolled('kitchen')).toEqual(kitchen);
    expect(keep.site().restocked).toHaveLength(3);
  });

  test('can be emptied, and the last to be so clears the section', () => {
    const keep = restocked();
    for (const roomId of ['barracks', 'kitchen', 'chapel'])
      keep.table.do({ type: 'restock.remove', roomId });
    expect([keep.budget().placed, keep.daysLeft()]).toEqual([300, 7]);
    keep.table.do({ type: 'restock.reroll', roomId: 'chapel' });
    expect(keep.daysLeft()).toBeNull();
  });

  test.each(['restock.reroll', 'restock.remove'])('refuses %s once it is in play', (type) => {
    const keep = restocked();
    keep.take(keep.rolled('barracks').hoard.id);
    keep.recount(keep.rolled('kitchen').group.id, 1);
    keep.table.do({ type: 'room.fight', roomId: 'chapel' });
    for (const roomId of ['barracks', 'kitchen', 'chapel']) {
      expect(keep.table.refusal({ type, roomId })).toMatch(/has come into play/);
    }
    expect(keep.table.refusal({ type, roomId: 'hall' })).toBe(
      '2. Great hall has not been restocked.',
    );
  });
});
