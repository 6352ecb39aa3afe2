import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { idSchema, lineSchema, nameSchema, optionalNameSchema } from '@/lib/prep/records/fields';
import {
  challengeSchema,
  prizeSchema,
  requirementsSchema,
  type Challenge,
} from '../challenges/challenge';
import { chance } from '../fields';
import { RECRUIT_IDS } from '../heroes';
import { termsSchema } from '../tuning';

export const KIND_NAMES = {
  combat: 'Combat',
  challenge: 'Challenge',
  puzzle: 'Puzzle',
  treasure: 'Treasure',
  conversation: 'Conversation',
  event: 'Event',
  discovery: 'Discovery',
  camp: 'Camp',
  passage: 'Passage',
  travel: 'Travel',
} as const;

export type Kind = keyof typeof KIND_NAMES;

export const KINDS = Object.keys(KIND_NAMES) as Kind[];

/** The forms of challenge that decide each kind. Only an event may go without one. */
export const FORMS_OF_KIND: Partial<Record<Kind, readonly Challenge['form'][]>> = {
  challenge: ['check', 'hazard'],
  puzzle: ['puzzle'],
  treasure: ['chest'],
  event: ['check', 'hazard', 'puzzle'],
};

export const MAX_OF_A_CREATURE = 50;

const rosterLineSchema = z.object({
  creatureId: idSchema,
  count: wholeNumber('A number of creatures', 1, MAX_OF_A_CREATURE).default(1),
});

/** Each kind reads only the fields that are marked as its own, so a change of kind loses nothing. */
export const interactionSchema = z
  .object({
    /** Unique within its location. */
    id: idSchema,
    name: nameSchema,
    kind: z.enum(KINDS, 'That is no kind of interaction.'),
    required: z.boolean().default(false),
    /** What the GM reads or tells. */
    text: lineSchema,
    /** Interactions of the same location that must be settled first. */
    after: z.array(idSchema).max(20, 'It can wait for 20 others at most.').default([]),
    /** What the run remembers once this has gone well. A story test of the same words then holds. */
    story: optionalNameSchema,

    /** A combat's. */
    roster: z
      .array(rosterLineSchema)
      .max(20, 'A combat can have 20 kinds of creature at most.')
      .default([]),
    rule: lineSchema,
    /** Told once it is won. It stands apart from `text`, which players may be shown beforehand. */
    victory: lineSchema,
    terms: termsSchema.pick({ protection: true, adjustments: true, bounty: true }).prefault({}),
    /** See `FORMS_OF_KIND`. */
    challenge: challengeSchema.nullable().default(null),
    /** A conversation's, a discovery's, and that of an event with no challenge. */
    prize: prizeSchema.prefault({}),
    /** A conversation's: who joins when it is finished or skipped. */
    recruit: z.enum(RECRUIT_IDS).nullable().default(null),
    /** A camp's: the share of their maximum HP, mana and stamina that the living regain. */
    restoresPercent: chance('What a camp restores').default(100),
    /** A passage's: the location that it leads to, and its other end there, if it names one. */
    to: idSchema.nullable().default(null),
    otherEnd: idSchema.nullable().default(null),
    requirements: requirementsSchema,
  })
  .superRefine(({ name, kind, roster, challenge }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message: `${name}: ${message}` });
    if (kind === 'combat' && roster.length === 0) fault('roster', 'a combat needs a creature.');
    const forms = FORMS_OF_KIND[kind];
    const fits = challenge ? forms?.includes(challenge.form) : kind === 'event';
    if (forms && !fits) fault('challenge', `it must be decided by a ${forms.join(' or a ')}.`);
  });

export type Interaction = z.infer<typeof interactionSchema>;

/** What decides it, if anything does. */
export function challengeOf({ kind, challenge, text }: Interaction): Challenge | null {
  if (!challenge || !FORMS_OF_KIND[kind]) return null;
  // Its tier is the run's, and a chest that is fought for is a combat with a bounty.
  return { ...challenge, text, tier: null, fightId: null };
}

/** Whether it is played out in words alone, and so is settled by the GM's saying so. */
export function isTold(interaction: Interaction): boolean {
  const { kind, challenge } = interaction;
  return kind === 'conversation' || kind === 'discovery' || (kind === 'event' && !challenge);
}
