/**
 * Divides a total in proportion to shares, rounding each part down. A share may be a fraction,
 * such as a hireling's half. With no shares at all, the whole total remains.
 */
export function splitEvenly(
  total: number,
  shares: number[],
): { amounts: number[]; remainder: number } {
  // Whole millionths and big integers, so that 0.1 of a large hoard is not a coin short.
  const parts = shares.map((share) => BigInt(Math.round(share * 1_000_000)));
  const whole = parts.reduce((sum, part) => sum + part, 0n);
  const amounts = parts.map((part) => (whole > 0n ? divideDown(BigInt(total) * part, whole) : 0));
  return { amounts, remainder: amounts.reduce((left, amount) => left - amount, total) };
}

function divideDown(dividend: bigint, divisor: bigint): number {
  const quotient = dividend / divisor;
  return Number(dividend % divisor < 0n ? quotient - 1n : quotient);
}
