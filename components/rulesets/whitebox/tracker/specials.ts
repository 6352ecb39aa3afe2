import type { Actor } from '@/lib/engine/actors';
import { creatureOf } from '@/lib/rulesets/whitebox/combat/fighters';
import type { Special } from '@/lib/rulesets/whitebox/creature';

export function specialsOf(actor: Actor, kind: Special['kind']): Special[] {
  return creatureOf(actor)?.specials.filter((special) => special.kind === kind) ?? [];
}

export function defencesOf(actor: Actor): string[] {
  return specialsOf(actor, 'defence').map(({ name, text }) =>
    text ? `${name}: ${text}` : `${name}.`,
  );
}
