import type { Slot } from '@/lib/places/stocking/section-tables';
import { randomTableSchema, type RandomTable } from '@/lib/prep/records/random-table';

const LONGEST_OWNER = 180;

export const SLOT_GUIDES: Record<Slot, string> = {
  frequency: 'Rolled once for each room, to say whether it has a monster, treasure or a trap.',
  monsters:
    'Who lives here, and the treasure that each guards. A d6 to a d10 is usual, and about 20 rows at most.',
  dressing:
    'Something to notice in a room. A d20 with nothing on 1–10 is usual, and it is never of value.',
  wandering: 'Who comes by. It may copy the monsters, and may hold sounds and events too.',
};

export function tableName(owner: string, what: string): string {
  return `${owner.slice(0, LONGEST_OWNER)}: ${what}`;
}

/** The usual dice for its slot, with a row for each result still to be written. */
export function blankTable(slot: Slot, id: string, owner: string): RandomTable {
  const [first, sides] = slot === 'dressing' ? [11, 20] : [1, 6];
  const nothing = first > 1 ? [{ id: 'r1', from: 1, to: first - 1, text: 'Nothing' }] : [];
  const blanks = Array.from({ length: sides - first + 1 }, (_, place) => first + place);
  return randomTableSchema.parse({
    kind: 'randomTable',
    id,
    name: tableName(owner, slot),
    dice: `d${sides}`,
    rows: [...nothing, ...blanks.map((face) => ({ id: `r${face}`, from: face, to: face }))],
  });
}
