import type { DiceSource } from '../source';

/** Dice that show these faces in turn, and fail the test if more, or other dice, are asked for. */
export function loadedDice(...faces: number[]): DiceSource {
  return (sides) => {
    const face = faces.shift();
    if (face === undefined) throw new Error(`A d${sides} was rolled, but no face is left.`);
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  };
}
