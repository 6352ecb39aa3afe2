import * as z from 'zod';
import { findActor } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { targetsSchema } from '../inputs';
import { memberLeaves } from '../places/losses';
import { requireFight, tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Fight } from '../state/fight';
import { whoOf } from '../words';
import { handOnCountdowns } from './countdowns';
import { settleOrder, slotOf } from './order';
import { slotName } from './slot-name';
import { giveTurnFrom } from './turns';

function takeOut(play: Play, fight: Fight, id: string, words: string): { name: string } {
  const isHere = [...fight.combatants, ...fight.markers].some((each) => each.id === id);
  const slot = slotOf(fight, id);
  if (!isHere || !slot) refuse('That combatant has left the fight already.');
  const actor = findActor(play, id);
  if (actor) play.rules.beforeLeaving?.(play, [actor]);
  const name = actor?.name ?? slotName(play, fight, slot);
  const place = fight.order.indexOf(slot);
  tell(play, say`${name} ${words}`);
  handOnCountdowns(play, fight, slot, id);

  const leaver = fight.combatants.find((combatant) => combatant.id === id);
  if (leaver?.kind === 'creature') {
    if (leaver.standing === 'fighting') memberLeaves(play, fight, leaver);
    else fight.clearedAway.push(leaver);
  }
  fight.combatants = fight.combatants.filter((combatant) => combatant.id !== id);
  fight.markers = fight.markers.filter((marker) => marker.id !== id);
  settleOrder(play, fight);

  const turnIsGone = fight.turn !== null && !fight.order.some((each) => each.id === fight.turn);
  if (turnIsGone) giveTurnFrom(play, fight, place);
  return { name };
}

/** `words` tell of each leaving, after their name. */
export function sendAway(
  play: Play,
  fight: Fight,
  ids: string[],
  words: string,
): { name: string }[] {
  const isUp = (id: string): number => Number(slotOf(fight, id)?.id === fight.turn);
  // The active one goes last, so that the turn never passes to someone who is leaving too.
  const inOrder = [...new Set(ids)].sort((a, b) => isUp(a) - isUp(b));
  return inOrder.map((id) => takeOut(play, fight, id, words));
}

export const removeFromFight = defineCommand({
  schema: z.object({ type: z.literal('fight.remove'), targetIds: targetsSchema }),
  run(play, { targetIds }) {
    const gone = sendAway(play, requireFight(play), targetIds, 'is taken out of the fight');
    return `removing ${whoOf(gone)}`;
  },
});
