import { expect, test } from 'vitest';
import { changed } from '@/lib/prep/change';
import { recordProblem } from '@/lib/prep/record-problem';
import { hoardIn, some, tableOf, warren } from '../../testing/warren';
import { kitAfter } from '../kit';
import { newStocking, previewOf } from './preview';
import { resharing } from './resharing';
import { rolling } from './roll-preview';
import { standingOf } from './standing';
import { standingWords } from './standing-words';
import { fitting } from './treasure';

const standing = (kit, stocking) =>
  standingOf(kit.site, kit.site.levels[0], kit.state, previewOf(kit.site, kit.state, stocking));

function rolled(options) {
  const { kit, level } = warren(options);
  const { stocking } = rolling(kit, level, newStocking(level, 'stocking'));
  return { kit, level, stocking, before: standing(kit, stocking) };
}

/** Part 0 rolls 400 gp in each of its five rooms, and Part 1 rolls nothing. */
function lopsided(treasure, weights = [1, 1]) {
  const more = [
    tableOf('monsters', [{ ...some('ogre'), treasure: '400' }]),
    tableOf('always', [{ puts: ['monster', 'treasure'] }]),
    tableOf('never', [{ text: 'Nothing' }]),
    { id: 's0', frequencyId: 'always' },
    { id: 's1', frequencyId: 'never' },
  ];
  return rolled({ rooms: 10, weights, treasure, more }).before;
}

test('the words say which section ran out, and which has the gold', () => {
  expect(standingWords(lopsided(5))).toBe(
    'Part 0 ran 750 gp short, in 2 rooms. Part 1 has 1,250 gp unspent.',
  );
  expect(standingWords(lopsided(8))).toMatch(/^2,000 gp is left over/);
});

test('unspent gold is moved before the total is raised', () => {
  expect(lopsided(5).covering).toBe(8);
  expect(resharing(lopsided(5), 5)).toEqual({ treasure: 5, weights: [9, 1] });
  expect(resharing(lopsided(3), 3).treasure).toBe(5);
});

test('nothing is offered when all is paid, or a weight of 0 is why it is not', () => {
  expect(resharing(lopsided(8), 8)).toBeNull();
  expect(resharing(lopsided(8, [0, 1]), 8)).toBeNull();
});

test('new weights pay every roll in full, for less than raising the total alone', () => {
  let offers = 0;
  for (let seed = 1; seed <= 30; seed++) {
    const more = seed % 2 ? [hoardIn('r0', 2500)] : [];
    const { kit, level, stocking, before } = rolled({
      seed,
      treasure: 10,
      weights: [1, 2, 1],
      more,
    });
    const offer = resharing(before, 10);
    if (!offer) continue;
    offers += 1;
    const changes = [
      changed(level, { treasure: offer.treasure }),
      ...kit.site.sections.map((each, place) => changed(each, { weight: offer.weights[place] })),
    ];
    const after = kitAfter(kit, changes);
    const paid = fitting(after, after.site.levels[0], stocking);
    expect(standing(after, paid)).toMatchObject({ shortfall: 0, excess: 0 });
    expect(offer.treasure).toBeLessThan(before.covering);
    expect(changes.filter((change) => recordProblem(change.after))).toEqual([]);
  }
  expect(offers).toBeGreaterThan(15);
});
