import { newRecordId } from '@/lib/client/prep';
import { newRow } from '@/lib/places/tables/row-edits';
import type { RandomTable } from '@/lib/prep/records/random-table';

const ROWS: [from: number, to: number, text: string][] = [
  [2, 2, 'A riderless horse, still saddled, with 3d6 silver spoons in the bag'],
  [3, 4, 'Rain for 1d4 hours. The next ford is up to the waist'],
  [5, 6, 'A drover with 2d10 geese and strong opinions about the toll'],
  [7, 7, 'Nothing but larks'],
  [8, 9, '1d4+1 pilgrims, going the wrong way and sure of it'],
  [10, 11, 'A milestone, freshly turned to point into the woods'],
  [12, 12, 'A funeral with no coffin. They ask if anyone has seen it'],
];

export function exampleTable(): RandomTable {
  return {
    kind: 'randomTable',
    id: newRecordId(),
    name: 'On the road',
    dice: '2d6',
    rows: ROWS.map(([from, to, text]) => ({ ...newRow(newRecordId(), text), from, to })),
    note: 'Once for each half day of travel.',
  };
}
