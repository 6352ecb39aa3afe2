import { rollDamage } from '@/lib/engine/actor/amounts';
import { requireActors } from '@/lib/engine/actors';
import { refuse } from '@/lib/engine/refusal';
import { capitalised, whoOf } from '@/lib/engine/words';
import type { CommandOf } from '../commands';
import { NOBODY } from '../effects/apply-effect';
import { DAMAGE_TYPES } from '../terms';
import type { FifthPlay } from '../types';
import type { Deed } from './deed';
import { landEffect } from './land';

/** An area that the GM makes up: a deed of one strike, by nobody, whose damage is rolled already. */
export function area(play: FifthPlay, command: CommandOf<'area'>): string {
  const { amount, ability, dc, half, condition, magical } = command;
  const targets = requireActors(play, command.targetIds);
  if (!amount && !condition) refuse('Give the damage or the condition that hangs on the save.');

  const damage = amount ? rollDamage(play, amount) : { parts: [], working: [] };
  const parts = damage.parts.map((part) => ({
    amount: part.amount,
    type: DAMAGE_TYPES.find((type) => type === part.type) ?? null,
  }));
  const effect = condition ? { name: capitalised(condition) } : undefined;
  const name = capitalised(parts[0]?.type ?? 'hazard');
  const move = { name, text: '', magical, save: { ability, dc, half, ...(effect && { effect }) } };
  const deed: Deed = {
    id: play.commandId,
    actorId: NOBODY,
    name,
    kind: 'action',
    costs: [],
    strikes: [{ move, targetIds: targets.map(({ id }) => id) }],
    reactions: [],
  };
  const rolled = { parts, working: damage.working };
  landEffect(play, {
    step: 'amount',
    deed,
    strike: 0,
    cause: 'effect',
    toRoll: [],
    rolled,
    boosts: [],
  });
  return `${name} on ${whoOf(targets)}`;
}
