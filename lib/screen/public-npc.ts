import type { Table } from '@/lib/engine/actors';
import { knownAs, linkWords } from '@/lib/prep/recap/public-names';
import { disguised } from '@/lib/prep/recap/true-names';
import { findRecord, recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import type { Npc } from '@/lib/prep/records/npc';
import { isLevelPicture } from './map/level-pictures';
import type { PublicScene } from './public-view';

/** A description is plain text, but one pasted from a page may hold a link. */
const LINK = /!?\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]/g;

/** Someone whom players have not met casts no doubt on a name, or writing them would unmask it. */
function castAround(shown: Npc, { state }: Table, prep: PrepIndex): Npc[] {
  const known = new Set([shown.id, ...state.progress.npcsMet.map(({ npcId }) => npcId)]);
  return recordsOfKind(prep, 'npc').filter(({ id, alias }) => alias || known.has(id));
}

export function npcScene(table: Table, prep: PrepIndex, npcId: string): PublicScene | null {
  const npc = findRecord(prep, 'npc', npcId);
  if (!npc) return null;
  const portrait = npc.portraitId === null ? undefined : findRecord(prep, 'image', npc.portraitId);
  const description = npc.description.replace(LINK, (_link, id: string, shown?: string) =>
    linkWords(prep, id, shown),
  );
  return {
    kind: 'npc',
    name: knownAs(npc),
    description: disguised(description, castAround(npc, table, prep)).trim(),
    imageId: portrait && !isLevelPicture(prep, portrait.id) ? portrait.id : null,
  };
}
