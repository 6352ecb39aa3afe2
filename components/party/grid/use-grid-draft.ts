import { useCampaign } from '@/lib/client/use-campaign';
import { useTabMemory } from '@/lib/client/use-tab-memory';
import type { Row } from './hero-row';

export interface GridDraft {
  rows: Row[];
  purse: string;
}

/** What is typed in the grid outlasts a reload, and a look at another page. */
export function useGridDraft(): [GridDraft, (draft: GridDraft) => void] {
  const [[purse = '', ...rows] = [], keep] = useTabMemory(`party-grid:${useCampaign().id}`);
  return [
    { purse, rows: rows.map((row) => JSON.parse(row) as Row) },
    (draft) => keep([draft.purse, ...draft.rows.map((row) => JSON.stringify(row))]),
  ];
}
