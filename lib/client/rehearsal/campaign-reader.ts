import { withDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { TableUpdate } from '@/lib/formats/table-update';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { api, ApiError } from '../api';
import { prepStoreOf } from '../prep/store-of';
import type { CampaignReader } from './rehearsal-host';

/** The kinds of record that a rehearsal's commands read. */
const KINDS = ['fight', 'npc', 'session', 'randomTable', 'book'];

/** `latest` gives the campaign with its settings as they are now. */
export function campaignReader(latest: () => CampaignInfo, plannedId: string): CampaignReader {
  const { id } = latest();
  const base = `/api/campaigns/${id}`;
  return {
    async table() {
      const { documents, frozen } = await api<TableUpdate>(`${base}/table`);
      return { state: withDocuments(EMPTY_TABLE, documents), frozen };
    },
    async backdrop() {
      const store = prepStoreOf(id, ruleSetOf(latest()));
      await Promise.all(KINDS.map((kind) => store.saved.load(`kind=${kind}`)));
      const campaign = latest();
      const rules = ruleSetOf(campaign);
      const { records } = store.view;
      // A fight in a book is no record, so the rehearsal is lent one.
      const lent = rules.fightInBook?.(records, plannedId);
      const prep = lent ? new Map(records).set(lent.id, lent) : records;
      return { rules, settings: campaign.settings, prep };
    },
    async creature(creatureId) {
      try {
        return await api<unknown>(`${base}/creatures/${encodeURIComponent(creatureId)}`);
      } catch (error) {
        if (error instanceof ApiError && error.status === 404) return undefined;
        throw error;
      }
    },
  };
}
