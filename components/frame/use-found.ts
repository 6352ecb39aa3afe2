import { useRouter } from 'next/navigation';
import { openInDrawer } from '@/components/prep/links/open-in-drawer';
import { usePanels } from '@/components/rulesets/use-panels';
import { reveal } from '@/lib/client/reveal';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSearch } from '@/lib/client/use-search';
import type { ReferenceEntry, SearchHit } from '@/lib/formats/search';
import { rankByName } from '@/lib/prep/rank-by-name';
import { KIND_NAMES } from '@/lib/prep/record-words';
import type { Suggestion } from './suggestion';

interface Found {
  found: Suggestion[];
  isSearching: boolean;
  problem: string | null;
}

/** Fewer would match half the shelf. */
const LEAST_LETTERS_FOR_A_BOOK = 3;

/** Every record, book, creature, spell and rule that has these words in its name or its text. */
export function useFound(text: string, onLookUp: (entry: ReferenceEntry) => void): Found {
  const { home, isRehearsal } = useCampaign();
  const { books } = usePanels();
  const router = useRouter();
  const { hits, ...status } = useSearch(text);

  function openBook(id: string): void {
    if (books) router.push(home + books.addressOf(id));
  }

  function open(hit: SearchHit): void {
    if (hit.type === 'reference') return onLookUp(hit.entry);
    if (hit.type === 'creature') return router.push(`${home}/bestiary?creature=${hit.id}`);
    if (hit.kind === 'book') return openBook(hit.id);
    if (openInDrawer(hit)) return;
    router.push(home + hit.path);
    reveal(home + hit.path, hit.excerpt);
  }

  // Anything but a spell or a rule opens on a page of the real campaign.
  const offered = isRehearsal ? hits.filter(({ type }) => type === 'reference') : hits;
  const found = offered.map((hit) => ({
    title: hit.title,
    hint: hit.hint,
    excerpt: hit.excerpt,
    id: hit.type === 'reference' ? undefined : hit.id,
    run: () => open(hit),
  }));
  // A book that comes with the rules is found by its name alone, which gives nothing away.
  const seeksBooks = books && !isRehearsal && text.trim().length >= LEAST_LETTERS_FOR_A_BOOK;
  const shipped = rankByName(seeksBooks ? books.shipped : [], text)
    .filter(({ id }) => !found.some((hit) => hit.id === id))
    .map(({ id, name }) => ({ title: name, hint: KIND_NAMES.book, run: () => openBook(id) }));
  return { found: [...found, ...shipped], ...status };
}
