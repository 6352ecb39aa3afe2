import { describe, expect, it } from 'vitest';
import { some, tableOf, warren } from '../../testing/warren';
import { faultsOf } from './faults';
import { newStocking } from './preview';
import { rolling } from './roll-preview';

function begin(more) {
  const { kit, site, level, prep } = warren({ more });
  const tables = [...prep.values()].filter(({ kind }) => kind === 'randomTable').toReversed();
  const { problems } = rolling(kit, level, newStocking(level, 'stocking'));
  return { problems, faults: (met) => faultsOf(site.sections, tables, met) };
}

describe('the faults of a level’s tables', () => {
  const gapped = { ...tableOf('monsters', [some('rat')]), dice: 'd2' };

  it('are none for sound tables', () => {
    const { problems, faults } = begin([]);
    expect(faults(problems)).toEqual([]);
  });

  it('lead to this level’s table, and not to its namesake', () => {
    const { problems, faults } = begin([gapped, { ...gapped, id: 'namesake' }]);
    expect(faults(problems)).toEqual([
      { words: '“monsters” has no row for 2.', tableId: 'monsters' },
    ]);
  });

  it('are told before any roll has met them', () => {
    expect(begin([gapped]).faults([])).toEqual([
      { words: '“monsters”. Gap: no row for 2.', tableId: 'monsters' },
    ]);
  });
});
