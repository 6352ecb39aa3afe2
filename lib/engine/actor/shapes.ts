import { requireActor, type Actor } from '../actors';
import { say } from '../events';
import { announce, tell, type Play } from '../play';

/** Returns them as they now are, since an `Actor` holds the numbers of the shape that it had. */
export function dropShape(play: Play, actor: Actor): Actor {
  const { vitals } = actor;
  if (!vitals.shape) return actor;
  vitals.hp = vitals.shape.ownHp;
  delete vitals.shape;
  tell(play, say`${actor} is back in their own shape, with ${vitals.hp} HP`);
  announce(play, say`${actor} changes shape.`);
  return requireActor(play, actor.id);
}

/** One shape takes the place of another, and their own HP wait underneath. */
export function takeShape(play: Play, actor: Actor, block: unknown): void {
  const { vitals } = actor;
  const { name, maxHp } = play.rules.describeCreature(block);
  vitals.shape = { block: play.freeze(block), maxHp, ownHp: vitals.shape?.ownHp ?? vitals.hp };
  vitals.hp = requireActor(play, actor.id).maxHp;
  tell(play, say`${actor} takes the shape of ${name}, with ${vitals.hp} HP`);
  announce(play, say`${actor} changes shape.`);
}
