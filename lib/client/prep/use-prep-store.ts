import { useCallback, useEffect, useSyncExternalStore } from 'react';
import { useCampaign } from '../use-campaign';
import type { PrepStore, PrepView, SaveState } from './prep-store';
import { prepStoreOf } from './store-of';

export function usePrepStore(): PrepStore {
  const { id, rules } = useCampaign();
  return prepStoreOf(id, rules);
}

/** `pick` must return a part of the view or a plain value, never a new object. */
export function usePrepView<Part>(pick: (view: PrepView) => Part): Part {
  const store = usePrepStore();
  const read = (): Part => pick(store.view);
  return useSyncExternalStore(store.subscribe, read, read);
}

export function usePrepSaveState(): SaveState {
  return usePrepView((view) => view.saveState);
}

/** For the frame to call when the live stream says that prep has changed. */
export function usePrepSync(): (prepRevision: number) => void {
  const store = usePrepStore();
  useEffect(() => store.adoptAbandoned(), [store]);
  return useCallback(
    (prepRevision) => {
      store.adoptAbandoned();
      void store.saved.catchUp(prepRevision);
    },
    [store],
  );
}
