import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { atlasOf } from '@/lib/rulesets/oddwater/atlas/atlas';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { plannedFightOf } from '@/lib/rulesets/oddwater/atlas/planned-fight';

export interface AtlasFight {
  book: number;
  planned: PlannedFight;
}

function fightsIn({ number, locations }: Book): AtlasFight[] {
  const interactions = locations.flatMap((location) => location.interactions);
  return interactions.flatMap((interaction, place) => {
    if (number === null || interaction.kind !== 'combat') return [];
    // An interaction's own id is unique only within its location.
    const planned = { ...plannedFightOf(interaction), id: `fight-${number}-${place}` };
    return [{ book: number, planned }];
  });
}

/** Every combat in the atlas, as a GM would have prepared it. */
export const ATLAS_FIGHTS: readonly AtlasFight[] = atlasOf(new Map()).flatMap(fightsIn);
