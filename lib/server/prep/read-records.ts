import * as z from 'zod';
import { idsOfSite } from '@/lib/places/site';
import { MAX_IDS_PER_READ, type PrepVersions } from '@/lib/prep/protocol';
import { idSchema } from '@/lib/prep/records/fields';
import { backlinksTo } from '@/lib/prep/references';
import { idsBroughtBy } from '@/lib/prep/rooms-of-night';
import { idsOfSession } from '@/lib/prep/session-prep';
import { prepSnapshot, type PrepOwner, type PrepSnapshot } from './prep-index';

const idListSchema = z
  .string()
  .transform((text) => text.split(','))
  .pipe(z.array(idSchema).max(MAX_IDS_PER_READ));

export const prepQuerySchema = z.union(
  [
    z.strictObject({ session: idSchema }),
    z.strictObject({ site: idSchema }),
    z.strictObject({ roomsOf: idSchema }),
    z.strictObject({ kind: z.string() }),
    z.strictObject({ linksTo: idSchema }),
    z.strictObject({ ids: idListSchema }),
    z.strictObject({ since: z.coerce.number().int().min(0) }),
  ],
  'Ask for prep by one of session, site, roomsOf, kind, linksTo, ids (100 at most) or since.',
);

type PrepQuery = z.infer<typeof prepQuerySchema>;

function idsWanted({ records, revisions }: PrepSnapshot, query: PrepQuery): string[] {
  if ('session' in query) return idsOfSession(records, query.session);
  if ('site' in query) return idsOfSite(records, query.site);
  if ('roomsOf' in query) return idsBroughtBy(records, query.roomsOf);
  if ('linksTo' in query) return backlinksTo(records, query.linksTo).map(({ id }) => id);
  if ('ids' in query) return query.ids;
  if ('kind' in query) {
    return [...records.values()].filter(({ kind }) => kind === query.kind).map(({ id }) => id);
  }
  return [...revisions].filter(([, revision]) => revision > query.since).map(([id]) => id);
}

/** An id that was never saved is answered like a deleted one, so the browser stops asking. */
export async function readRecords(campaign: PrepOwner, query: PrepQuery): Promise<PrepVersions> {
  const snapshot = await prepSnapshot(campaign);
  const versions = idsWanted(snapshot, query).map((id) => ({
    id,
    revision: snapshot.revisions.get(id) ?? 0,
    record: snapshot.records.get(id) ?? null,
    wasCalled: snapshot.binned.get(id),
  }));
  return { revision: snapshot.revision, versions };
}
