import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { passingFormat, storedFormat } from './stored-json';

vi.mock('./upgrades', () => ({
  UPGRADES: [
    { party: (amount) => [amount] },
    { clock: () => 'another kind' },
    { party: (coins) => ({ coins }) },
  ],
}));

const purse = storedFormat(z.object({ coins: z.array(z.number()) }), 'party');
const stored = (version, data) => JSON.stringify({ version, data });

test('what an older version stored is upgraded as it is read, and the latest is left alone', () => {
  const texts = [stored(1, 7), stored(2, [7]), stored(3, [7]), stored(4, { coins: [7] })];
  for (const text of texts) expect(purse.read(text)).toEqual({ coins: [7] });
  expect(purse.write({ coins: [7] })).toBe(texts.at(-1));
});

test('what a newer version stored is refused, not misread', () => {
  expect(() => purse.read(stored(5, { coins: [7] }))).toThrow('saved by a newer version');
});

test('what can be made again is read only in the format that wrote it', () => {
  const view = passingFormat(z.string());
  expect(view.read(view.write('The party'))).toBe('The party');
  for (const text of [stored(3, 'Old'), stored(5, 'New'), 'null'])
    expect(view.read(text)).toBeNull();
});
