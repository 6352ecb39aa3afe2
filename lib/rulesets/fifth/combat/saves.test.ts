import { expect, test } from 'vitest';
import { BESTIARY, cast, facing, left, skirmish, use } from '../testing';

test('a typed total is dealt to all, with their saves and defences, in one step', () => {
  const table = skirmish().rolling(3, 15);
  const { stepId } = cast(table, 'Isolde', 'fireball', ['Pim', 'Wracker', 'Shade'], { total: 11 });
  // The shade halves 11 to 5, resists it to 2, and is vulnerable: 4.
  expect([table.hp('Wracker'), table.hp('Shade')]).toEqual([19, 26]);
  expect(table.answer({ passed: true }).stepId).toBe(stepId);
  expect(table.hp('Pim')).toBe(15);
});

test('every waiting save can be rolled at once, in the step that asked', () => {
  const table = facing('wyrm').rolling(9, 14, 13);
  const { stepId } = use(table, 'Wyrm', 'Breath', ['Pim', 'Isolde']);
  expect(table.do({ type: 'prompt.answerAll', answer: 'roll' }).stepId).toBe(stepId);
  expect([table.hp('Pim'), table.hp('Isolde'), table.prompts]).toEqual([16, 11, []]);
});

test.each([
  ['roll', 95, 1],
  ['skip', 90, 2],
])('legendary resistance is offered on a failure: %s', (answer, hp, uses) => {
  const table = facing('wyrm').rolling(2);
  cast(table, 'Isolde', 'fireball', ['Wyrm'], { total: 10 });
  expect([table.hp('Wyrm'), table.prompts]).toEqual([
    100,
    ['Wyrm: Legendary Resistance against Fireball? 2 of 2 left'],
  ]);
  expect(table.refusal({ type: 'prompt.answerAll', answer: 'roll' })).toBe('No roll is waiting.');
  table.answer(answer);
  expect([table.hp('Wyrm'), left(table, 'Wyrm', 'Legendary Resistance')]).toEqual([hp, uses]);
});

test('it is not offered against what could do no harm', () => {
  const table = facing('wyrm').rolling(2, 2);
  cast(table, 'Isolde', 'poison spray', ['Wyrm'], { total: 10 });
  expect(table.told.join()).toContain('fails to save');
  expect([table.hp('Wyrm'), table.prompts]).toEqual([100, []]);
});

test('its last use cannot be taken twice', () => {
  const table = facing('wyrm').rolling(2, 2, 2);
  for (let time = 0; time < 3; time++) cast(table, 'Isolde', 'fireball', ['Wyrm'], { total: 10 });
  for (let time = 0; time < 3; time++) table.answer('roll');
  expect(table.hp('Wyrm')).toBe(80);
});

test('a failure leaves the condition, which is saved against as each turn ends, once for the day', () => {
  const table = facing('wyrm');
  use(table, 'Wyrm', 'Roar', ['Pim', 'Isolde']);
  table.answer(13);
  table.answer(14);
  expect([table.conditions('Pim'), table.conditions('Isolde')]).toEqual([['Frightened'], []]);
  table.next();
  expect(table.prompts).toEqual(['Pim: Wis save to end Frightened, DC 14']);
  table.answer(14);
  use(table, 'Wyrm', 'Roar', ['Pim', 'Isolde']);
  expect([table.conditions('Pim'), table.prompts]).toEqual([[], []]);
});

test('the stunned fail a Dex save with no roll, and the restrained make it at a disadvantage', () => {
  const table = facing('wyrm').rolling(8);
  table.afflict('Pim', 'Stunned');
  table.afflict('Isolde', 'Restrained');
  use(table, 'Wyrm', 'Breath', ['Pim', 'Isolde']);
  expect([table.hp('Pim'), table.prompts]).toEqual([
    12,
    ['Isolde: Dex save against Breath, DC 14, with disadvantage'],
  ]);
});

test('magic resistance gives advantage against a spell, and against nothing else', () => {
  const table = facing('mossback').rolling(1, 13, 1);
  cast(table, 'Isolde', 'fireball', ['Mossback'], { total: 10 });
  use(table, 'Isolde', 'Frost', ['Mossback'], { total: 10 });
  expect(table.hp('Mossback')).toBe(15);
});

test('a save is dropped when its target leaves', () => {
  const table = skirmish({ foeRolls: 'gm' });
  use(table, 'Isolde', 'Frost', ['Wracker', 'Shade'], { total: 6 });
  table.remove('Wracker');
  expect(table.prompts).toEqual(['Shade: Dex save against Frost, DC 13']);
});

/** The foe is a wyrm, changed. */
function facingWyrm(changes) {
  const table = skirmish();
  table.bestiary = { ...BESTIARY, wyrm: { ...BESTIARY.wyrm, ...changes } };
  table.add('wyrm', 1);
  return table;
}

test('the paralyzed fail with no roll even when only the GM can tell whether they must save', () => {
  const save = { ability: 'str', dc: 2, half: false, effect: { name: 'Prone' }, when: 'If near' };
  const table = facingWyrm({ actions: [{ name: 'Gust', text: '', save }] });
  table.afflict('Wracker', 'Paralyzed');
  use(table, 'Wyrm', 'Gust', ['Wracker']);
  expect(table.prompts).toEqual(['Wracker: Str save against Gust, DC 2, paralyzed. If near']);
  table.answer('roll');
  expect(table.conditions('Wracker')).toEqual(['Paralyzed', 'Prone']);
});

test('Legendary Resistance is not offered against damage and a condition that both do nothing', () => {
  const defences = { ...BESTIARY.wyrm.defences };
  defences.immune = [{ text: '', types: ['radiant'], nonmagicalOnly: false }];
  const table = facingWyrm({ defences, conditionImmunities: ['blinded'] }).rolling(1);
  cast(table, 'Isolde', 'sunburst', ['Wyrm'], { total: 30 });
  expect(table.prompts).toEqual([]);
});

test('nor is it offered to the defeated', () => {
  const table = facing('wyrm');
  table.damage('Wyrm', 100);
  cast(table, 'Isolde', 'fireball', ['Wyrm'], { total: 30 });
  expect(table.prompts).toEqual([]);
});

test('a grapple that lands after its grappler has left holds nobody', () => {
  const table = facing('wyrm').rolling(10);
  const save = { ability: 'str', dc: 14, half: false, effect: { name: 'Grappled' } };
  table.bestiary = { bear: { ...BESTIARY.bear, actions: [{ name: 'Hug', text: '', save }] } };
  table.add('bear', 1);
  use(table, 'Bear', 'Hug', ['Pim']);
  table.remove('Bear');
  table.answer(1);
  expect(table.conditions('Pim')).toEqual([]);
});
