import { titleOf } from '../record-words';
import { recordsOfKind, type PrepIndex } from '../records';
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

/** What a link says to players. A link's own wording stands, unless it is a name they lack. */
export function linkWords(records: PrepIndex, id: string, shown: string | null = null): string {
  const record = records.get(id);
  if (record?.kind === 'npc') return npcWords(record, shown);
  if (shown) return shown;
  // A note's title is its own secret text.
  return record && record.kind !== 'note' ? titleOf(record, records) : '…';
}

/** Every NPC, and whoever else in the prep goes by another name. */
export function castOf(records: PrepIndex): Named[] {
  const rosterLines = recordsOfKind(records, 'fight').flatMap(({ roster, waves }) => [
    ...roster,
    ...waves.flatMap((wave) => wave.roster),
  ]);
  const masked = rosterLines.filter(({ name, alias }) => name && alias);
  return [...recordsOfKind(records, 'npc'), ...masked];
}
