import { titleOf } from '../record-words';
import { recordsOfKind, type PrepIndex, type PrepRecord } from '../records';
import type { Group } from '../records/group';
import { disguised, mentionsIn, type Named } from './true-names';

export function knownAs({ name, alias }: Named): string {
  return alias || name;
}

/** A link says who is meant, so no doubt about its words can leave a true name in them. */
export function npcWords(npc: Named, shown: string | null): string {
  if (!shown) return knownAs(npc);
  const isDoubtful = mentionsIn(shown, [npc]).some(({ isSure }) => !isSure);
  return isDoubtful ? npc.alias : disguised(shown, [npc]);
}

/** A link's own wording stands, unless it is a name that players lack. A room's key is never said. */
export function publicWords(
  record: Extract<PrepRecord, { name: string }>,
  shown: string | null,
): string {
  if (record.kind === 'npc' || record.kind === 'site') return npcWords(record, shown);
  return shown || record.name;
}

/** What a link says to players. */
export function linkWords(records: PrepIndex, id: string, shown: string | null = null): string {
  const record = records.get(id);
  if (record && 'name' in record) return publicWords(record, shown);
  if (shown) return shown;
  // A note's title is its own secret text.
  return record && record.kind !== 'note' ? titleOf(record, records) : '…';
}

/**
 * Every NPC, and whoever or wherever else in the prep goes by another name. A restocked group is
 * not in the prep, and may outlive the row that it was rolled from, or be outlived by it.
 */
export function castOf(records: PrepIndex, restocked: readonly Group[] = []): Named[] {
  const rosterLines = recordsOfKind(records, 'fight').flatMap(({ roster, waves }) => [
    ...roster,
    ...waves.flatMap((wave) => wave.roster),
  ]);
  const members = [...recordsOfKind(records, 'group'), ...restocked].flatMap(
    (group) => group.members,
  );
  const rolled = recordsOfKind(records, 'randomTable').flatMap(({ rows }) =>
    rows.flatMap((row) => row.creatures),
  );
  const sites = recordsOfKind(records, 'site').map((site) => ({ ...site, isPlace: true }));
  const masked = [...rosterLines, ...members, ...rolled, ...sites].filter(
    ({ name, alias }) => name && alias,
  );
  return [...recordsOfKind(records, 'npc'), ...masked];
}
