import type { Table } from '@/lib/engine/actors';
import { itemsOf } from '@/lib/engine/ledger/holdings';
import type { Hero } from '@/lib/engine/state/party';
import { sameName } from '@/lib/engine/words';
import { attackSchema, type Attack } from '../attack';
import { amountCarried } from './at-home';
import { catalogueOf } from './catalogue';

/** For a table that keeps no account of gear. */
const ANY_WEAPON = attackSchema.parse({ name: 'Attack' });

/** In the order of the gear list, so that a sword comes before the dagger that was bought first. */
export function weaponsOf(table: Table, hero: Hero): Attack[] {
  const carried = itemsOf(table.state.party, hero.id).filter(
    (held) => amountCarried(table, held) > 0,
  );
  const weapons = catalogueOf(table)
    .filter(
      ({ kind, name }) => kind === 'weapon' && carried.some(({ item }) => sameName(item, name)),
    )
    .map(({ name, damage, tags }) => ({
      ...ANY_WEAPON,
      name,
      damage: damage || ANY_WEAPON.damage,
      tags,
    }));
  return weapons.length > 0 ? weapons : [ANY_WEAPON];
}
