import { useEffect, useMemo } from 'react';
import { useRecords } from '@/lib/client/prep';
import { usePrepStore, usePrepView } from '@/lib/client/prep/use-prep-store';
import type { Knowledge } from '@/lib/prep/facts/routes';
import type { Fact } from '@/lib/prep/records/fact';
import { useProgress } from '../use-story';

/** It reads what the routes go through, since that is how a deletion comes to light. */
export function useKnowledge(facts: readonly Fact[]): Knowledge {
  const progress = useProgress();
  const store = usePrepStore();
  const gone = usePrepView((view) => view.gone);
  const viaIds = facts.flatMap(({ routes }) => routes.flatMap(({ viaId }) => viaId ?? [])).join();
  useEffect(() => void (viaIds && store.saved.loadIds(viaIds.split(','))), [store, viaIds]);
  return useMemo(() => ({ ...progress, isDeleted: (id) => gone.has(id) }), [progress, gone]);
}

/** Every fact of the campaign, or none while they load. */
export function useFacts(): { facts: Fact[]; known: Knowledge } {
  const facts = useRecords('fact') ?? [];
  return { facts, known: useKnowledge(facts) };
}
