// Holds what a server has stored, and what its screens show, to what it acknowledged.
import { isDeepStrictEqual } from 'node:util';
import type { HistoryBody } from '@/lib/engine/history';
import { allDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { Holding } from '@/lib/engine/state/party';
import type { Game } from './club';
import type { StoredRows } from './stored-rows';
import { comesTrue } from './waiting';
import { digestOf, type Witness } from './witness';

/** More than this, and the run was not the play that it claims to be. */
const MOST_REFUSED = 0.1;

type Check = (witness: Witness, stored: StoredRows) => Promise<void>;

function dataOf<Data>(storedJson: string): Data {
  return (JSON.parse(storedJson) as { data: Data }).data;
}

const checkLog: Check = async (witness, stored) => {
  const { table, firstRevision, acknowledged } = witness;
  const rows = await stored.select<{ revision: number; commandId: string; events: string }>(
    'SELECT "revision", "commandId", "events" FROM "LogEntry" WHERE "tableId" = $1 ORDER BY 1',
    table.id,
  );
  const logged = rows
    .filter(({ revision }) => revision > firstRevision)
    .map((row) => ({ ...row, events: digestOf(dataOf(row.events)) }));
  witness.require(
    isDeepStrictEqual(logged, acknowledged),
    `the log's ${logged.length} entries are not the ${acknowledged.length} acknowledged`,
  );
  const hasNoGap = logged.every(({ revision }, place) => revision === firstRevision + place + 1);
  witness.require(hasNoGap, "the log's revisions have a gap");
};

const checkDocuments: Check = async (witness, stored) => {
  const rows = await stored.select<{ key: string; body: string }>(
    'SELECT "key", "body" FROM "TableDocument" WHERE "tableId" = $1',
    witness.table.id,
  );
  // A document that nothing has changed has no row.
  const found = new Map<string, unknown>(allDocuments(EMPTY_TABLE).map((d) => [d.key, d.value]));
  for (const { key, body } of rows) found.set(key, dataOf(body));
  const known = allDocuments(witness.table.state);
  witness.require(found.size === known.length, 'a document too many or too few is stored');
  for (const { key, value } of known) {
    const isSame = digestOf(found.get(key) ?? null) === digestOf(value);
    witness.require(isSame, `the stored document "${key}" differs`);
  }
};

function balancesOf(amounts: readonly Holding[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { holder, kind, item, amount } of amounts) {
    const account = `${holder} ${kind} ${item.toLowerCase()}`;
    sums.set(account, (sums.get(account) ?? 0) + amount);
  }
  return new Map([...sums].filter(([, amount]) => amount !== 0));
}

const checkHistory: Check = async (witness, stored) => {
  const { id, state } = witness.table;
  const live = await stored.select<{ id: string; previousId: string | null; body: string }>(
    `SELECT "id", "previousId", "body" FROM "HistoryRow"
      WHERE "tableId" = $1 AND "liveKey" IS NOT NULL ORDER BY "depth"`,
    id,
  );
  const isChain = live.every(
    ({ previousId }, place) => previousId === (live[place - 1]?.id ?? null),
  );
  witness.require(isChain && live.at(-1)?.id === state.now.history?.id, 'the history is broken');
  const lines = live
    .map(({ body }) => dataOf<HistoryBody>(body))
    .flatMap((body) => (body.kind === 'receipt' ? body.lines : []));
  const areEqual = isDeepStrictEqual(balancesOf(lines), balancesOf(state.party.holdings));
  witness.require(areEqual, 'the balances are not the sum of the live receipts');
};

const checkView: Check = async (witness, stored) => {
  const { id, update } = witness.table;
  const [row] = await stored.select<{ sequence: number; view: string }>(
    'SELECT "sequence", "view" FROM "Screen" WHERE "campaignId" = $1',
    id,
  );
  const isSame =
    row?.sequence === update.screen.sequence &&
    isDeepStrictEqual(dataOf(row.view), update.screen.view);
  witness.require(isSame, 'the stored view differs');
};

/** Each screen must come to the last view by itself, with nothing more done at the table. */
export async function checkScreens({ witness, screens, table }: Game): Promise<void> {
  const { sequence, view } = table.update.screen;
  await comesTrue(() => screens.every(({ latest }) => latest?.sequence === sequence));
  for (const { latest, outOfOrder } of screens) {
    const problem = `a screen shows view ${latest?.sequence}, which is not the last, ${sequence}`;
    witness.require(isDeepStrictEqual(latest, { sequence, view }), problem);
    witness.require(outOfOrder === 0, `a screen was sent ${outOfOrder} views out of order`);
  }
}

/** The witness holds each undo to the table as it stood before that step. */
async function undoSteps(witness: Witness, most: number): Promise<void> {
  for (let undone = 0; undone < most; undone++) {
    if ((witness.table.update.undo?.position ?? 0) <= witness.firstRevision) return;
    const { reply } = await witness.send({ type: 'undo' });
    if (!reply) return witness.require(false, 'undo was refused');
  }
}

/** Call it once play has stopped. It ends by undoing steps, and gives every problem found. */
export async function audit(
  games: readonly Game[],
  stored: StoredRows,
  stepsToUndo = 100,
): Promise<string[]> {
  try {
    await Promise.all(games.map(checkScreens));
    for (const { witness, refusals } of games) {
      // The rows come first, since reading the table mends a view that is behind.
      for (const check of [checkLog, checkDocuments, checkHistory, checkView]) {
        await check(witness, stored);
      }
      await witness.compare();
      const { length } = witness.acknowledged;
      witness.require(length > 0, 'nothing was played');
      witness.require(refusals <= 5 + length * MOST_REFUSED, `${refusals} commands were refused`);
      await undoSteps(witness, stepsToUndo);
      await checkHistory(witness, stored);
    }
    return [...games.flatMap(({ witness }) => witness.problems), ...stored.damage()];
  } finally {
    await stored.close();
  }
}
