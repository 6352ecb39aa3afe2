import { randomTableSchema, type RandomTable } from '@/lib/prep/records/random-table';

/** The two tables that a section rolls until the GM changes them, under the ids given. */
export function defaultFrequency(
  firstId = 'default-frequency',
  secondId = 'default-empty-room',
): [RandomTable, RandomTable] {
  const first = randomTableSchema.parse({
    kind: 'randomTable',
    id: firstId,
    name: 'Frequency',
    dice: 'd6',
    rows: [
      { id: 'r1', from: 1, to: 1, text: 'A monster', puts: ['monster'] },
      { id: 'r2', from: 2, to: 2, text: 'A monster with treasure', puts: ['monster', 'treasure'] },
      { id: 'r3', from: 3, to: 6, text: 'No monster', tableIds: [secondId] },
    ],
  });
  const second = randomTableSchema.parse({
    kind: 'randomTable',
    id: secondId,
    name: 'A room with no monster',
    dice: 'd6',
    rows: [
      { id: 'r1', from: 1, to: 1, text: 'Unguarded treasure', puts: ['treasure'] },
      { id: 'r2', from: 2, to: 6, text: 'Nothing' },
    ],
  });
  return [first, second];
}
