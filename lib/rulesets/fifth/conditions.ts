import { hasCondition, isOut, type Actor } from '@/lib/engine/actors';

export const CONCENTRATING = 'Concentrating';
export const EXHAUSTION = 'Exhaustion';
export const SURPRISED = 'Surprised';

const HARMFUL = [
  'Blinded',
  'Charmed',
  'Deafened',
  EXHAUSTION,
  'Frightened',
  'Grappled',
  'Incapacitated',
  'Paralyzed',
  'Petrified',
  'Poisoned',
  'Prone',
  'Restrained',
  'Stunned',
  SURPRISED,
  'Unconscious',
];

export const CONDITIONS = [
  ...HARMFUL.map((name) => ({ name, harmful: true, hasLevels: name === EXHAUSTION })),
  ...[CONCENTRATING, 'Dodging', 'Invisible'].map((name) => ({ name, harmful: false })),
].sort((a, b) => a.name.localeCompare(b.name));

const INCAPACITATING = ['Incapacitated', 'Paralyzed', 'Petrified', 'Stunned', 'Unconscious'];

/** Anyone at 0 HP is unconscious, whether or not the GM has said so. */
export function suffers(actor: Actor, condition: string): boolean {
  const { conditions, hp } = actor.vitals;
  if (condition === 'Unconscious' && hp === 0) return true;
  return conditions.some(({ name, implies }) => name === condition || implies?.includes(condition));
}

export function isIncapacitated(actor: Actor): boolean {
  return INCAPACITATING.some((name) => suffers(actor, name));
}

/** Those among these conditions that someone has, in lower case. */
export function sufferedAmong(actor: Actor, conditions: readonly string[]): string[] {
  return conditions.filter((name) => suffers(actor, name)).map((name) => name.toLowerCase());
}

/** Why someone cannot act, to follow their name. Null when they can. */
export function whyCannotAct(actor: Actor): string | null {
  if (isOut(actor)) return 'is out of the fight';
  if (hasCondition(actor, SURPRISED)) {
    return 'is surprised, and cannot move, act or react until their first turn ends';
  }
  const condition = INCAPACITATING.find((name) => suffers(actor, name));
  return condition ? `is ${condition.toLowerCase()}, and cannot act` : null;
}
