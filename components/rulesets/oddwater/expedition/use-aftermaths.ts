import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { fightTopic, rowsOfKind, type HistoryRow, type Receipt } from '@/lib/engine/history';
import { isOwed, spoilsOf } from '@/lib/engine/ledger/spoils';
import { fightsOf, type Dealing, type Run } from '@/lib/rulesets/oddwater/expedition/run';

/** One of a combat's fights, which has ended. */
export interface Aftermath {
  dealing: Dealing;
  fightId: string;
  name: string;
  isLost: boolean;
  isOwed: boolean;
  receipts: HistoryRow<Receipt>[];
}

interface Aftermaths {
  aftermaths: Aftermath[];
  /** False while the history loads. */
  areKnown: boolean;
}

/** What a run's fights have paid, and whether they owe more. All who ask share one request. */
export function useAftermaths(run: Run | undefined): Aftermaths {
  const table = useTable();
  const ended = (run?.dealings ?? []).flatMap((dealing) =>
    fightsOf(dealing)
      .filter((fightId) => !table.state.fights.some(({ id }) => id === fightId))
      .map((fightId) => ({ dealing, fightId })),
  );
  const rows = useHistory(ended.map(({ fightId }) => fightTopic(fightId)));
  const aftermaths = ended.flatMap(({ dealing, fightId }) => {
    const spoils = rows && spoilsOf(table, rows, fightId);
    if (!spoils) return [];
    const { name, isLost = false } = spoils.fight;
    const receipts = rowsOfKind(rows, 'receipt').filter(
      ({ topic }) => topic === fightTopic(fightId),
    );
    return { dealing, fightId, name, isLost, isOwed: isOwed(spoils), receipts };
  });
  return { aftermaths, areKnown: rows !== undefined || ended.length === 0 };
}
