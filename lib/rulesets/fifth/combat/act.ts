import { revealByActing } from '@/lib/engine/actor/set-by-hand';
import { requireActors, requireOnTable, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { whoOf } from '@/lib/engine/words';
import type { ActCommand } from '../commands';
import { whyCannotAct } from '../conditions';
import { actionsOf, isRollable } from '../stats';
import type { FifthPlay } from '../types';
import { attack } from './attack';
import { rollDamage } from './damage-rolls';
import { proposeEdge } from './edge';
import type { Deed } from './tasks';

function deedOf(play: FifthPlay, actor: Actor, command: ActCommand): Deed {
  const action = actionsOf(play.statsOf(actor))[command.action];
  if (!action) refuse(`${actor.name} has no such action.`);
  if (!isRollable(action)) refuse(`${action.name} has no attack roll or save to make.`);

  const { name, toHit, range, save } = action;
  const choice = command.choice === undefined ? action : action.choices?.[command.choice];
  if (!choice) refuse(`${name} cannot be used in that way.`);
  const magical = command.magical ?? action.magical;
  return {
    actorId: actor.id,
    action: { name, toHit, range, save, magical, damage: choice.damage },
  };
}

function checkAble(play: FifthPlay, actor: Actor, overrule: boolean): void {
  const hindrance = whyCannotAct(actor);
  if (!hindrance) return;
  if (!overrule) refuse(`${actor.name} ${hindrance}. Tick "Act anyway" to overrule that.`);
  tell(play, say`${actor} acts by the GM's ruling`, { quiet: true });
}

/** An attack roll at each target, or one effect that each of them saves against. */
export function act(play: FifthPlay, command: ActCommand): string {
  const actor = requireOnTable(play, command.actorId);
  const targets = requireActors(play, command.targetIds);
  const deed = deedOf(play, actor, command);
  const { name, toHit, range, damage } = deed.action;
  checkAble(play, actor, command.overrule);
  revealByActing(play, actor);

  if (toHit === undefined) {
    tell(play, say`${actor} uses ${name} on ${whoOf(targets)}`);
    const targetIds = targets.map(({ id }) => id);
    rollDamage(play, deed, targetIds, 'save', damage);
  } else {
    for (const target of targets) {
      attack(play, deed, target.id, command.edge ?? proposeEdge(actor, target, range).edge);
    }
  }
  return `${actor.name}'s ${name}`;
}
