import { expect, test } from 'vitest';
import { skirmish } from './testing';

function strike(table, actor, target, options = {}) {
  const command = { actorId: table.id(actor), targetId: table.id(target) };
  return table.do({ type: 'rules', command }, options);
}

test('by default the app rolls for foes, and the players for their heroes', () => {
  const table = skirmish().rolling(3, 2);
  strike(table, 'Ogre', 'Pim');
  strike(table, 'Pim', 'Ogre');
  expect([table.hp('Pim'), table.prompts]).toEqual([8, ['Pim: aim']]);
});

test('the campaign can have it the other way round', () => {
  const table = skirmish({ heroRolls: 'app', foeRolls: 'gm' }).rolling(4, 2);
  strike(table, 'Ogre', 'Pim');
  strike(table, 'Pim', 'Ogre');
  expect([table.hp('Ogre'), table.prompts]).toEqual([18, ['Ogre: aim']]);
});

test('the rules apply to a typed die, and answers join the step that asked', () => {
  const table = skirmish();
  const { stepId } = strike(table, 'Pim', 'Ogre');
  expect(table.answer(4).stepId).toBe(stepId);
  expect(table.prompts).toEqual(['Pim: damage']);
  expect(table.answer(3).stepId).toBe(stepId);
  expect([table.hp('Ogre'), table.prompts]).toEqual([17, []]);
});

test('a face that the die does not have is refused, and the prompt waits on', () => {
  const table = skirmish();
  strike(table, 'Pim', 'Ogre');
  expect(() => table.answer(7)).toThrow('Type the die as it lies, from 1 to 6. The +1 is added.');
  expect(table.prompts).toEqual(['Pim: aim']);
});

test('the app can roll a prompt', () => {
  const table = skirmish();
  strike(table, 'Pim', 'Ogre');
  table.rolling(3).answer('roll');
  expect([table.told, table.prompts]).toEqual([['A miss'], []]);
});

test('a skipped prompt applies nothing, and the log says so', () => {
  const table = skirmish();
  strike(table, 'Pim', 'Ogre');
  const promptId = table.state.now.prompts[0].id;
  table.answer('skip');
  expect([table.told, table.prompts]).toEqual([["Skipped Pim's aim. Nothing is applied"], []]);
  expect(table.refusal({ type: 'prompt.answer', promptId, answer: 6 })).toBe(
    'That roll has been answered already.',
  );
});

test('a prompt blocks nothing and outlives the turn, and its answer is then a step of its own', () => {
  const table = skirmish();
  const { stepId } = strike(table, 'Pim', 'Ogre');
  table.next(5);
  expect(table.answer(6).stepId).not.toBe(stepId);
  table.answer(2);
  expect([table.hp('Ogre'), table.turn]).toEqual([18, 'Ogre, round 2']);
});

test('a prompt that outlives its roller applies nothing', () => {
  const table = skirmish({ foeRolls: 'gm' });
  strike(table, 'Ogre', 'Pim');
  table.remove('Ogre');
  table.answer(6);
  expect([table.told, table.prompts]).toEqual([['Ogre has left. Nothing is applied'], []]);
});

test("the end of a fight drops its creatures' prompts and keeps the heroes'", () => {
  const table = skirmish({ foeRolls: 'gm' });
  strike(table, 'Ogre', 'Pim');
  strike(table, 'Pim', 'Isolde');
  table.do({ type: 'fight.end' });
  expect(table.prompts).toEqual(['Pim: aim']);
});

test('with real dice, every roll of the action is asked for', () => {
  const table = skirmish();
  strike(table, 'Ogre', 'Pim', { realDice: true });
  table.answer(5);
  expect(table.prompts).toEqual(['Ogre: damage']);
});

test('a loose roll is logged and changes nothing', () => {
  const table = skirmish().rolling(2, 5);
  const { state } = table;
  table.do({ type: 'dice.roll', notation: '2d6+1 # morale' });
  expect(table.told).toEqual(['morale: 8']);
  expect(table.state).toBe(state);
});

test('damage cannot be typed as less than nothing', () => {
  const table = skirmish();
  strike(table, 'Pim', 'Ogre');
  table.answer(4);
  expect(() => table.answer(-3)).toThrow('cannot come to less than 0');
  expect(table.prompts).toEqual(['Pim: damage']);
});
