import { disguised, knownAs, linkWords } from '@/lib/prep/recap/public-names';
import { findRecord, type PrepIndex } from '@/lib/prep/records';
import type { PublicScene } from './public-view';

/** A description is plain text, but one pasted from a page may hold a link. */
const LINK = /!?\[\[([^[\]|]+)(?:\|([^[\]]*))?\]\]/g;

export function npcScene(prep: PrepIndex, npcId: string): PublicScene | null {
  const npc = findRecord(prep, 'npc', npcId);
  if (!npc) return null;
  const portrait = npc.portraitId === null ? undefined : findRecord(prep, 'image', npc.portraitId);
  const description = npc.description.replace(LINK, (_link, id: string, shown?: string) =>
    linkWords(prep, id, shown),
  );
  return {
    kind: 'npc',
    name: knownAs(npc),
    description: disguised(description, [npc]).trim(),
    imageId: portrait?.id ?? null,
  };
}
