// Numbers as people type them and spreadsheets save them.

const VULGAR: Record<string, string> = { '½': '1/2', '¼': '1/4', '⅛': '1/8', '¾': '3/4' };

/** For matching, never for keeping: every dash is a hyphen, and every fraction has a slash. */
export function plainSigns(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\u2044/g, '/')
    .replace(/[½¼⅛¾]/g, (fraction) => VULGAR[fraction] ?? fraction);
}

/** 12, "+3", "−1", "1,100" or "12.0". Undefined for anything else. */
export function wholeNumberOf(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? value : undefined;
  if (typeof value !== 'string') return undefined;
  const text = plainSigns(value)
    .trim()
    .replace(/^([+-]) /, '$1')
    .replace(/[.,]00?$/, '');
  if (!/^[+-]?(?:\d{1,12}|[1-9]\d{0,2}(?:[,. ]\d{3}){1,3})$/.test(text)) return undefined;
  return Number(text.replace(/[,. ]/g, ''));
}

const FRACTIONS: Record<string, number> = { '1/8': 0.125, '1/4': 0.25, '1/2': 0.5 };

/** 3, "1/4", "0.25", "0,25" or "¼". Undefined for anything that is no challenge rating. */
export function challengeOf(value: unknown): number | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const text = plainSigns(String(value))
    .trim()
    .replace(/ ?\/ ?/, '/')
    .replace(',', '.');
  if (Object.hasOwn(FRACTIONS, text)) return FRACTIONS[text];
  if (!/^(?:\d+\.?\d*|\.\d+)$/.test(text)) return undefined;
  const rating = Number(text);
  const isWhole = Number.isInteger(rating) && rating <= 30;
  return isWhole || Object.values(FRACTIONS).includes(rating) ? rating : undefined;
}

/** A creature's size, as part of a pattern that ignores case. */
export const SIZE = '(?:tiny|small|medium|large|huge|gargantuan)';
