import { useMemo } from 'react';
import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { Store, useStore } from '@/lib/client/store';
import { roomTitle } from '@/lib/places/site';
import { newStocking, stockingOf } from '@/lib/places/stocking/preview/preview';
import { rollingLevel } from '@/lib/places/stocking/preview/rolling-level';
import type { Stocking } from '@/lib/prep/records/stocking';
import { useDesk } from '../desk';
import { useKit } from './use-kit';
import { useStarters } from './use-starters';

export interface OpenStocking {
  /** The open level's, which may not have been saved yet. */
  stocking: Stocking;
  save(label: string, next: Stocking): boolean;
  /** False until the tables and creatures that a roll needs have loaded. */
  isReady: boolean;
  /** Rolls these rooms, or all that are not locked, as one edit with any budget and starters due. */
  roll(roomIds?: readonly string[]): boolean;
  /** What went wrong with a table in the latest roll. */
  problems: string[];
}

/** The step bar rolls, and the preview tells of it. */
const latest = new Store<{ stockingId: string; problems: string[] } | null>(null);

export function useStocking(): OpenStocking {
  const { site, level } = useDesk();
  const { edit } = usePrepActions();
  const kitNow = useKit();
  const starters = useStarters();
  const rolled = useStore(latest);
  const saved = stockingOf(site, level);
  const stocking = useMemo(() => saved ?? newStocking(level, newRecordId()), [saved, level]);

  function roll(roomIds?: readonly string[]): boolean {
    if (!kitNow || !starters) return false;
    const kit = kitNow();
    const open = kit.site.levels.find(({ id }) => id === level.id) ?? level;
    const { changes, problems } = rollingLevel(kit, open, starters.tablesFor, roomIds);
    const last = changes.at(-1);
    if (!last) {
      notify(problems.join(' '));
      return false;
    }
    const room = roomIds?.length === 1 ? site.room(roomIds[0]) : undefined;
    if (!edit(`rolling ${room ? roomTitle(room) : level.name}`, changes)) return false;
    latest.set({ stockingId: last.id, problems });
    return true;
  }

  return {
    stocking,
    save: (label, next) => edit(label, [{ id: next.id, before: saved ?? null, after: next }]),
    isReady: kitNow !== undefined && starters !== undefined,
    roll,
    problems: rolled?.stockingId === stocking.id ? rolled.problems : [],
  };
}
