import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { fightTopic, rowsOfKind, type HistoryRow, type Receipt } from '@/lib/engine/history';
import { isOwed, spoilsOf } from '@/lib/engine/ledger/spoils';
import type { Dealing } from '@/lib/rulesets/oddwater/expedition/run';

/** A combat whose latest fight has ended. */
export interface Aftermath {
  dealing: Dealing;
  fightId: string;
  name: string;
  isLost: boolean;
  isOwed: boolean;
  receipts: HistoryRow<Receipt>[];
}

/** What the ended fights of these dealings have paid, and whether they owe more. */
export function useAftermaths(dealings: readonly Dealing[]): Aftermath[] {
  const table = useTable();
  const ended = dealings.flatMap((dealing) => {
    const { fightId } = dealing;
    return fightId && !table.state.fights.some(({ id }) => id === fightId)
      ? { dealing, fightId }
      : [];
  });
  const rows = useHistory(ended.map(({ fightId }) => fightTopic(fightId))) ?? [];
  return ended.flatMap(({ dealing, fightId }) => {
    const spoils = spoilsOf(table, rows, fightId);
    if (!spoils) return [];
    const { name, isLost = false } = spoils.fight;
    const receipts = rowsOfKind(rows, 'receipt').filter(
      ({ topic }) => topic === fightTopic(fightId),
    );
    return { dealing, fightId, name, isLost, isOwed: isOwed(spoils), receipts };
  });
}
