import { useQuery, useQueryClient } from '@tanstack/react-query';
import { plainText } from '@/lib/engine/events';
import type { NewSave, OwnSlot, SaveList, Slot } from '@/lib/formats/saves';
import { api, ApiError } from './api';
import { newCommandId, reasonFor, type Gesture } from './table-queue';
import { useCampaign } from './use-campaign';

const PATIENCE_MS = 10_000;

export function savesKey(campaignId: string): string[] {
  return ['saves', campaignId];
}

/** The list is undefined while it loads, and in a rehearsal, which has no saves. */
export function useSaves(): { list: SaveList | undefined; problem: string | undefined } {
  const { id, api: base, isRehearsal } = useCampaign();
  const { data, error } = useQuery({
    queryKey: savesKey(id),
    queryFn: ({ signal }) => api<SaveList>(`${base}/saves`, { signal }),
    enabled: !isRehearsal,
  });
  return { list: isRehearsal ? undefined : data, problem: error?.message };
}

interface SaveRequest {
  method?: string;
  body?: NewSave | { name: string };
}

/** What came of it, in words for the GM. */
export interface SaveOutcome {
  ok: boolean;
  message: string;
}

export interface SaveActions {
  save(slot: OwnSlot): Promise<SaveOutcome>;
  rename(saveId: string, name: string): Promise<SaveOutcome>;
  remove(saveId: string): Promise<SaveOutcome>;
  putBack(saveId: string): Promise<SaveOutcome>;
  load(saveId: string): Promise<SaveOutcome>;
  /** Loads whatever the slot holds once every earlier press has been answered. */
  loadSlot(slot: Slot): Promise<SaveOutcome>;
  discardChanges(): Promise<SaveOutcome>;
}

/** Each waits its turn among the commands, so a save holds all that was pressed before it. */
export function useSaveActions(): SaveActions {
  const { id, api: base, queue, isRehearsal } = useCampaign();
  const client = useQueryClient();
  const queryKey = savesKey(id);

  /** Every route answers with the list. */
  async function ask(path: string, options: SaveRequest = {}): Promise<SaveList> {
    if (isRehearsal) throw new ApiError(422, 'A rehearsal has no saves.');
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const list = await api<SaveList>(`${base}/saves${path}`, { ...options, signal });
    client.setQueryData(queryKey, list);
    return list;
  }

  function failure(error: unknown): SaveOutcome {
    void client.invalidateQueries({ queryKey });
    return { ok: false, message: reasonFor(error) };
  }

  function change(message: string, path: string, options: SaveRequest): Promise<SaveOutcome> {
    return queue.ask(() => ask(path, options)).then(() => ({ ok: true, message }), failure);
  }

  async function restore(gesture: Gesture): Promise<SaveOutcome> {
    const result = await queue.send(gesture, { quiet: true });
    void client.invalidateQueries({ queryKey });
    if (!result.ok) return { ok: false, message: result.reason || 'There is no such save yet.' };
    const told = result.entry.events.map(({ text }) => `${plainText(text)}.`).join(' ');
    const isStep = queue.copy.get()?.undo?.commandId === result.entry.commandId;
    return { ok: true, message: isStep ? `${told} Undo takes it back.` : told };
  }

  return {
    save(slot) {
      const body: NewSave = { id: newCommandId(), slot };
      return change(slot === 'quick' ? 'Quick save made.' : `Saved in slot ${slot}.`, '', { body });
    },
    rename: (saveId, name) => change('Renamed.', `/${saveId}`, { method: 'PATCH', body: { name } }),
    remove: (saveId) => change('Deleted.', `/${saveId}`, { method: 'DELETE' }),
    putBack: (saveId) => change('Put back.', `/${saveId}/put-back`, { method: 'POST' }),
    load: (saveId) => restore({ type: 'save.load', saveId }),
    async loadSlot(slot) {
      let saveId: string | undefined;
      const looking = queue.ask(async () => {
        const { slots } = await ask('');
        saveId = slots.find((each) => each.slot === slot)?.save?.id;
      });
      // Both join the queue at once, so that no later press comes between them.
      const loading = restore(() => (saveId ? { type: 'save.load', saveId } : null));
      return looking.then(() => loading, failure);
    },
    discardChanges: () => restore({ type: 'save.discard' }),
  };
}
