import { diceProblem, parseDice } from '@/lib/dice';
import { termsOf } from '@/lib/dice/expression';
import { sameName } from '@/lib/engine/words';
import type { Check } from '@/lib/prep/records/check';

export type Step = 'attempt' | 'save';

/** The rolls that a check has, in the order that they are made. */
export function stepsOf(check: Check): Step[] {
  return (['attempt', 'save'] as const).filter((step) => check[step] !== null);
}

/** "Nature DC 12", "Con save DC 11". */
export function rollName(check: Check, step: Step): string {
  const { using, dc } = check[step] ?? {};
  return [using, step === 'save' && 'save', `DC ${dc}`].filter(Boolean).join(' ');
}

export function hasConsequence({ damage, condition, failure }: Check): boolean {
  return Boolean(damage || condition || failure);
}

/** What follows from failing this roll, in a sentence. Blank when nothing does. */
export function stakesOf(check: Check, step: Step): string {
  if (step === 'attempt' && check.save) return `A failure leads to a ${rollName(check, 'save')}.`;
  if (!hasConsequence(check)) return '';
  const half = check.damage && check.halfOnSuccess ? ' (half on a success)' : '';
  const parts = [check.damage + half, check.condition.toLowerCase(), check.failure];
  return `On a failure: ${parts.filter(Boolean).join(', ').replace(/\.$/, '')}.`;
}

export interface DamageParts {
  dice: string;
  type: string;
}

/** Parts "2d6 fire" for the editor's two controls. */
export function damageParts(damage: string, types: readonly string[]): DamageParts {
  const words = damage.trim().split(' ');
  const type = types.find((known) => sameName(known, words.at(-1) ?? ''));
  return type ? { dice: words.slice(0, -1).join(' '), type } : { dice: damage, type: '' };
}

/** A type that was typed after the dice wins over the one that was picked. */
export function damageText({ dice, type }: DamageParts, types: readonly string[]): string {
  if (dice.trim() === '' || damageParts(dice, types).type) return dice.trim();
  return `${dice.trim()} ${type}`.trim();
}

/** Any word passes as a label for dice, but at the table one that is no damage type is refused. */
export function unknownDamageType(damage: string, types: readonly string[]): string | undefined {
  if (diceProblem(damage)) return undefined;
  return termsOf(parseDice(damage).root)
    .flatMap(({ label }) => label?.replace(/\s*damage$/i, '') ?? [])
    .find((label) => !types.some((type) => sameName(type, label)));
}
