/** Dice text that cannot be read or rolled. */
export class DiceError extends Error {
  /** The character at fault, counted from 1 as in the message. */
  readonly position: number;

  constructor(problem: string, position: number) {
    super(`${problem} (at position ${position}).`);
    this.name = 'DiceError';
    this.position = position;
  }
}
