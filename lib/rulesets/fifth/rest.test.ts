import { expect, test } from 'vitest';
import { cast, facing, left, order, party, SHEET, skirmish, use } from './testing';

const REST = { type: 'rules', command: { type: 'longRest' } };

test('a long rest restores HP and ends temporary HP, for those who have at least 1 HP', () => {
  const table = party();
  table.damage('Pim', 19);
  table.heal('Pim', 4, { temporary: true });
  table.damage('Isolde', 20);
  table.do(REST);
  expect([table.hp('Pim'), table.actor('Pim').vitals.tempHp, table.hp('Isolde')]).toEqual([
    20, 0, 0,
  ]);
});

test('nobody rests in a fight', () => {
  expect(skirmish().refusal(REST)).toBe('End or pause the fight before resting.');
});

test.each([
  ['shortRest', [1, 0, 0], ['Mage Armor']],
  ['longRest', [1, 1, 1], []],
])('a %s restores %j, and leaves %j', (type, counts, conditions) => {
  const table = party();
  const limited = (name, per) => ({ name, text: '', uses: { count: 1, per } });
  const actions = [limited('Second Wind', 'rest'), limited('Rage', 'day')];
  table.edit('Pim', { sheet: { ...SHEET, actions, slots: [2] } });
  use(table, 'Pim', 'Second Wind', []);
  use(table, 'Pim', 'Rage', []);
  cast(table, 'Pim', 'mage armor', ['Pim']);
  cast(table, 'Pim', 'shield of faith', ['Pim']);
  order(table, { type });
  const now = [
    left(table, 'Pim', 'Second Wind'),
    left(table, 'Pim', 'Rage'),
    left(table, 'Pim', '1st level') / 2,
  ];
  expect([now, table.conditions('Pim')]).toEqual([counts, conditions]);
});

test('a short rest heals what is typed, up to the maximum', () => {
  const table = party();
  table.damage('Pim', 10);
  table.damage('Isolde', 3);
  const healing = table.ids('Pim', 'Isolde').map((heroId) => ({ heroId, amount: 6 }));
  order(table, { type: 'shortRest', healing });
  expect([table.hp('Pim'), table.hp('Isolde')]).toEqual([16, 20]);
});

test('exhaustion gathers levels: the fourth halves HP, a long rest lifts one, the sixth kills', () => {
  const table = party();
  for (let level = 0; level < 4; level++) table.afflict('Pim', 'exhaustion');
  expect([table.hp('Pim'), table.actor('Pim').maxHp]).toEqual([10, 10]);
  table.do(REST);
  expect([table.hp('Pim'), table.actor('Pim').vitals.conditions[0].note]).toEqual([20, 'level 3']);
  use(table, 'Isolde', 'Frost', ['Pim'], { total: 1 });
  expect(table.prompts).toEqual(['Pim: Dex save against Frost, DC 13, with disadvantage']);
  order(table, { type: 'setExhaustion', actorId: table.id('Pim'), level: 6 });
  expect(table.actor('Pim').hero.fallen).toBe(true);
});

test.each([20, 30])('a sheet of %i HP lifts no exhausted hero past half of that', (maxHp) => {
  const table = party();
  table.edit('Pim', { sheet: { ...SHEET, maxHp: 24 } });
  order(table, { type: 'setExhaustion', actorId: table.id('Pim'), level: 4 });
  table.edit('Pim', { sheet: { ...SHEET, maxHp } });
  expect([table.hp('Pim'), table.actor('Pim').maxHp]).toEqual([maxHp / 2, maxHp / 2]);
});

test('a maximum set by hand leaves an exhausted creature within half of it', () => {
  const table = facing('wyrm');
  order(table, { type: 'setExhaustion', actorId: table.id('Wyrm'), level: 4 });
  table.set('Wyrm', { maxHp: 30 });
  expect([table.hp('Wyrm'), table.actor('Wyrm').maxHp]).toEqual([15, 15]);
  expect(() => table.set('Wyrm', { maxHp: 40, hp: 21 })).toThrow('can have 20 HP at most');
});

test('a rest outlasts what a paused fight was counting in rounds', () => {
  const table = facing('wracker');
  cast(table, 'Isolde', 'bless', ['Pim']);
  table.afflict('Pim', 'Cursed', { duration: { kind: 'rounds', rounds: 601 } });
  table.do({ type: 'fight.pause' });
  order(table, { type: 'shortRest' });
  expect([table.conditions('Pim'), table.conditions('Isolde')]).toEqual([['Cursed'], []]);
});

test('Hit Dice heal the hero, and not a shape that the rest outlasts', () => {
  const table = party();
  table.damage('Pim', 10);
  cast(table, 'Isolde', 'polymorph', ['Pim'], { creature: { creatureId: 'bear' } });
  order(table, { type: 'shortRest', healing: [{ heroId: table.id('Pim'), amount: 6 }] });
  expect([table.hp('Pim'), table.actor('Pim').shape]).toEqual([16, null]);
});

test.each(['shortRest', 'longRest'])(
  'a %s drops the saves that still wait, and says so',
  (type) => {
    const table = facing('wyrm');
    use(table.rolling(9), 'Wyrm', 'Breath', ['Pim']);
    table.do({ type: 'fight.end' });
    table.damage('Isolde', 20);
    order(table, { type: 'deathSave', actorId: table.id('Isolde') });
    order(table, { type });
    expect(table.prompts).toEqual(['Isolde: Death save']);
    expect(table.told).toContain('The rest drops 1 waiting roll');
  },
);

test.each(['shortRest', 'longRest'])('a %s ends what nobody keeps through one', (type) => {
  const table = facing('wyrm');
  use(table, 'Wyrm', 'Buffet', ['Pim']);
  table.answer(1);
  for (const name of ['Prone', 'Dodging', 'Restrained']) table.afflict('Isolde', name);
  table.do({ type: 'fight.end' });
  expect(table.conditions('Pim')).toEqual(['Prone']);
  order(table, { type });
  expect([table.conditions('Pim'), table.conditions('Isolde')]).toEqual([[], ['Restrained']]);
});
