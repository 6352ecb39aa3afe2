import * as z from 'zod';
import { diceProblem } from '@/lib/dice';
import { acSchema, wholeNumber } from '@/lib/engine/inputs';
import { ABILITIES, initiativeBonusSchema, SKILLS } from '../creature';
import { parseCr } from '../experience';

const CR_PROBLEM = 'A challenge rating is 0, 1/8, 1/4, 1/2 or a whole number up to 30.';

function words(what: string, most: number): z.ZodString {
  return z.string(`${what} must be text.`).max(most, `${what} can be ${most} characters at most.`);
}

const hitDiceSchema = words('Hit dice', 60).refine(
  (dice) => diceProblem(dice) === null,
  'Hit dice are written as 4d8 + 4.',
);

const entryChangeSchema = z
  .strictObject({
    /** The base's entry that this one is, by the name that it has there. */
    base: z.string().max(220).optional(),
    name: words("An entry's name", 200).trim().min(1, 'Give the entry a name.').optional(),
    text: words('An entry', 6000).optional(),
    removed: z.literal(true).optional(),
  })
  .refine(({ base, name }) => (base ?? name) !== undefined, 'Give the entry a name.');

const entriesSchema = z.array(entryChangeSchema).max(60, 'A list can hold 60 entries at most.');
const defencesSchema = z.array(words('A defence', 200).min(1)).max(30);

/** How one of the campaign's creatures differs from its base. What is left out is the base's. */
export const changesSchema = z
  .strictObject({
    size: words('A size', 30),
    type: words('A type', 60).min(1, 'Give it a type, such as beast.'),
    subtype: words('A subtype', 60),
    alignment: words('An alignment', 60),
    ac: acSchema,
    acNote: words('Its armour', 100),
    hp: wholeNumber('HP', 1, 9999),
    hitDice: hitDiceSchema,
    speed: words('Speed', 200),
    initiative: initiativeBonusSchema,
    abilities: z.partialRecord(z.enum(ABILITIES), wholeNumber('An ability score', 1, 30)),
    saves: z.partialRecord(z.enum(ABILITIES), wholeNumber('A bonus to a save', -10, 40)),
    skills: z.partialRecord(
      z.enum(Object.keys(SKILLS)),
      wholeNumber('A bonus to a skill', -10, 40),
    ),
    vulnerable: defencesSchema,
    resistant: defencesSchema,
    immune: defencesSchema,
    conditionImmunities: z.array(words('A condition', 60).toLowerCase()).max(30),
    senses: words('Senses', 200),
    passivePerception: wholeNumber('Passive Perception', 0, 50),
    languages: words('Languages', 300),
    cr: z.number(CR_PROBLEM).refine((cr) => parseCr(String(cr)) !== null, CR_PROBLEM),
    legendaryCount: wholeNumber('The number of legendary actions', 1, 9),
    traits: entriesSchema,
    actions: entriesSchema,
    bonusActions: entriesSchema,
    reactions: entriesSchema,
    legendaryActions: entriesSchema,
    lairActions: entriesSchema,
  })
  .partial();

export type Changes = z.infer<typeof changesSchema>;
export type EntryChange = z.infer<typeof entryChangeSchema>;
