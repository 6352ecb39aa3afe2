import { expect, test } from 'vitest';
import { withNewName } from './new-name';

const grik = { name: 'Grik', isProperName: true };
const bell = { name: 'Bell' };

test.each([
  [
    bell,
    grik,
    "The Bell rings the bell by the Bell's rope.",
    "Grik rings the bell by Grik's rope.",
  ],
  [grik, bell, 'Grik hides. Nobody sees Grik.', 'The Bell hides. Nobody sees the Bell.'],
  [bell, { name: 'The Gong' }, 'Each Bell wakes the Bell.', 'Each Gong wakes the Gong.'],
  [bell, { name: '$& (1' }, 'The Bellows feed the Bell.', 'The Bellows feed the $& (1.'],
])('%j to %j', (from, to, text, expected) => {
  expect(withNewName(text, from, to)).toBe(expected);
});
