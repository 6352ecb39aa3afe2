// Any field of another tool's record may be missing, or of any type.
import { isFields, type Fields } from '@/lib/engine/fields';
import { PRINTED_ABILITIES, type ByAbility, type PrintedAbility } from '@/lib/engine/printed';
import { tidyText } from '../decode';
import { wholeNumberOf } from '../figures';

/** What lies along a path such as "attributes.hp.max". */
export function at(value: unknown, path: string): unknown {
  let inner = value;
  for (const key of path.split('.')) {
    if (typeof inner !== 'object' || inner === null || !Object.hasOwn(inner, key)) return undefined;
    inner = (inner as Fields)[key];
  }
  return inner;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** A lone value is a list of one. */
export function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return isBlank(value) ? [] : [value];
}

export function recordsOf(value: unknown): Fields[] {
  return itemsOf(value).filter(isFields);
}

/** JSON's escapes hide odd spaces and line ends from the tidying that the whole file had. */
export function wordsOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? tidyText(value).trim() : '';
}

export function wordListOf(value: unknown): string[] {
  return itemsOf(value).map(wordsOf).filter(Boolean);
}

export function wordsAt(value: unknown, path: string): string {
  return wordsOf(at(value, path));
}

export function numberAt(value: unknown, path: string): number | undefined {
  return wholeNumberOf(at(value, path));
}

export function byAbility(figure: (ability: PrintedAbility) => number | undefined): ByAbility {
  const figures = PRINTED_ABILITIES.map((ability) => [ability, figure(ability)] as const);
  return Object.fromEntries(figures.filter(([, value]) => value !== undefined));
}

export function modifierOf(score = 10): number {
  return Math.floor((score - 10) / 2);
}

export function proficiencyAt(levelOrCr: number): number {
  return Math.max(2, Math.ceil(levelOrCr / 4) + 1);
}
