import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Rolls one die, from 1 to `sides`. */
export type DiceSource = (sides: number) => number;

/** Dice that fall the same way every time. The seeds `7` and `'7'` are the same. */
export function seededDice(seed: string | number): DiceSource {
  // Unlike the xorshift family, the twister's first rolls differ well between near seeds.
  const generator = mersenne(hashOf(String(seed)));
  return (sides) => uniformInt(generator, 1, sides);
}

/** FNV-1a, because the generator is seeded with 32 bits. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}
