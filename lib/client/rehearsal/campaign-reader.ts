import { withDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { TableUpdate } from '@/lib/formats/table-update';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { api, ApiError } from '../api';
import { prepStoreOf } from '../prep/store-of';
import type { CampaignReader } from './rehearsal-host';

/** The kinds of record that a rehearsal's commands read. */
const KINDS = ['fight', 'npc', 'session', 'randomTable'];

/** `latest` gives the campaign with its settings as they are now. */
export function campaignReader(latest: () => CampaignInfo): CampaignReader {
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
      return { rules: ruleSetOf(campaign), settings: campaign.settings, prep: store.view.records };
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
