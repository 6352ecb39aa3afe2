import type { Rulebook } from '@/lib/engine/rule-set';
import { rulesProblem } from '@/lib/prep/record-problem';
import type { PrepVersions } from '@/lib/prep/protocol';
import { api } from '../api';
import { notify } from '../notices';
import { newRecordId } from './new-record-id';
import { browserOutbox, type Outbox } from './outbox';
import { PrepStore } from './prep-store';

const LONGEST_PAUSE_MS = 3000;
const PATIENCE_MS = 30_000;
const NO_OUTBOX: Outbox = { keep: () => undefined, adopt: () => [] };

/** A store outlives its pages, so that saving carries on after the GM has left the campaign. */
const stores = new Map<string, PrepStore>();

function pause(failures: number): Promise<void> {
  const wait = Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS);
  return new Promise((resolve) => setTimeout(resolve, wait));
}

export function prepStoreOf(campaignId: string, rules: Rulebook): PrepStore {
  const known = stores.get(campaignId);
  if (known) return known;
  const ask = (query: string, body?: unknown): Promise<PrepVersions> =>
    api(`/api/campaigns/${campaignId}/prep${query}`, {
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  // The frame is first rendered on the server, where a store stays empty and is not kept.
  const isBrowser = typeof window !== 'undefined';
  const store = new PrepStore({
    read: (query) => ask(`?${query}`),
    save: (saves) => ask('', { saves }),
    pause,
    outbox: isBrowser ? browserOutbox(campaignId, newRecordId()) : NO_OUTBOX,
    tell: notify,
    fits: (record) => rulesProblem(record, rules) === null,
  });
  if (isBrowser) stores.set(campaignId, store);
  return store;
}
