import { expect, test } from 'vitest';
import { choiceOf, countOf, SCALES, shownCount } from './count-choice';
import { countProblem } from './roster-count';

test.each([
  ['3', { kind: 'number', count: 3 }],
  ['1 + PCs', { kind: 'scaled', scale: 'PCs', plus: 1 }],
  ['#PCs / 2', { kind: 'scaled', scale: 'PCs / 2', plus: 0 }],
  ['2*pcs − 1', { kind: 'scaled', scale: '2 x PCs', plus: -1 }],
  ['5 - PCs', { kind: 'typed', text: '5 - PCs' }],
  ['1d4 + PCs', { kind: 'typed', text: '1d4 + PCs' }],
  ['', { kind: 'typed', text: '' }],
])('"%s" finds its controls', (count, choice) => {
  expect(choiceOf(count)).toEqual(choice);
});

test('whatever the controls write is a count, and reads back the same', () => {
  for (const scale of SCALES) {
    for (const plus of [-2, 0, 3]) {
      const count = countOf({ kind: 'scaled', scale, plus });
      expect(countProblem(count)).toBeNull();
      expect(choiceOf(count)).toEqual({ kind: 'scaled', scale, plus });
    }
  }
});

test('a formula is shown with the signs of print', () => {
  expect(shownCount('2 x PCs - 1')).toBe('2 × PCs − 1');
});
