import { expect, test } from 'vitest';
import { BESTIARY, facing, use } from '../testing';

test('a multiattack rolls every attack of its routine, in order', () => {
  const table = facing('wyrm').rolling(8, 7, 7, 20, 2, 3);
  use(table, 'Wyrm', 'Multiattack', ['Pim']);
  expect(table.told.slice(1)).toEqual([
    'Wyrm hits Pim with Bite',
    'Pim takes 7 piercing',
    'Wyrm misses Pim with Claw',
    'Wyrm critically hits Pim with Claw',
    'Pim takes 5 slashing',
  ]);
});

test.each([
  ['go round the targets', [], [11, 16]],
  ['go where the GM gives them', ['Isolde', 'Isolde', 'Pim'], [15, 12]],
])('its attacks %s', (_, spread, hp) => {
  const table = facing('wyrm').rolling(10, 4, 10, 4, 10, 5);
  use(table, 'Wyrm', 'Multiattack', ['Pim', 'Isolde'], { spread: table.ids(...spread) });
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual(hp);
});

test('the rest are held back once their target drops', () => {
  const table = facing('wyrm');
  table.set('Pim', { hp: 3 });
  use(table.rolling(10, 4), 'Wyrm', 'Multiattack', ['Pim']);
  expect(table.told.slice(-2)).toEqual(Array(2).fill('Pim is down, so Claw is held back'));
});

test('with real dice they are asked for one at a time, and a skipped one lets the next come', () => {
  const table = facing('wyrm', { foeRolls: 'gm' });
  use(table, 'Wyrm', 'Multiattack', ['Pim']);
  expect(table.prompts).toEqual(['Wyrm: Bite against Pim']);
  table.answer('skip');
  table.answer(10);
  table.answer(6);
  expect([table.hp('Pim'), table.prompts]).toEqual([14, ['Wyrm: Claw against Pim']]);
});

test('an attacker who leaves in the middle takes the waiting rolls with them', () => {
  const table = facing('wyrm', { foeRolls: 'gm' });
  use(table, 'Wyrm', 'Multiattack', ['Pim', 'Isolde']);
  table.answer(2);
  table.remove('Wyrm');
  expect(table.prompts).toEqual([]);
});

test('an effect that turns on size waits for the GM, and a grapple ends with the grappler', () => {
  const table = facing('wyrm').rolling(10);
  use(table, 'Wyrm', 'Coil', ['Pim']);
  expect(table.prompts).toEqual(['Pim: Grappled by Coil? If it is Medium or smaller']);
  table.answer('roll');
  expect(table.actor('Pim').vitals.conditions).toMatchObject([
    { name: 'Grappled', implies: ['Restrained'] },
  ]);
  table.damage('Wyrm', 100);
  expect(table.conditions('Pim')).toEqual([]);
});

test('one that opens with something untargeted still sends its attacks at the target', () => {
  const table = facing('wracker').rolling(10, 4);
  const [spear, , , howl] = BESTIARY.wracker.actions;
  const attacks = ['Howl', 'Spear'].map((action) => ({ action, count: 1 }));
  const actions = [{ name: 'Multiattack', text: '', routines: [{ attacks }] }, howl, spear];
  table.bestiary = { bear: { ...BESTIARY.bear, actions } };
  table.add('bear', 1);
  use(table, 'Bear', 'Multiattack', ['Pim']);
  expect([table.hp('Pim'), table.hp('Bear')]).toEqual([14, 12]);
});
