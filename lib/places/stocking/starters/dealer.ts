// Deals starters to a level's sections so that no two get the same lines.
import type { Danger } from '@/lib/prep/records/front';
import type { RandomTable } from '@/lib/prep/records/random-table';
import type { Level, Section } from '@/lib/prep/records/site';
import { sectionName } from '../../section-name';
import type { Site } from '../../site';
import type { FindTable } from '../../tables/roll-table';
import { depthOf } from '../budget';
import { specialCreatureIds } from '../special-creatures';
import { tagsOf } from '../tags';
import type { StarterOrder } from './order';
import { starterDanger } from './starter-danger';
import { starterTables, type StarterTables } from './starter-tables';

/** Both give what is new and not yet saved. */
export interface Starters {
  tablesFor(site: Site, section: Section): StarterTables;
  dangerFor(site: Site, section: Section): Danger;
}

type Supplies = Pick<
  StarterOrder,
  'denizens' | 'creatures' | 'leavesGoldToRules' | 'dice' | 'newId'
> & {
  findTable: FindTable;
};

function placeOf(site: Site, section: Section): { level: Level; others: Section[] } {
  const level = site.levels.find(({ id }) => id === section.levelId);
  if (!level) throw new Error(`${section.name} is on no level of ${site.record.name}.`);
  return { level, others: site.sectionsOn(level.id).filter(({ id }) => id !== section.id) };
}

export function starterDealer({ findTable, ...supplies }: Supplies): Starters {
  // A whole level is dealt before any of it is saved, so the prep alone cannot say what is taken.
  const tablesDealt = new Map<string, RandomTable[]>();
  const doomsDealt = new Map<string, string>();

  function tablesOf({ id, monstersId, dressingId, wanderingId }: Section): RandomTable[] {
    const found = (ids: (string | null)[]): RandomTable[] =>
      ids.flatMap((each) => findTable(each ?? '') ?? []);
    const own = found([monstersId, dressingId, wanderingId]);
    const inner = found(own.flatMap(({ rows }) => rows.flatMap(({ tableIds }) => tableIds)));
    return [...own, ...inner, ...(tablesDealt.get(id) ?? [])];
  }

  return {
    tablesFor(site, section) {
      const { level, others } = placeOf(site, section);
      const neighbours = others.map((other) => ({
        tags: tagsOf(level, other),
        lines: new Set(tablesOf(other).flatMap(({ rows }) => rows.map(({ text }) => text))),
      }));
      const tables = starterTables({
        ...supplies,
        name: sectionName(site, section),
        tags: tagsOf(level, section),
        depth: depthOf(site, level),
        barredIds: specialCreatureIds(site),
        neighbours,
      });
      tablesDealt.set(section.id, Object.values(tables));
      return tables;
    },

    dangerFor(site, section) {
      const { level, others } = placeOf(site, section);
      // Its own counts too, so that asking again gives another.
      const dooms = [section, ...others].map(
        ({ id, danger }) => danger.doom || (doomsDealt.get(id) ?? ''),
      );
      const danger = starterDanger(tagsOf(level, section), new Set(dooms), supplies);
      doomsDealt.set(section.id, danger.doom);
      return danger;
    },
  };
}
