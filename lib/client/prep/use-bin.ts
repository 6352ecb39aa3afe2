import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { restoring, type BinEntry, type OpenedBinEntry } from '@/lib/prep/recovery/bin';
import { api } from '../api';
import { notify } from '../notices';
import { useCampaign } from '../use-campaign';
import { usePrepActions } from './use-prep-actions';
import { usePrepStore, usePrepView } from './use-prep-store';

interface Bin {
  /** Newest first. Undefined while they load. */
  entries: BinEntry[] | undefined;
  problem: string | undefined;
  restore(entry: BinEntry, name: string): Promise<void>;
  erase(entry: BinEntry): Promise<void>;
}

export function useBin(): Bin {
  const path = `${useCampaign().api}/prep/bin`;
  const store = usePrepStore();
  const { edit, whenSaved } = usePrepActions();
  const deletedHere = usePrepView(({ gone }) => gone.size);
  const { data, error, refetch } = useQuery({
    queryKey: [path, deletedHere],
    queryFn: () => whenSaved().then(() => api<{ entries: BinEntry[] }>(path)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  async function restore({ revision }: BinEntry, name: string): Promise<void> {
    const entry = await api<OpenedBinEntry>(`${path}?revision=${revision}`);
    // The entry says how its own records stand, and a site's are too many to ask after.
    store.saved.accept(entry.records.map(({ id }) => ({ id, revision, record: null })));
    await store.saved.loadIds(entry.fallout.map(({ id }) => id));
    const changes = restoring(entry, (id) => store.view.records.has(id));
    if (edit(`restoring ${name}`, changes)) notify(`Restored ${name}.`, 'done');
  }

  async function settle(work: Promise<void>): Promise<void> {
    await work.catch((fault: Error) => notify(fault.message));
    await refetch();
  }

  return {
    entries: data?.entries,
    problem: error?.message,
    restore: (entry, name) => settle(restore(entry, name)),
    erase: ({ revision }) => settle(api(`${path}?revision=${revision}`, { method: 'DELETE' })),
  };
}
