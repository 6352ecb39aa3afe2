import { withBonus } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { helplessAgainst, saveDice } from './combat/ask-save';
import { EDGE_NOTATION } from './combat/edge';
import { suffers } from './conditions';
import { exhaustionOf } from './effects/borne';
import { EXHAUSTED } from './effects/exhaustion';
import { abilityNamed, checkBonus, statsOf } from './stats';

/** The dice for one roll of a prepared check. */
export function checkDice(roller: Actor, using: string, step: 'attempt' | 'save'): string {
  const ability = step === 'save' ? abilityNamed(using) : undefined;
  if (ability) return saveDice(roller, ability).notation;
  const isHindered = suffers(roller, 'Poisoned') || exhaustionOf(roller.vitals) >= EXHAUSTED.checks;
  const edge = EDGE_NOTATION[isHindered ? 'disadvantage' : 'normal'];
  return withBonus('d20', checkBonus(statsOf(roller), using)) + edge;
}

export function failsSave(roller: Actor, using: string): string | undefined {
  return helplessAgainst(roller, abilityNamed(using));
}
