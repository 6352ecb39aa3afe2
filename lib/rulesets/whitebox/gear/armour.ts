import type { Table } from '@/lib/engine/actors';
import { itemsOf } from '@/lib/engine/ledger/holdings';
import type { Hero } from '@/lib/engine/state/party';
import { amountCarried } from './at-home';
import { findGear } from './catalogue';
import type { Gear } from './gear';

const UNARMOURED = 10;

export interface Armoured {
  /** Ascending. */
  ac: number;
  /** What counts towards it. */
  pieces: string[];
}

/** The best suit that they carry, and the best piece that is not worn, such as a shield. */
export function armourCarried(table: Table, hero: Hero): Armoured {
  const bestFirst = itemsOf(table.state.party, hero.id)
    .filter((held) => amountCarried(table, held) > 0)
    .flatMap(({ item }) => findGear(table, item) ?? [])
    .filter(({ armour }) => armour > 0)
    .toSorted((a, b) => b.armour - a.armour);
  const isWorn = ({ tags }: Gear): boolean => tags.includes('worn');
  const pieces = [bestFirst.find(isWorn), bestFirst.find((gear) => !isWorn(gear))].flatMap(
    (gear) => gear ?? [],
  );
  return {
    ac: pieces.reduce((sum, { armour }) => sum + armour, UNARMOURED),
    pieces: pieces.map(({ name }) => name),
  };
}
