// Only the server sees every tab's edits, so it is what keeps each part of a site under an owner.
import { newLevel, newSection } from '@/lib/places/edits/site-edits';
import { isSitePart, ownerOf, tooManyRooms } from '@/lib/places/owners';
import { partsOfSite, type SitePart } from '@/lib/places/site';
import type { Change } from '@/lib/prep/change';
import { titleOf } from '@/lib/prep/record-words';
import { findRecord, type PrepIndex, type PrepRecord } from '@/lib/prep/records';
import type { Transaction } from '../database/database';
import { RequestError } from '../http/request-error';
import { prepIndex, type PrepOwner } from './prep-index';
import { readRows } from './rows';
import { ERASED, storedRecord, type RecordRow } from './stored-record';

const STAND_IN = { name: 'Restored rooms', number: 1000 };

function placeOf(record: PrepRecord | null): string | undefined {
  if (isSitePart(record)) return `${record.siteId} ${ownerOf(record).id}`;
  return record?.kind === 'site' ? record.id : undefined;
}

/** Another tab may have put a room in a section, or deleted the other level, since this one looked. */
function checkDeletions(prep: PrepIndex, gone: ReadonlyMap<string, PrepRecord>): void {
  const parts = [...prep.values()].filter(isSitePart);
  for (const part of parts) {
    const owner = gone.get(ownerOf(part).id);
    if (owner && 'name' in owner) {
      throw new RequestError(
        400,
        `${owner.name} still holds ${titleOf(part, prep)}, so it was not deleted.`,
      );
    }
  }
  const filled = new Set(parts.map((part) => `${part.kind} ${ownerOf(part).id}`));
  for (const part of gone.values()) {
    if (part.kind !== 'level' && part.kind !== 'section') continue;
    const owner = ownerOf(part);
    if (prep.has(owner.id) && !filled.has(`${part.kind} ${owner.id}`)) {
      throw new RequestError(400, `${part.name} is the only ${part.kind} of its ${owner.kind}.`);
    }
  }
}

/** What takes the place of an owner that was deleted for good. */
function standInsFor(part: SitePart, levelId: string): PrepRecord[] {
  const owner = ownerOf(part);
  if (owner.kind === 'site' || owner.kind === 'room') {
    throw new RequestError(
      400,
      `The ${owner.kind} of ${titleOf(part, new Map())} has been deleted for good.`,
    );
  }
  const { name, number } = STAND_IN;
  if (owner.kind === 'level') return [newLevel(part.siteId, owner.id, number, name)];
  const level = newLevel(part.siteId, levelId, number, name);
  return [level, newSection(level, owner.id, 1, name)];
}

/** A level or a section comes back bare, and a site with all that was deleted with it. */
async function fromTheBin(
  tx: Transaction,
  campaignId: string,
  row: RecordRow,
): Promise<PrepRecord[]> {
  if (row.kind !== 'site') return [storedRecord.read(row.body)];
  const rows = await tx.prepRecord.findMany({
    where: { campaignId, revision: row.revision, deletedAt: { not: null } },
    select: { body: true },
  });
  return rows.map(({ body }) => storedRecord.read(body));
}

/**
 * Refuses changes that would break a site, and gives the deleted owners that must come back for a
 * restored or newly added part to be seen. Call it before any live row has been written.
 */
export async function keepSitesWhole(
  tx: Transaction,
  campaign: PrepOwner,
  changes: readonly Change[],
): Promise<PrepRecord[]> {
  const moves = changes.filter(({ before, after }) => placeOf(before) !== placeOf(after));
  if (moves.length === 0) return [];
  const prep = new Map(await prepIndex(campaign, tx));
  const gone = new Map<string, PrepRecord>();
  for (const { id, before, after } of moves) {
    if (after) prep.set(id, after);
    else if (before && prep.delete(id)) gone.set(id, before);
  }
  checkDeletions(prep, gone);

  const arrivals = moves.map(({ after }) => after).filter(isSitePart);
  const revived: PrepRecord[] = [];
  // The loop takes in what it revives, whose own owners may be gone too.
  for (const part of arrivals) {
    const { id } = ownerOf(part);
    const row = prep.has(id) ? undefined : (await readRows(tx, campaign.id, [id])).get(id);
    if (!row) continue;
    const owners =
      row.body === ERASED
        ? standInsFor(part, `restored-${campaign.prepRevision}-${revived.length}`)
        : await fromTheBin(tx, campaign.id, row);
    for (const owner of owners.filter((each) => !prep.has(each.id))) {
      prep.set(owner.id, owner);
      revived.push(owner);
      if (isSitePart(owner)) arrivals.push(owner);
    }
  }

  for (const siteId of new Set(arrivals.map((part) => part.siteId))) {
    const rooms = partsOfSite(prep, siteId).filter(({ kind }) => kind === 'room');
    const problem = tooManyRooms(findRecord(prep, 'site', siteId)?.name ?? 'this', rooms.length);
    if (problem) throw new RequestError(400, problem);
  }
  return revived;
}
