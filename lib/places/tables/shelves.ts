import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Section, SiteRecord } from '@/lib/prep/records/site';
import { byName } from './find-tables';

export interface Shelf {
  /** Null for the tables that no site uses. */
  site: SiteRecord | null;
  tables: RandomTable[];
}

function idsOf({ frequencyId, monstersId, dressingId, wanderingId }: Section): string[] {
  return [frequencyId, monstersId, dressingId, wanderingId].flatMap((id) => id ?? []);
}

/** The GM's loose tables, and then each site's: those that its sections use, and those that they roll. */
export function shelvesOf(
  tables: RandomTable[],
  sites: SiteRecord[],
  sections: Section[],
): Shelf[] {
  const inOrder = tables.toSorted(byName);
  const byId = new Map(tables.map((table) => [table.id, table]));
  const ofSites = sites
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map((site) => {
      const ids = new Set(sections.filter(({ siteId }) => siteId === site.id).flatMap(idsOf));
      // A set's loop also visits what is added on the way.
      for (const id of ids) {
        for (const inner of byId.get(id)?.rows.flatMap((row) => row.tableIds) ?? []) ids.add(inner);
      }
      return { site, tables: inOrder.filter(({ id }) => ids.has(id)) };
    });
  const used = new Set(ofSites.flatMap((shelf) => shelf.tables));
  const loose = { site: null, tables: inOrder.filter((table) => !used.has(table)) };
  return [loose, ...ofSites].filter((shelf) => shelf.tables.length > 0);
}
