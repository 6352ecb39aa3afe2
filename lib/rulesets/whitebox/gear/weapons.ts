import type { Table } from '@/lib/engine/actors';
import { itemsOf } from '@/lib/engine/ledger/holdings';
import { PURSE, type Hero } from '@/lib/engine/state/party';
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

/** "No arrows", where neither the archer nor the party carries any. It stops no shot. */
export function wantOfShot(table: Table, hero: Hero, weapon: string): string | undefined {
  if (!/bow\b/i.test(weapon)) return undefined;
  const shot = /crossbow/i.test(weapon) ? 'bolt' : 'arrow';
  const hasSome = [hero.id, PURSE]
    .flatMap((holder) => itemsOf(table.state.party, holder))
    .some((held) => held.item.toLowerCase().includes(shot) && amountCarried(table, held) > 0);
  return hasSome ? undefined : `No ${shot}s`;
}
