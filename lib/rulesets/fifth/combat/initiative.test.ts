import { expect, test } from 'vitest';
import { facing, party, use } from '../testing';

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

test('a lair is passed over while its keeper is down, and acts again when it is up', () => {
  const table = facing('wyrm');
  table.damage('Wyrm', 100);
  table.next();
  expect(table.turn).toBe('Isolde, round 1');
  table.heal('Wyrm', 10);
  table.next(2);
  expect(table.turn).toBe('Lair actions, round 2');
});

test('a lair acts while any keeper is up, and one added by hand needs none', () => {
  const shared = facing('wyrm');
  shared.add('wyrm', 5);
  shared.damage('Wyrm A', 100);
  shared.next();
  expect(shared.turn).toBe('Lair actions, round 1');

  const bare = facing('wracker');
  bare.do({ type: 'fight.addMarker', ...bare.rules.markers[0] });
  bare.next();
  expect(bare.turn).toBe('Lair actions, round 1');
});
