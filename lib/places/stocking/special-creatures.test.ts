import { expect, test } from 'vitest';
import { some, warren } from '../testing/warren';
import { newStocking } from './preview/preview';
import { rolling } from './preview/roll-preview';
import { doublingSpecials } from './special-creatures';

test('rooms that rolled a creature before it was special are found, and a reroll clears them', () => {
  const before = warren();
  const { stocking } = rolling(before.kit, before.level, newStocking(before.level, 'stocking'));
  expect(doublingSpecials(before.site, stocking.preview)).toEqual([]);

  const chief = { kind: 'group', id: 'chief', siteId: 'warren', name: 'Chief', isSpecial: true };
  const { kit, site, level } = warren({ more: [{ ...chief, members: some('ogre').creatures }] });
  const doubled = doublingSpecials(site, stocking.preview);
  expect(doubled.length).toBeGreaterThan(0);
  expect(doubled).toEqual(stocking.preview.filter(({ group }) => group?.name === 'Ogre'));

  const again = rolling(
    kit,
    level,
    stocking,
    doubled.map(({ roomId }) => roomId),
  );
  expect(doublingSpecials(site, again.stocking.preview)).toEqual([]);
});
