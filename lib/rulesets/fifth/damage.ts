import type { DamageType, Defence, Defences } from './creature';

export interface Protection {
  immune: boolean;
  resistant: boolean;
  vulnerable: boolean;
}

/** What is left of one type of damage. The order matters, because each halving rounds down. */
export function damageTaken(blow: { amount: number; saved: boolean } & Protection): {
  amount: number;
  steps: string[];
} {
  let amount = Math.max(0, blow.amount);
  const steps: string[] = [];
  if (blow.saved) {
    amount = Math.floor(amount / 2);
    steps.push(`halved by the save: ${amount}`);
  }
  if (blow.immune) return { amount: 0, steps: [...steps, 'immune: 0'] };
  if (blow.resistant) {
    amount = Math.floor(amount / 2);
    steps.push(`resisted: ${amount}`);
  }
  if (blow.vulnerable) {
    amount *= 2;
    steps.push(`vulnerable: ${amount}`);
  }
  return { amount, steps };
}

/** Damage of no type, such as a bare number typed in, meets no defence. */
export function defenceAgainst(
  defences: Defences,
  type: DamageType | null,
  magical: boolean,
): Protection {
  const applies = ({ types, nonmagicalOnly }: Defence): boolean =>
    type !== null && types.includes(type) && !(nonmagicalOnly && magical);
  return {
    immune: defences.immune.some(applies),
    resistant: defences.resistant.some(applies),
    vulnerable: defences.vulnerable.some(applies),
  };
}

/** `damage` includes what temporary HP absorbed. No damage calls for no save. */
export function concentrationDc(damage: number): number | null {
  return damage > 0 ? Math.max(10, Math.floor(damage / 2)) : null;
}
