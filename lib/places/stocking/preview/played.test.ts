import { expect, test } from 'vitest';
import { hoardIn, some, warren } from '../../testing/warren';
import { newStocking } from './preview';
import { reviewOf } from './review';
import { rowsOf } from './rows';

const idsOf = (things) => things.map(({ id }) => id);

/** In r0 the old group was replaced, the new one killed and the hoard taken. r1 is untouched. */
function played() {
  const groupIn = (roomId, id) => ({
    ...{ kind: 'group', id, siteId: 'warren', roomId, name: id },
    members: some('rat').creatures,
  });
  const groups = [groupIn('r0', 'old'), groupIn('r0', 'new'), groupIn('r1', 'alive')];
  const { kit, site, level } = warren({
    rooms: 2,
    more: [...groups, hoardIn('r0', 50), hoardIn('r1', 70)],
  });
  const residents = site.groups.map((group) => ({
    group,
    isWipedOut: group.id !== 'alive',
    isReplaced: group.id === 'old',
  }));
  return { site, level, residents, state: { ...kit.state, hoardsTaken: ['hoard-r0'] } };
}

test('the key tells what a room holds from what the party has dealt with', () => {
  const { site, level, state, residents } = played();
  const rows = rowsOf(site, state, newStocking(level, 'stocking'), residents);
  expect(rows.map((row) => [row.status, ...[row.groups, row.hoards, row.past].map(idsOf)])).toEqual(
    [
      ['occupied', [], [], ['new', 'hoard-r0']],
      ['occupied', ['alive'], ['hoard-r1'], []],
    ],
  );
});

test('the review drops a replaced group, and still charges for a taken hoard', () => {
  const { site, level, state, residents } = played();
  const [{ groups, placed }] = reviewOf(site, level, state, residents);
  expect(groups.map(({ thing }) => thing.id)).toEqual(['new', 'alive']);
  expect(placed).toBe(120);
});
