import { isSitePart, ownerOf, tooManyRooms, type Owner } from '@/lib/places/owners';
import type { SitePart } from '@/lib/places/site';
import type { PrepIndex, PrepRecord } from '@/lib/prep/records';
import { FolderError } from './folder-error';

function checkOwner(file: string, part: SitePart, { kind, id }: Owner, prep: PrepIndex): void {
  const owner = prep.get(id);
  if (owner?.kind !== kind) {
    throw new FolderError(file, `"${kind}Id" is "${id}", which is no ${kind} in the folder.`);
  }
  if (isSitePart(owner) && 'name' in owner && owner.siteId !== part.siteId) {
    throw new FolderError(file, `"${kind}Id" leads to ${owner.name}, which is in another site.`);
  }
}

/** Exits, members and their like are edited, and their fate in play is kept, by these ids. */
function checkIds(file: string, field: string, items: readonly { id: string }[]): void {
  const twin = items.find(({ id }, place) => items.findIndex((item) => item.id === id) < place);
  if (twin) throw new FolderError(file, `Two of its ${field} have the id "${twin.id}".`);
}

/** A part with no owner could not be seen, and a site with no level or section could not be opened. */
export function checkSites(records: ReadonlyMap<string, PrepRecord>): void {
  const prep = new Map([...records.values()].map((record) => [record.id, record]));
  const filled = new Set<string>();
  const rooms = new Map<string, number>();
  for (const [file, part] of records) {
    if (part.kind === 'randomTable') checkIds(file, 'rows', part.rows);
    if (!isSitePart(part)) continue;
    checkOwner(file, part, { kind: 'site', id: part.siteId }, prep);
    checkOwner(file, part, ownerOf(part), prep);
    if (part.kind === 'group') checkIds(file, 'members', part.members);
    if (part.kind === 'level' || part.kind === 'section') filled.add(ownerOf(part).id);
    if ('assets' in part) checkIds(file, 'assets', part.assets);
    if (part.kind === 'section') checkIds(file, 'portents', part.danger.portents);
    if (part.kind !== 'room') continue;
    for (const exit of part.exits) {
      checkIds(
        file,
        'exits',
        part.exits.filter(({ toId }) => toId === exit.toId),
      );
    }
    rooms.set(part.siteId, (rooms.get(part.siteId) ?? 0) + 1);
  }
  for (const [file, record] of records) {
    if (record.kind !== 'site' && record.kind !== 'level') continue;
    const needed = record.kind === 'site' ? 'level' : 'section';
    const problem = filled.has(record.id)
      ? tooManyRooms(record.name, rooms.get(record.id) ?? 0)
      : `A ${record.kind} needs a ${needed}, and none has this one as its "${record.kind}Id".`;
    if (problem) throw new FolderError(file, problem);
  }
}
