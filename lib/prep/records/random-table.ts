import * as z from 'zod';
import { diceProblem } from '@/lib/dice';
import { idSchema, lineSchema, nameSchema } from './fields';
import { rosterLineSchema } from './planned-fight';

export const MAX_ROWS = 1000;

/** Blank passes, since only some fields of dice must be filled. */
export const optionalDiceSchema = z
  .string()
  .trim()
  .max(100, 'Dice can be 100 characters at most.')
  .superRefine((text, context) => {
    const problem = text === '' ? null : diceProblem(text);
    if (problem) context.addIssue({ code: 'custom', message: problem });
  });

const RANGE = 'A range is of whole numbers, from -1,000,000 to 1,000,000.';
const endSchema = z.int(RANGE).min(-1_000_000, RANGE).max(1_000_000, RANGE);

export const ROOM_FILLS = ['monster', 'treasure', 'trap'] as const;

export const tableRowSchema = z
  .object({
    id: idSchema,
    from: endSchema,
    to: endSchema,
    /** Dice in it are rolled when the row comes up. */
    text: lineSchema,
    creatures: z
      .array(rosterLineSchema)
      .max(20, 'A row can have 20 creatures at most.')
      .default([]),
    /** Rolled in turn when the row comes up. One may be named twice. */
    tableIds: z.array(idSchema).max(10, 'A row can roll 10 tables at most.').default([]),
    /** On a frequency table, what the row puts in a room. */
    puts: z.array(z.enum(ROOM_FILLS)).max(ROOM_FILLS.length).default([]),
    /** On a monster table, dice for the gold pieces that these creatures guard, if they guard any. */
    treasure: optionalDiceSchema.default(''),
  })
  .refine(({ from, to }) => from <= to, 'A range runs from its lower number to its higher.');

/** Gaps and overlaps are allowed, since every table has some while it is being written. */
export const randomTableSchema = z.object({
  kind: z.literal('randomTable'),
  id: idSchema,
  name: nameSchema,
  dice: optionalDiceSchema.refine((text) => text !== '', 'Give the table dice, such as d6.'),
  rows: z.array(tableRowSchema).max(MAX_ROWS, 'A table can have 1,000 rows at most.').default([]),
  note: lineSchema,
  /** The rows are numbered from 1 and the die has a side for each, until the GM sets either. */
  followsRows: z.boolean().optional(),
  /** On a starter table: whose it is, what it was made from, and a hash of how it then read. */
  starter: z.object({ section: idSchema, order: z.int(), rows: z.int() }).optional(),
});

export type RoomFill = (typeof ROOM_FILLS)[number];
export type TableRow = z.infer<typeof tableRowSchema>;
export type RandomTable = z.infer<typeof randomTableSchema>;
