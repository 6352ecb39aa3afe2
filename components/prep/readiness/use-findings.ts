import { useEffect, useSyncExternalStore } from 'react';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import type { Finding } from '@/lib/prep/readiness/finding';
import { watcherOf, type NightReport, type Watcher } from './watcher';

export type { Finding };

const NONE: Finding[] = [];

/** The watcher's reports, kept up to date for one record or night. Undefined during play. */
function useReports(of: 'record' | 'night', id: string): Watcher['reports'] | undefined {
  const campaign = useCampaign();
  const watcher = watcherOf(usePrepStore());
  const isPlaying = useTablePart(({ table }) => table.state.nights.sessionId !== null);
  const factsLearned = useTablePart(({ table }) => table.state.progress.factsLearned.length);
  useEffect(
    () => (isPlaying ? undefined : watcher.watch(campaign, of, id)),
    // A fact that has been learned needs no routes, so each one has the prep judged again.
    [watcher, campaign, of, id, isPlaying, factsLearned],
  );
  return isPlaying ? undefined : watcher.reports;
}

const never = (): (() => void) => () => undefined;

/** The open findings on one record, and none during play. A `span` is in its present Markdown. */
export function useFindings(recordId: string): Finding[] {
  const reports = useReports('record', recordId);
  const read = (): Finding[] => {
    const findings = reports?.get().records.get(recordId);
    return findings?.length ? findings : NONE;
  };
  return useSyncExternalStore(reports?.subscribe ?? never, read, () => NONE);
}

/** Undefined until the night has first been judged, and during play. */
export function useNightReport(sessionId: string): NightReport | undefined {
  const reports = useReports('night', sessionId);
  const read = (): NightReport | undefined => reports?.get().nights.get(sessionId);
  return useSyncExternalStore(reports?.subscribe ?? never, read, () => undefined);
}
