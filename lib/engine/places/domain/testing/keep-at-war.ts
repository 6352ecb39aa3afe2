import { assetsOf } from '@/lib/places/fronts/assets';
import { realmOf } from '@/lib/places/fronts/realm';
import { nextTurnNumber } from '@/lib/places/fronts/turns';
import { findSite } from '@/lib/places/site';
import { atTheKeep } from '../../testing/at-the-keep';

const siteId = 'keep';
const force = (id: string, name: string, strength: number) => ({ id, name, strength });

/**
 * Ground floor, 12 Treasure:  halls (Ash Cult 3) - shrine (Ghouls 2)    reserve: Wyrm 6
 *                                                     |
 * Below, 4 Treasure:                               vaults > pit         (> is one-way)
 */
export function keepAtWar() {
  const keep = atTheKeep();
  const { table, edit } = keep;
  const section = { kind: 'section', siteId, number: 2 };
  const ghouls = [force('ghouls', 'Ghouls', 2)];
  table.prepare({
    ...section,
    id: 'shrine',
    levelId: 'ground',
    name: 'The shrine',
    assets: ghouls,
  });
  table.prepare({ ...section, id: 'pit', levelId: 'below', name: 'The pit' });
  for (const id of ['kitchen', 'chapel', 'vault']) edit(id, { sectionId: 'shrine' });
  edit('well', { sectionId: 'pit' });
  edit('ground', { treasure: 12, assets: [force('wyrm', 'The Wyrm', 6)] });
  edit('below', { treasure: 4 });
  edit('halls', { assets: [force('cult', 'The Ash Cult', 3)] });

  const prep = () => findSite(table.prep, siteId);
  const realm = () => realmOf(prep(), keep.site());
  const assets = () => assetsOf(prep(), keep.site());
  const turn = (...orders) => ({
    type: 'domain.turn' as const,
    siteId,
    number: nextTurnNumber(keep.site()),
    orders,
  });
  return {
    ...keep,
    prep,
    realm,
    assets,
    turn,
    asset: (name: string) => assets().find(({ asset }) => asset.name === name),
    free: (...ids: string[]) => ids.map((id) => realm().holding(id).free),
    /** Takes a turn, and returns its news. */
    take(...orders) {
      table.do(turn(...orders));
      return table.told.slice(1);
    },
    hide(roomId: string, worth: number) {
      const lines = [{ type: 'gear', name: 'A crown', worth }];
      table.prepare({ kind: 'hoard', id: `in-${roomId}`, siteId, roomId, name: 'Regalia', lines });
    },
  };
}
