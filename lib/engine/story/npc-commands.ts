import * as z from 'zod';
import { findRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import type { Npc } from '@/lib/prep/records/npc';
import { defineCommand } from '../command';
import { say } from '../events';
import { wholeNumber } from '../inputs';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import { whoOf } from '../words';
import { MOST_FAVOUR, shiftFavour } from './favour';

const MOST_SHIFTS = 1000;

function requireNpc(play: Play, npcId: string): Npc {
  return findRecord(play.prep, 'npc', npcId) ?? refuse('That NPC is no longer in the prep.');
}

const shiftSchema = z.object({
  npcId: idSchema,
  by: wholeNumber('A shift in favour', -2 * MOST_FAVOUR, 2 * MOST_FAVOUR),
});

/** Several shifts are one step, so that accepting them all is taken back in one press. */
const moveFavour = defineCommand({
  schema: z.object({
    type: z.literal('npc.favour'),
    shifts: z.array(shiftSchema).min(1).max(MOST_SHIFTS),
  }),
  run(play, { shifts }) {
    const npcs = shifts.map(({ npcId }) => requireNpc(play, npcId));
    const moved = shifts.map(({ npcId, by }) => shiftFavour(play, npcId, by));
    const who = whoOf(npcs, 'NPCs');
    if (moved.every((by) => by === 0)) refuse(`Favour with ${who} can go no further.`);
    return `the shift in favour with ${who}`;
  },
});

const meetNpc = defineCommand({
  schema: z.object({
    type: z.literal('npc.meet'),
    npcId: idSchema,
    met: z.boolean().default(true),
    /** The night that it belongs to if no game session is under way. */
    sessionId: idSchema.optional(),
  }),
  run(play, { npcId, met, sessionId }) {
    const { name } = requireNpc(play, npcId);
    const { progress, nights } = play.state;
    const others = progress.npcsMet.filter((entry) => entry.npcId !== npcId);
    // The first meeting is the one that is kept.
    const wasMet = others.length < progress.npcsMet.length;
    if (wasMet !== met) {
      const meeting = { npcId, sessionId: nights.sessionId ?? sessionId ?? null };
      progress.npcsMet = met ? [...others, meeting] : others;
      tell(play, met ? say`The party meets ${name}` : say`Not met after all: ${name}`);
    }
    return met ? `meeting ${name}` : `marking ${name} as not met`;
  },
});

export const NPC_COMMANDS = [moveFavour, meetNpc] as const;
