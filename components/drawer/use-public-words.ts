import { usePrepView } from '@/lib/client/prep/use-prep-store';
import type { PickedLink } from '@/lib/prep/markdown/picked-links';
import { linkWords } from '@/lib/prep/recap/public-names';

/** What `@` writes in a fact or a thread. Players are told it word for word, so an alias wins. */
export function usePublicWords(): (link: PickedLink) => string {
  const records = usePrepView((view) => view.records);
  return ({ id, name }) => (records.has(id) ? linkWords(records, id) : name);
}
