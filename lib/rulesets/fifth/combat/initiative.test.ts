import { expect, test } from 'vitest';
import { party, use } from '../testing';

const PLANNED = {
  kind: 'fight',
  id: 'quay',
  name: 'Quay',
  roster: [{ id: 'wrackers', creatureId: 'wracker', count: '2' }],
};

const initiatives = (table) =>
  table.order.map((name) => [name, table.actor(name).combatant.initiative]);

test('initiative is d20 plus the modifier, once for a group', () => {
  const table = party().prepare(PLANNED).rolling(5, 11);
  table.start({ Pim: 9 }, 'quay');
  expect(initiatives(table)).toEqual([
    ['Wracker A', 13],
    ['Wracker B', 13],
    ['Pim', 9],
    ['Isolde', 7],
  ]);
});

test('or once for each monster', () => {
  const table = party({ rules: { groupInitiative: false } }).prepare(PLANNED);
  table.rolling(1, 18).start({ Pim: 9, Isolde: 8 }, 'quay');
  expect(table.order).toEqual(['Wracker B', 'Pim', 'Isolde', 'Wracker A']);
});

test('ties go to the higher modifier, then to heroes, and a lair loses them all', () => {
  const table = party();
  table.add('shade', 20);
  table.do({ type: 'fight.addMarker', ...table.rules.markers[0] });
  table.add('wracker', 20);
  table.start({ Pim: 20, Isolde: 19 });
  expect(table.order).toEqual(['Pim', 'Wracker', 'Shade', 'Lair actions', 'Isolde']);
});

function ambushed() {
  const table = party().prepare(PLANNED);
  const entrants = [
    { id: 'wrackers', initiative: 20, surprised: true },
    ...table.ids('Pim', 'Isolde').map((id) => ({ id, initiative: 1 })),
  ];
  table.do({ type: 'fight.start', plannedId: 'quay', entrants });
  return table;
}

test('the surprised cannot act until their first turn ends', () => {
  const table = ambushed();
  expect(() => use(table, 'Wracker A', 'Spear', ['Pim'])).toThrow('Wracker A is surprised');
  table.next();
  expect([table.conditions('Wracker A'), table.conditions('Wracker B')]).toEqual([
    [],
    ['Surprised'],
  ]);
});

test('the GM can overrule that, and the log says so', () => {
  const table = ambushed().rolling(1);
  use(table, 'Wracker A', 'Spear', ['Pim'], { overrule: true });
  expect(table.told[0]).toBe("Wracker A acts by the GM's ruling");
});
