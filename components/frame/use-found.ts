import { useRouter } from 'next/navigation';
import { openInDrawer } from '@/components/prep/links/open-in-drawer';
import { reveal } from '@/lib/client/reveal';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSearch } from '@/lib/client/use-search';
import type { ReferenceEntry, SearchHit } from '@/lib/formats/search';
import type { Suggestion } from './suggestion';

interface Found {
  found: Suggestion[];
  isSearching: boolean;
  problem: string | null;
}

/** Every record, creature, spell and rule that has these words in its name or its text. */
export function useFound(text: string, onLookUp: (entry: ReferenceEntry) => void): Found {
  const { home, isRehearsal } = useCampaign();
  const router = useRouter();
  const { hits, ...status } = useSearch(text);

  function open(hit: SearchHit): void {
    if (hit.type === 'reference') return onLookUp(hit.entry);
    if (hit.type === 'creature') return router.push(`${home}/bestiary?creature=${hit.id}`);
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
  return { found, ...status };
}
