import { requireOnTable } from '@/lib/engine/actors';
import { refuse } from '@/lib/engine/refusal';
import type { CommandOf } from '../commands';
import { actionsOf, statsOf } from '../stats';
import type { FifthPlay } from '../types';
import type { Deed } from './deed';
import { openAccount } from './latest';
import { perform } from './perform';
import { checkAble, strikesOf } from './plan';
import { waysOf } from './ways';

/** Uses an entry of a stat block, or a hero's saved action. */
export function act(play: FifthPlay, command: CommandOf<'act'>): string {
  const { list, total, magical } = command;
  const actor = requireOnTable(play, command.actorId);
  const action = actionsOf(statsOf(actor), list)[command.action];
  if (!action) refuse(`${actor.name} has no such action.`);
  const way = waysOf(actor, list, action)[command.way];
  if (!way) refuse(`${action.name} cannot be used in that way.`);

  const moves = way.moves.map((move) => (magical === undefined ? move : { ...move, magical }));
  const deed: Deed = {
    id: play.commandId,
    actorId: actor.id,
    name: way.name,
    kind: 'action',
    list,
    costs: way.costs,
    strikes: strikesOf(play, moves, command),
    ...(total !== undefined && { total }),
    reactions: [],
  };
  // A trait, such as a burst on death, needs nobody to act.
  if (list !== 'traits') checkAble(play, actor, deed.costs, command.overrule);
  openAccount(play, deed);
  perform(play, deed);
  return `${actor.name}'s ${way.name}`;
}
