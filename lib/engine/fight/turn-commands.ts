import * as z from 'zod';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { defineCommand } from '../command';
import { say } from '../events';
import { roundSchema } from '../inputs';
import { requireFight, tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Fight, Slot } from '../state/fight';
import { keepBriefing } from './briefing';
import { slotOf } from './order';
import { slotName } from './slot-name';
import { anyoneTakesTurns, passTurn } from './turns';
import { NEXT_TURN } from './step-names';

function requireBegun(play: Play): Fight {
  const fight = requireFight(play);
  return fight.round > 0 ? fight : refuse('The fight has not begun yet.');
}

function requireSlot(fight: Fight, id: string): Slot {
  return slotOf(fight, id) ?? refuse('That combatant has left the fight.');
}

export const nextTurn = defineCommand({
  schema: z.object({ type: z.literal('fight.next') }),
  run(play) {
    const fight = requireBegun(play);
    if (!anyoneTakesTurns(play, fight)) {
      refuse('Nobody is left to take a turn. Add someone, or end the fight.');
    }
    keepBriefing(play, fight);
    passTurn(play, fight);
    return NEXT_TURN;
  },
});

export const moveInOrder = defineCommand({
  schema: z.object({
    type: z.literal('fight.move'),
    id: idSchema,
    /** Those who move with it, and line up behind it. */
    followerIds: z.array(idSchema).max(MAX_COMBATANTS).default([]),
    /** Null moves it to the end. */
    beforeId: idSchema.nullable(),
  }),
  run(play, { id, followerIds, beforeId }) {
    const fight = requireFight(play);
    const slot = requireSlot(fight, id);
    const before = beforeId === null ? null : requireSlot(fight, beforeId);
    const moved = [...new Set([slot, ...followerIds.map((each) => requireSlot(fight, each))])];
    const company = moved.length > 1 ? ` with ${moved.length - 1} more` : '';
    const name = slotName(play, fight, slot) + company;
    if (!before || !moved.includes(before)) {
      const others = fight.order.filter((each) => !moved.includes(each));
      fight.order = others.toSpliced(before ? others.indexOf(before) : others.length, 0, ...moved);
      tell(play, say`${name} is moved in the order by hand`);
    }
    return `moving ${name}`;
  },
});

/** The GM's overruling. It fires no turn effects. */
export const setFight = defineCommand({
  schema: z.object({
    type: z.literal('fight.set'),
    name: nameSchema.optional(),
    round: roundSchema.optional(),
    turnId: idSchema.optional(),
  }),
  run(play, { name, round, turnId }) {
    const fight = requireFight(play);
    if (name !== undefined && name !== fight.name) {
      tell(play, say`${fight.name} is now called ${name}`);
      fight.name = name;
    }
    if (round !== undefined && round !== requireBegun(play).round) {
      tell(play, say`Round set by hand: ${fight.round} → ${round}`);
      fight.round = round;
    }
    if (turnId === undefined) return 'changing the fight';

    const slot = requireSlot(requireBegun(play), turnId);
    fight.turn = slot.id;
    tell(play, say`Turn given by hand to ${slotName(play, fight, slot)}`);
    return `giving ${slotName(play, fight, slot)} the turn`;
  },
});
