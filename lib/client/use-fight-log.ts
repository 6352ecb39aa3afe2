import { useState } from 'react';
import type { LogEntry } from '@/lib/engine/log';
import { api } from './api';
import { notify } from './notices';
import { useCampaign } from './use-campaign';
import { useTablePart } from './use-table';

export interface FightLog {
  /** Oldest first, without the routine ones. */
  entries: LogEntry[];
  hasEarlier: boolean;
  /** Resolves with the entries that it found. */
  loadEarlier(): Promise<LogEntry[]>;
}

function worthTelling(entries: readonly LogEntry[]): LogEntry[] {
  return entries.filter(({ events }) => events.some(({ quiet }) => !quiet));
}

export function useFightLog(fightId: string): FightLog {
  const base = useCampaign().api;
  const recent = useTablePart(({ entries }) => entries);
  const [fetched, setFetched] = useState({ entries: [] as LogEntry[], isAll: false });

  const firstRecent = recent[0]?.revision ?? 0;
  const known = [
    ...fetched.entries.filter(({ revision }) => revision < firstRecent),
    ...recent.filter((entry) => entry.fightId === fightId),
  ];

  async function loadEarlier(): Promise<LogEntry[]> {
    const before = known[0]?.revision ?? firstRecent;
    try {
      const path = `${base}/table/log?fightId=${fightId}&before=${before}`;
      const { entries } = await api<{ entries: LogEntry[] }>(path);
      setFetched({ entries: [...entries, ...known], isAll: entries.length === 0 });
      return worthTelling(entries);
    } catch (error) {
      notify((error as Error).message);
      return [];
    }
  }

  // A fight is named after the command that began it.
  const hasEarlier = !fetched.isAll && known[0]?.commandId !== fightId;
  return { entries: worthTelling(known), hasEarlier, loadEarlier };
}
