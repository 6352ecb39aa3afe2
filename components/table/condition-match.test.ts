import { expect, test } from 'vitest';
import { conditionMeant } from './condition-match';

const CONDITIONS = ['Asleep', 'Blinded', 'Paralysed', 'Poisoned'];
const SPELLS = ['Bless', 'Shield of Faith', 'Shield'];

test.each([
  ['bl', 'Blinded'],
  ['ble', 'Bless'],
  ['blessed', 'Bless'],
  ['shield', 'Shield'],
  ['sleep', 'Asleep'],
  ['Sleeping', 'Asleep'],
  ['paralyzed', 'Paralysed'],
  ['poison cloud', undefined],
  ['faith', undefined],
  ['', undefined],
])('"%s" means %s', (typed, name) => {
  expect(conditionMeant(typed, CONDITIONS, SPELLS)).toBe(name);
});
