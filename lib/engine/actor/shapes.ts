import { requireActor, type Actor } from '../actors';
import { say } from '../events';
import { aliasOfNpc } from '../fight/known-as';
import { announce, tell, type Play } from '../play';

/** An alias says all that players make of a creature. "Rat, as Rat" would give the druid away. */
export function hidesItsShape({ combatant }: Actor): boolean {
  return combatant?.kind === 'creature' && combatant.alias !== '';
}

function announceChange(play: Play, actor: Actor): void {
  if (!hidesItsShape(actor)) announce(play, say`${actor} changes shape.`);
}

/** Returns them as they now are, since an `Actor` holds the numbers of the shape that it had. */
export function dropShape(play: Play, actor: Actor): Actor {
  const { vitals } = actor;
  if (!vitals.shape) return requireActor(play, actor.id);
  const { ownHp } = vitals.shape;
  delete vitals.shape;
  const own = requireActor(play, actor.id);
  // Their maximum may have been lowered meanwhile.
  vitals.hp = Math.min(ownHp, own.maxHp);
  tell(play, say`${actor} is back in their own shape, with ${vitals.hp} HP`);
  announceChange(play, actor);
  return own;
}

/** One shape takes the place of another, and their own HP wait underneath. */
export function takeShape(
  play: Play,
  actor: Actor,
  block: unknown,
  condition = actor.vitals.shape?.condition,
): void {
  const { vitals } = actor;
  const { name, maxHp } = play.rules.describeCreature(block);
  const alias = aliasOfNpc(play.prep, name);
  vitals.shape = {
    block: play.freeze(block),
    maxHp,
    ownHp: vitals.shape?.ownHp ?? vitals.hp,
    ...(alias && { alias }),
    ...(condition && { condition }),
  };
  vitals.hp = requireActor(play, actor.id).maxHp;
  tell(play, say`${actor} takes the shape of ${name}, with ${vitals.hp} HP`);
  announceChange(play, actor);
}
