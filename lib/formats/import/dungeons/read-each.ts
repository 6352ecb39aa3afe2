import type * as z from 'zod';
import { MAX_ROOMS } from '@/lib/prep/records/room';
import { Unreadable, type Found } from '../reading';
import type { PrintedSite } from './printed-site';

/** Past this, a map would take too long to lay out. */
export const MOST_SQUARES = 1_000_000;
export const TOO_LARGE = 'Its map covers more than 1,000,000 squares, which is the limit.';

/** Reads each dungeon of a file. One that is damaged is reported, and the others still read. */
export function readEach<Plan>(
  records: readonly unknown[],
  schema: z.ZodType<Plan>,
  read: (plan: Plan, notes: string[]) => PrintedSite,
): Found {
  const found: Required<Pick<Found, 'sites' | 'warnings'>> = { sites: [], warnings: [] };
  for (const record of records) {
    try {
      const { data, error } = schema.safeParse(record);
      if (error)
        throw new Unreadable(`“${error.issues[0]?.path.join('.')}” is missing or damaged.`);
      const notes: string[] = [];
      const site = read(data, notes);
      if (site.rooms.length === 0) throw new Unreadable('It has no rooms.');
      if (site.rooms.length > MAX_ROOMS)
        throw new Unreadable('It has over 5,000 rooms, which is the limit.');
      found.sites.push(site);
      found.warnings.push(...[...new Set(notes)].map((message) => ({ about: site.name, message })));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      found.warnings.push({ message: `A dungeon could not be read. ${error.message}` });
    }
  }
  return found;
}
