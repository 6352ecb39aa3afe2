import { expect, test } from 'vitest';
import { seededDice } from '.';

function tenRolls(seed) {
  const source = seededDice(seed);
  return Array.from({ length: 10 }, () => source(20));
}

test('a seed decides the rolls', () => {
  expect(tenRolls(7)).toEqual(tenRolls('7'));
  expect(tenRolls(7)).not.toEqual(tenRolls(8));
});

test('even the first roll is fair across neighbouring seeds', () => {
  const firsts = Array.from({ length: 3000 }, (_, seed) => seededDice(seed)(6));
  for (const face of [1, 2, 3, 4, 5, 6]) {
    const count = firsts.filter((first) => first === face).length;
    expect(Math.abs(count - 500)).toBeLessThan(80);
  }
});
