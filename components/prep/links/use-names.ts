import { useRecordsWith } from '@/lib/client/prep';
import { linkedIds, type NameOf } from '@/lib/prep/markdown';
import { namesIn } from '@/lib/prep/session-prep';

/** The names that the links in a piece of Markdown show, on any page. */
export function useNames(markdown: string): NameOf {
  return namesIn(useRecordsWith(linkedIds(markdown)));
}
