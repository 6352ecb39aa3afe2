import type { FaceTest, Pool, Sides } from './expression';
import type { DiceSource } from './source';

const D6 = [1, 2, 3, 4, 5, 6];

export function rollFace(sides: Sides, source: DiceSource): number {
  if (sides === 'F') return source(3) - 2;
  if (sides === 66) return source(6) * 10 + source(6);
  return source(sides);
}

export function highestFace(sides: Sides): number {
  return sides === 'F' ? 1 : sides;
}

function passes(value: number, { comparison, face }: FaceTest): boolean {
  if (value === face) return comparison !== '<' && comparison !== '>';
  return comparison.startsWith(value < face ? '<' : '>');
}

export function isRerolled({ reroll }: Pool, value: number): boolean {
  return reroll?.tests.some((test) => passes(value, test)) ?? false;
}

export function explodes({ explode }: Pool, value: number): boolean {
  return explode !== undefined && passes(value, explode);
}

export function clamp({ min = -Infinity, max = Infinity }: Pool, value: number): number {
  return Math.min(max, Math.max(min, value));
}

/**
 * Faces that a die can come to rest on. A die may have a million, so these are only its ends and
 * the faces round each test: every face between two of them behaves as they do.
 */
export function restingFaces(pool: Pool): number[] {
  const faces = tellingFaces(pool);
  return pool.reroll?.rule === 'rr' ? faces.filter((face) => !isRerolled(pool, face)) : faces;
}

function tellingFaces({ sides, reroll, explode }: Pool): number[] {
  if (sides === 'F') return [-1, 0, 1];
  if (sides === 66) return D6.flatMap((tens) => D6.map((units) => tens * 10 + units));
  const tests = [...(reroll?.tests ?? []), ...(explode ? [explode] : [])];
  const nearTests = tests.flatMap(({ face }) => [face - 1, face, face + 1]);
  return [1, sides, ...nearTests].filter((face) => face >= 1 && face <= sides);
}
