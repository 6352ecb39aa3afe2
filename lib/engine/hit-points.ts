export interface HitPoints {
  hp: number;
  tempHp: number;
}

/** Temporary HP go first and HP stop at 0. `overflow` is the damage left over after that. */
export function absorb(
  { hp, tempHp }: HitPoints,
  amount: number,
): HitPoints & { overflow: number } {
  const fromTemp = Math.min(tempHp, amount);
  const fromHp = Math.min(Math.max(hp, 0), amount - fromTemp);
  return { hp: hp - fromHp, tempHp: tempHp - fromTemp, overflow: amount - fromTemp - fromHp };
}
