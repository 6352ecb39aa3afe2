/**
 * An amount times one or more whole percents, rounded up once. Fractions would not do:
 * `Math.ceil(25 * 2.2)` is 56, and the right answer is 55.
 */
export function percentUp(amount: number, ...percents: number[]): number {
  const scaled = percents.reduce((product, percent) => product * BigInt(percent), BigInt(amount));
  const whole = 100n ** BigInt(percents.length);
  return Number((scaled + whole - 1n) / whole);
}
