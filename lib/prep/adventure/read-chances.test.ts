import { expect, test } from 'vitest';
import { fifth } from '@/lib/rulesets/fifth/rules';
import { whitebox } from '@/lib/rulesets/whitebox/rules';
import { checksIn } from './read-checks';

const read = (text, rules) => checksIn(text, '', rules).map(({ check }) => check);

test.each([
  [
    'Found on 1 in 6, springs on 2-in-6, save or take 1d6 damage.',
    { attempt: { in6: 1 }, springs: { in6: 2 }, save: { using: 'Save', dc: 15 }, damage: '1d6' },
  ],
  [
    'It opens on 2 in 6, or the guards hear.',
    { attempt: { in6: 2 }, springs: null, save: null, failure: 'The guards hear' },
  ],
  ['The roof falls on 3 in 6, for 2d6 damage.', { springs: { in6: 3 }, damage: '2d6' }],
  ['Save at +2 or be poisoned.', { attempt: null, save: { dc: 13 }, condition: 'Poisoned' }],
])('“%s” is a check where chances are rolled', (text, wanted) => {
  expect(read(text, whitebox)).toMatchObject([wanted]);
  expect(read(text, fifth)).toEqual([]);
});

test('saving someone is no roll', () => {
  expect(read('They may save the miller.', whitebox)).toEqual([]);
});

test.each([
  ['Insight', 'Insight'],
  ['Perception', ''],
])('a passive %s keeps its skill', (skill, passiveUsing) => {
  const text = `A passive Wisdom (${skill}) score of 14 sees through it.`;
  expect(read(text, fifth)).toMatchObject([{ passive: 14, passiveUsing }]);
});
