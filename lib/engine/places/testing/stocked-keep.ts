import { seededDice } from '@/lib/dice';
import { daysUntilDue } from '@/lib/places/restocking/clearing';
import { emptiedRoomsOf, latestRollIn } from '@/lib/places/restocking/emptied';
import { findSite } from '@/lib/places/site';
import { budgetOf } from '@/lib/places/stocking/budget';
import { hoardIn, some, tableOf } from '@/lib/places/testing/warren';
import { creaturesIn } from '../../state/fight';
import { atTheKeep } from './at-the-keep';

/** The keep, whose halls restock with two rats and 100 gp to a room, from a budget of 1,000 gp. */
export function stockedKeep(seed: string | number = 1) {
  const keep = atTheKeep();
  const { table } = keep;
  table.dice = seededDice(seed);
  table.prepare(tableOf('monsters', [{ ...some('rat', '2'), treasure: '100' }]));
  table.prepare(tableOf('frequency', [{ puts: ['monster', 'treasure'] }]));
  table.prepare({ ...hoardIn('vault', 300), siteId: 'keep' });
  keep.edit('ground', { treasure: 2 });
  keep.edit('halls', { monstersId: 'monsters', frequencyId: 'frequency' });
  keep.edit('guards', { second: null });
  const joined = () => findSite(table.prep, 'keep');
  return {
    ...keep,
    joined,
    budget: () => budgetOf(joined(), table.prep.get('ground'), keep.site()),
    daysLeft: (id = 'halls') =>
      daysUntilDue(keep.site(), table.prep.get(id), table.state.clock.minutes),
    emptied: () => emptiedRoomsOf(joined(), table.state, 'halls').map(({ id }) => id),
    rolled: (roomId: string) => latestRollIn(keep.site(), roomId),
    fills: (...rows: string[][]) =>
      table.prepare(
        tableOf(
          'frequency',
          rows.map((puts) => ({ puts })),
        ),
      ),
    clear: (isCleared = true, sectionId = 'halls') =>
      table.do({ type: 'section.clear', sectionId, isCleared }),
    restock: (treasure = 0) => table.do({ type: 'section.restock', sectionId: 'halls', treasure }),
    recount: (groupId: string, left: number) =>
      table.do({
        type: 'group.strength',
        groupId,
        lineId: keep.resident(groupId).members[0].line.id,
        left,
      }),
    take: (hoardId: string) => table.do({ type: 'hoard.take', siteId: 'keep', hoardId }),
    slay(groupId: string) {
      table.do({
        type: 'room.fight',
        roomId: keep.where(groupId),
        joining: [{ groupId, round: 1 }],
      });
      const targetIds = creaturesIn(table.fight).map(({ id }) => id);
      table.do({ type: 'actor.damage', targetIds, amount: '99' });
      return table.do({ type: 'fight.end' });
    },
  };
}
