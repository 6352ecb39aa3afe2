import { findSite } from '@/lib/places/site';
import { atTheKeep } from '../../places/testing/at-the-keep';

export const WANDERERS = {
  kind: 'randomTable',
  id: 'wanderers',
  name: 'Wanderers',
  dice: 'd4',
  rows: [
    { id: 'r1', from: 1, to: 2, creatures: [{ id: 'l', creatureId: 'rat', count: '2d4' }] },
    { id: 'r2', from: 3, to: 3, text: 'A door slams, far off' },
    { id: 'r3', from: 4, to: 4, creatures: [{ id: 'l', creatureId: 'ogre', count: 'PCs' }] },
  ],
};

/** The party in one room of the keep, where rats and ogres wander the halls. */
export function delving(roomId = 'gate') {
  const keep = atTheKeep();
  const { table } = keep;
  table.prepare(WANDERERS);
  keep.edit('halls', { wanderingId: 'wanderers' });
  keep.enter(roomId);
  return {
    ...keep,
    delve: () => table.state.delve,
    turns: (count: number) => table.do({ type: 'clock.pass', span: 'turn', count }),
    light: (name = 'Torch') => table.do({ type: 'light.new', name }),
    way: (one: string, other: string) =>
      findSite(table.prep, 'keep')
        .waysOf(one)
        .find(({ from, to }) => from.id === other || to?.id === other).id,
  };
}
