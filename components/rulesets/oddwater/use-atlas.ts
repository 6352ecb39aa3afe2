import { useMemo } from 'react';
import { useRecords } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import type { PrepIndex } from '@/lib/prep/records';
import { atlasOf, findBook } from '@/lib/rulesets/oddwater/atlas/atlas';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { expeditionOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import type { Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import { useHouse } from './use-oddwater';

function useOwnBooks(): PrepIndex | undefined {
  const records = useRecords('book');
  return useMemo(() => records && new Map(records.map((each) => [each.id, each])), [records]);
}

/** Undefined while the campaign's own books load. */
export function useAtlas(): Book[] | undefined {
  const own = useOwnBooks();
  return useMemo(() => own && atlasOf(own), [own]);
}

/** Undefined while it loads, and null when there is no such book. */
export function useBook(id: string): Book | null | undefined {
  const own = useOwnBooks();
  return own && (findBook(own, id) ?? null);
}

/** Undefined while it loads. Null in Town, and when nothing is left of the Company's book. */
export function useOutlook(): Outlook | null | undefined {
  const [own, table, house] = [useOwnBooks(), useTable(), useHouse()];
  if (!own) return undefined;
  const expedition = expeditionOf(table, own);
  return expedition ? { ...expedition, table, house } : null;
}
