import { expect, test } from 'vitest';
import { LEAFFUL, leavesOf, lengthOf } from './journey-leaves';

const remark = (text) => ({ speaker: 'Maud', text, gain: null });

test('a place and a little chatter share one leaf', () => {
  const remarks = [remark('Dry feet!'), remark('For now.')];
  expect(leavesOf('A causeway.', remarks)).toEqual([{ text: 'A causeway.', remarks }]);
});

test('the longest words are all kept, in order, on leaves that a TV can hold', () => {
  const text = 'The water goes on and on. '.repeat(76).trim();
  const remarks = Array.from({ length: 21 }, (_, place) => remark(`${place}`.padEnd(500, '!')));
  const leaves = leavesOf(text, remarks);
  const pieces = leaves.map((leaf) => leaf.text).filter(Boolean);
  expect(Math.max(...leaves.map(lengthOf))).toBeLessThanOrEqual(LEAFFUL);
  expect(pieces.map((piece) => piece.at(-1))).toEqual(['.', '.', '.']);
  expect(pieces.join(' ')).toBe(text);
  expect(leaves.flatMap((leaf) => leaf.remarks)).toEqual(remarks);
});

test('text with no space in it is broken all the same', () => {
  expect(leavesOf('x'.repeat(2000), []).map(lengthOf)).toEqual([800, 800, 400]);
});
