import type { Table } from '@/lib/engine/actors';
import { itemsOf } from '@/lib/engine/ledger/holdings';
import type { Hero } from '@/lib/engine/state/party';
import { attackSchema, type Attack } from '../attack';
import { GEAR } from './gear';

export function weaponsOf(table: Table, hero: Hero): Attack[] {
  const held = itemsOf(table.state.party, hero.id).map(({ item }) => item);
  const weapons = GEAR.filter(({ kind, name }) => kind === 'weapon' && held.includes(name));
  return (weapons.length > 0 ? weapons : [{ name: 'Attack' }]).map((w) => attackSchema.parse(w));
}
