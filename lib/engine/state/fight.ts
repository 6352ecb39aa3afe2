import * as z from 'zod';
import { sideSchema, visibilitySchema } from '@/lib/prep/records/planned-fight';
import { phraseSchema } from '../events';
import { promptSchema } from './prompt';
import { vitalsSchema } from './vitals';

export const standingSchema = z.enum(['fighting', 'defeated', 'fled', 'surrendered']);

const inFight = z.object({
  id: z.string(),
  side: sideSchema,
  initiative: z.int().nullable(),
  /** The GM typed it while the fight was being set up, so it stands when the fight begins. */
  keepsInitiative: z.literal(true).optional(),
  visibility: visibilitySchema,
  standing: standingSchema,
  /** Stands in for the sheet's AC until the fight ends. */
  acByHand: z.int().nullable(),
});

/** A hero's id is the party's. Their HP and conditions stay there, and so carry on afterwards. */
const heroCombatantSchema = inFight.extend({ kind: z.literal('hero') });

const creatureCombatantSchema = inFight.extend({
  kind: z.literal('creature'),
  name: z.string(),
  /** The name that players see. Blank shows the true one. */
  alias: z.string(),
  /** Its place among look-alikes, from 0, which gives its letter. */
  mark: z.int().nullable(),
  /** The colour of its kind's A, from which the others' run on. Left out, the first. */
  firstColour: z.int().optional(),
  /** The hash of its frozen stat block. */
  block: z.string(),
  maxHp: z.int(),
  vitals: vitalsSchema,
  tactics: z.string(),
  /** Called up by someone's magic. It pays nothing, and is in no tally. */
  summoned: z.literal(true).optional(),
  /** The line of a site's group that it came from, which bears its loss. */
  member: z.object({ groupId: z.string(), lineId: z.string() }).optional(),
});

const combatantSchema = z.discriminatedUnion('kind', [
  heroCombatantSchema,
  creatureCombatantSchema,
]);

/** Whom a turn belongs to: one creature, a group, a whole side, or nobody. */
const slotSchema = z.object({
  id: z.string(),
  members: z.array(z.string()),
  /** Set for a whole side, which players see too: "The foes". Its members act in any order. */
  name: z.string().optional(),
});

/** A turn that belongs to nobody, such as a lair's. Its slot has the same id. */
const markerSchema = z.object({ id: z.string(), name: z.string(), initiative: z.int() });

const waveSchema = z.object({
  id: z.string(),
  note: z.string(),
  /** Null waits for the GM. */
  round: z.int().nullable(),
  /** Like creatures, which may share an initiative roll. */
  groups: z.array(z.array(creatureCombatantSchema)),
});

/** What stays in view in the tracker. */
const briefingSchema = z.object({
  rule: z.string(),
  terrain: z.string(),
  ending: z.string(),
  mapImageId: z.string().nullable(),
});

const plainFightSchema = z.object({
  /** The id of the command that began it, so a planned fight can be run, and pay, again. */
  id: z.string(),
  plannedId: z.string().nullable(),
  sessionId: z.string().nullable(),
  name: z.string(),
  /** The hash of what the rule set froze for this fight, if it froze anything. */
  tuning: z.string().optional(),
  /** What the rule set notes as the fight goes on, such as this round's initiative. */
  rules: z.record(z.string(), z.unknown()).optional(),
  /** The planned fight's, as it stood when the latest turn began. */
  briefing: briefingSchema.optional(),
  /** The room that it broke out in, if it began from a site's roster. */
  place: z.object({ siteId: z.string(), roomId: z.string() }).optional(),
  /** 0 while the GM is still setting it up. */
  round: z.int(),
  /** The id of the slot whose turn it is. Null only when there is none to give it to. */
  turn: z.string().nullable(),
  order: z.array(slotSchema),
  combatants: z.array(combatantSchema),
  markers: z.array(markerSchema),
  waves: z.array(waveSchema),
  /** The latest waves to come in, which the tracker tells of for the rest of their round. */
  arrived: z.object({ round: z.int(), waves: z.array(z.string()) }).optional(),
  /** Beaten foes that were tidied off the list. They still count for XP and the tally. */
  clearedAway: z.array(creatureCombatantSchema),
  /** How many letters each name has been given, so that none is given twice. */
  lettered: z
    .array(z.object({ name: z.string(), count: z.int(), firstColour: z.int().optional() }))
    .optional(),
  /** The latest event that players may hear of. */
  publicEvent: phraseSchema.nullable(),
});

/** What it takes to play the latest deed again, differently. See fight/rewind.ts. */
const rewindSchema = z.object({
  /** Everyone whom it has changed, as they were before it. */
  touched: z.array(z.object({ id: z.string(), vitals: vitalsSchema, standing: standingSchema })),
  /** The fight as it was, kept only if the deed has changed who is in it, or on which side. */
  lineUp: plainFightSchema.nullable(),
  /** What players had last heard, and the rolls that were waiting, apart from the deed's own. */
  publicEvent: phraseSchema.nullable().default(null),
  prompts: z.array(promptSchema).default([]),
  /** The rule set's account of the deed. */
  rules: z.record(z.string(), z.unknown()),
});

export const fightSchema = plainFightSchema.extend({ rewind: rewindSchema.optional() });

export type Rewind = z.infer<typeof rewindSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type CreatureCombatant = z.infer<typeof creatureCombatantSchema>;
export type Combatant = z.infer<typeof combatantSchema>;
export type Slot = z.infer<typeof slotSchema>;
export type Marker = z.infer<typeof markerSchema>;
export type Wave = z.infer<typeof waveSchema>;
export type Briefing = z.infer<typeof briefingSchema>;
export type Fight = z.infer<typeof fightSchema>;

export function activeSlot(fight: Fight): Slot | undefined {
  return fight.order.find((slot) => slot.id === fight.turn);
}

export function creaturesIn(fight: Fight): CreatureCombatant[] {
  return fight.combatants.filter((combatant) => combatant.kind === 'creature');
}

/** What counts towards a fight's limit: those who are in it, and those yet to come. */
export function sizeOfFight(fight: Fight): number {
  return fight.combatants.length + fight.waves.flatMap((wave) => wave.groups.flat()).length;
}

/** Every creature that the fight knows of: in it, yet to come, or cleared away. */
export function everyCreatureOf(fight: Fight): CreatureCombatant[] {
  const waiting = fight.waves.flatMap((wave) => wave.groups.flat());
  return [...creaturesIn(fight), ...waiting, ...fight.clearedAway];
}
