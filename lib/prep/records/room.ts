import * as z from 'zod';
import {
  idSchema,
  importedSchema,
  lineSchema,
  markdownSchema,
  nameSchema,
  optionalIdSchema,
} from './fields';

export const MAX_ROOMS = 5000;
export const MAX_CORNERS = 200;
const MAX_EXITS = 50;

const OFF_THE_MAP = 'A map reaches 10,000 squares from its corner at most.';
const coordinateSchema = z.number().min(-10_000, OFF_THE_MAP).max(10_000, OFF_THE_MAP);

/** Across and down, in squares. */
const pointSchema = z.tuple([coordinateSchema, coordinateSchema]);

const pointsSchema = z
  .array(pointSchema)
  .max(MAX_CORNERS, `A line on the map can have ${MAX_CORNERS} corners at most.`);

export const EXIT_TYPES = ['opening', 'door', 'stairs'] as const;

/** Only one of its two rooms holds it. A one-way exit leads out of that one. */
const exitSchema = z.object({
  /** It need only differ from those of its room's other exits to the same place. */
  id: idSchema,
  /** Null leads out of the site. */
  toId: optionalIdSchema,
  type: z.enum(EXIT_TYPES).default('door'),
  isLocked: z.boolean().default(false),
  isStuck: z.boolean().default(false),
  isSecret: z.boolean().default(false),
  isOneWay: z.boolean().default(false),
  note: lineSchema,
  /** The middle of its passage, from this room's wall to the other's. Empty finds its own way. */
  path: pointsSchema.default([]),
});

/** How a room is drawn on a plan. Players see it too. */
export const ROOM_LOOKS = ['plain', 'pillars', 'water', 'rubble', 'cave'] as const;

export const roomSchema = z.object({
  kind: z.literal('room'),
  id: idSchema,
  siteId: idSchema,
  sectionId: idSchema,
  /** "12", "B", "7a". A file written by hand gives a number bare. */
  key: z.preprocess(
    (key) => (typeof key === 'number' ? String(key) : key),
    z
      .string()
      .trim()
      .min(1, 'Give the room a number or a letter.')
      .max(8, 'A key can be 8 characters at most.'),
  ),
  name: nameSchema,
  /** The entry, in parts under headings. Their order is the GM's. */
  markdown: markdownSchema.default(''),
  /** Empty for a room that is not on the map. */
  outline: pointsSchema
    .refine(({ length }) => length === 0 || length >= 3, 'An outline needs three corners.')
    .default([]),
  look: z.enum(ROOM_LOOKS).default('plain'),
  exits: z
    .array(exitSchema)
    .max(MAX_EXITS, `A room can have ${MAX_EXITS} exits at most.`)
    .default([]),
  imported: importedSchema,
});

export type Point = z.infer<typeof pointSchema>;
export type Exit = z.infer<typeof exitSchema>;
export type RoomLook = (typeof ROOM_LOOKS)[number];
export type Room = z.infer<typeof roomSchema>;

/** As much of a room as a list to choose from needs. */
export type RoomName = Pick<Room, 'kind' | 'id' | 'siteId' | 'key' | 'name'>;
