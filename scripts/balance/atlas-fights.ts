import { z } from 'zod';
import atlas from '@/content/oddwater/atlas.json';
import { plannedFightSchema, type PlannedFight } from '@/lib/prep/records/planned-fight';
import { OUR_CREATURES } from '@/lib/rulesets/oddwater/bestiary';

const interactionSchema = z.object({
  name: z.string(),
  roster: z.array(z.object({ creature: z.string(), count: z.int() })).optional(),
});

const bookSchema = z.object({
  number: z.int(),
  locations: z.array(z.object({ interactions: z.array(interactionSchema) })),
});

export interface AtlasFight {
  book: number;
  planned: PlannedFight;
}

function creatureIdOf(name: string): string {
  const creature = OUR_CREATURES.find((each) => each.name === name);
  if (!creature) throw new Error(`The atlas names "${name}", which has no stat line.`);
  return creature.id;
}

function fightsIn(book: z.infer<typeof bookSchema>): AtlasFight[] {
  const interactions = book.locations.flatMap((location) => location.interactions);
  return interactions.flatMap(({ name, roster }, place) => {
    if (!roster) return [];
    const planned = plannedFightSchema.parse({
      kind: 'fight',
      id: `fight-${book.number}-${place}`,
      name,
      roster: roster.map(({ creature, count }, line) => ({
        id: `line-${line}`,
        creatureId: creatureIdOf(creature),
        count: String(count),
      })),
    });
    return [{ book: book.number, planned }];
  });
}

/** Every combat in the atlas, as a GM would have prepared it. */
export const ATLAS_FIGHTS: readonly AtlasFight[] = z
  .array(bookSchema)
  .parse(atlas.books)
  .flatMap(fightsIn);
