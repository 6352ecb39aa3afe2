import table from '@/content/fifth/experience.json';

const XP_BY_CR: Record<string, number> = table.xpByCr;
const FRACTIONS = new Map([
  [0.125, '1/8'],
  [0.25, '1/4'],
  [0.5, '1/2'],
]);

export const MAX_LEVEL = table.xpForLevel.length;

export function formatCr(cr: number): string {
  return FRACTIONS.get(cr) ?? String(cr);
}

/** Reads "1/4", "0.25" or "3". Anything that is not a challenge rating gives null. */
export function parseCr(text: string): number | null {
  const written = text.trim();
  if (!/^[\d./]+$/.test(written)) return null;
  const cr = [...FRACTIONS].find(([, fraction]) => fraction === written)?.[0] ?? Number(written);
  return formatCr(cr) in XP_BY_CR ? cr : null;
}

export function xpForCr(cr: number, hasAttack: boolean): number {
  const xp = XP_BY_CR[formatCr(cr)];
  if (xp === undefined) throw new Error(`${cr} is not a challenge rating.`);
  return cr === 0 && !hasAttack ? 0 : xp;
}

export function levelForXp(xp: number): number {
  return Math.max(1, table.xpForLevel.filter((needed) => xp >= needed).length);
}

/** The XP at which a level is reached. Past the last level it is Infinity. */
export function xpForLevel(level: number): number {
  return table.xpForLevel[Math.max(level, 1) - 1] ?? Infinity;
}
