import { useRecords } from '@/lib/client/prep';
import type { PickedLink } from '@/lib/prep/markdown/picked-links';

/** What `@` writes in a fact or a thread. Players are told it word for word, so an alias wins. */
export function usePublicWords(): (link: PickedLink) => string {
  const npcs = useRecords('npc');
  return ({ id, name }) => npcs?.find((npc) => npc.id === id)?.alias || name;
}
