import { expect, test } from 'vitest';
import { z } from 'zod';
import { storedFormat } from './stored-json';

const first = storedFormat(z.number());
const third = storedFormat(z.object({ coins: z.array(z.number()) }), [
  (amount) => [amount],
  (coins) => ({ coins }),
]);

test('what an older version stored is migrated as it is read, and the latest is left alone', () => {
  expect(third.read(first.write(7))).toEqual({ coins: [7] });
  expect(third.read(third.write({ coins: [7] }))).toEqual({ coins: [7] });
});

test('what a newer version stored is refused, not misread', () => {
  expect(() => first.read(third.write({ coins: [7] }))).toThrow('saved by a newer version');
});
