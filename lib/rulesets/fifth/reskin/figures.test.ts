import { expect, test } from 'vitest';
import { improvise } from '../improvise';
import { applyChanges } from './apply-changes';
import { FIGURES, isChanged, scoreFigure, withoutNeedless, withTyped } from './figures';

const plain = improvise({ name: 'Toad', hp: 9, ac: 12, xp: 1800 });
const toad = { ...plain, cr: 5, hitDice: '2d8', abilities: { ...plain.abilities, dex: 14 } };
const bases = { block: toad, original: toad };
const typed = (key, text, changes = {}) => withTyped(bases, changes, FIGURES[key], text);

test.each([
  ['cr', '1/4', 0.25],
  ['speed', '40', '40 ft.'],
  ['type', 'Undead', 'undead'],
  ['saves', 'dex +5, Wisdom −1', { dex: 5, wis: -1 }],
  ['saves', 'Dex, con', { dex: 5, con: 3 }],
  ['saves', '', {}],
  ['skills', 'sleight of hand 4; Stealth', { 'Sleight of Hand': 4, Stealth: 5 }],
  ['immune', 'Fire and poison damage', ['fire', 'poison']],
  [
    'resistant',
    'cold, piercing and slashing from nonmagical attacks',
    ['cold', 'piercing and slashing from nonmagical attacks'],
  ],
  ['conditionImmunities', 'Exhausted, paralysed and prone', ['exhaustion', 'paralyzed', 'prone']],
])('%s typed as "%s"', (key, text, stored) => {
  expect(typed(key, text)).toEqual({ [key]: stored });
});

test.each([
  ['ac', 'thick', 'AC must be a whole number from 0 to 99.'],
  ['ac', '', 'AC must be a whole number from 0 to 99.'],
  ['hp', '1e3', 'HP must be a whole number from 1 to 9,999.'],
  ['hitDice', '4d', 'Hit dice are written as 4d8 + 4.'],
  ['cr', '31', 'A challenge rating is 0, 1/8, 1/4, 1/2 or a whole number up to 30.'],
  ['saves', 'Luck +2', '"Luck" is not an ability. Choose from Strength,'],
  ['saves', 'Dex +99', 'A bonus to a save must be a whole number from -10 to 40.'],
  ['skills', 'Per +2', '"Per" is not a skill.'],
  ['immune', 'fire, custard', '"custard" is not a damage type.'],
  ['conditionImmunities', 'constructor', '"constructor" is not a condition.'],
  ['legendaryCount', '0', 'from 1 to 9.'],
])('%s cannot be "%s"', (key, text, problem) => {
  expect(() => typed(key, text)).toThrow(problem);
});

test('a defence that the tracker cannot apply is kept, and pointed out', () => {
  const creature = applyChanges(bases, typed('resistant', 'cold; damage from spells'));
  expect(FIGURES.resistant.note(creature)).toBe('Left to you: damage from spells');
});

test('clearing the hit dice keeps the HP', () => {
  const changes = typed('hitDice', '', { hitDice: '4d8 + 4' });
  expect(applyChanges(bases, changes)).toMatchObject({ hp: 22, hitDice: '22' });
});

test("a figure typed back to the base's is no longer a change", () => {
  const dex = scoreFigure('dex');
  const retyped = (text, changes) =>
    withoutNeedless(bases, withTyped(bases, changes, dex, text), dex);
  const raised = retyped('18', { ac: 15 });
  expect([isChanged(raised, dex), isChanged(raised, scoreFigure('str'))]).toEqual([true, false]);
  expect(retyped('14', raised)).toEqual({ ac: 15 });
});
