import { sumOf } from '@/lib/engine/numbers';
import { listOf } from '@/lib/engine/words';
import type { Group } from '@/lib/prep/records/group';
import { worthOf } from '@/lib/prep/records/hoard';
import type { Contents } from '@/lib/prep/records/stocking';
import { goldWords } from '../stocking/budget';
import type { Hindrance } from './emptied';

/** Each follows "where". */
export const HINDRANCE_WORDS: Record<Hindrance, string> = {
  group: 'a group stands or has its post',
  hoard: 'treasure still lies',
  fight: 'a fight is open',
  party: 'the party is',
};

/** A count that follows the party is not known yet, and is left out. */
function groupWords({ name, members }: Group): string {
  const count = sumOf(members, (line) => Number(line.count));
  return count > 1 ? `${name} (${count})` : name;
}

export function isEmpty({ group, hoard, trap }: Contents): boolean {
  return !group && !hoard && !trap;
}

/** "Goblins (4) and guarded treasure worth 120 gp". */
export function contentsWords({ group, hoard, trap, shortfall }: Contents): string {
  const parts = [
    group && groupWords(group),
    hoard && `${hoard.keeping} treasure worth ${goldWords(worthOf(hoard))}`,
    trap && `a trap (${trap.name})`,
  ].filter((part) => part !== null);
  const lack = shortfall > 0 ? `; the budget was ${goldWords(shortfall)} short` : '';
  return (listOf(parts) || 'nothing') + lack;
}
