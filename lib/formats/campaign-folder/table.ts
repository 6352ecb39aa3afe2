import { z } from 'zod';
import { historyRowSchema, rowsOfKind, type HistoryRow } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { logEntrySchema, type LogEntry } from '@/lib/engine/log';
import { everyCreatureOf } from '@/lib/engine/state/fight';
import { EMPTY_TABLE, tableStateSchema, type TableState } from '@/lib/engine/state/table-state';
import type { CampaignContents } from '../campaign-contents';
import { checked, parseJson } from './data';
import { FolderError } from './folder-error';
import { readText } from './text';

export const STATE = 'table/state.json';
export const FROZEN = 'table/frozen.json';
const HISTORY = 'table/history.json';
const LOG = 'table/log.json';

export type TableContents = Pick<CampaignContents, 'state' | 'frozen' | 'history' | 'log'>;

function checkDistinct(file: string, what: string, values: (string | number)[]): void {
  const seen = new Set<string | number>();
  for (const value of values) {
    if (seen.has(value)) throw new FolderError(file, `The ${what} "${value}" is used twice.`);
    seen.add(value);
  }
}

function checkChain(state: TableState, history: HistoryRow[]): void {
  checkDistinct(
    HISTORY,
    'id',
    history.map(({ id }) => id),
  );
  checkDistinct(
    HISTORY,
    'source',
    history.map(({ source }) => source),
  );
  for (const [index, row] of history.entries()) {
    if (row.depth !== index + 1 || row.previousId !== (history[index - 1]?.id ?? null)) {
      throw new FolderError(HISTORY, `The row "${row.id}" does not follow from the one before.`);
    }
  }
  const newest = history.at(-1);
  if (state.now.history?.id !== newest?.id || state.now.history?.depth !== newest?.depth) {
    throw new FolderError(STATE, `"now.history" does not name the last row of ${HISTORY}.`);
  }
}

function checkBalances(state: TableState, history: HistoryRow[]): void {
  const received = rowsOfKind(history, 'receipt').flatMap(({ body }) => body.lines);
  const held = state.party.holdings.map((holding) => ({ ...holding, amount: -holding.amount }));
  const [difference] = sumHoldings([...received, ...held]);
  if (!difference) return;
  const { holder, kind, item } = difference;
  throw new FolderError(
    STATE,
    `The ${item || kind} held by "${holder}" is not the sum of the receipts in ${HISTORY}.`,
  );
}

function checkState(state: TableState, frozen: TableContents['frozen']): void {
  checkDistinct(
    STATE,
    "hero's id",
    state.party.heroes.map(({ id }) => id),
  );
  checkDistinct(
    STATE,
    "fight's id",
    state.fights.map(({ id }) => id),
  );
  checkDistinct(
    STATE,
    "run's id",
    state.runs.map(({ id }) => id),
  );
  checkDistinct(
    STATE,
    "site's id",
    state.sites.map(({ id }) => id),
  );

  const lacking = state.fights
    .flatMap(everyCreatureOf)
    .find(({ block }) => !Object.hasOwn(frozen, block));
  if (lacking) throw new FolderError(FROZEN, `It lacks the stat block of ${lacking.name}.`);
  const untuned = state.fights.find(({ tuning }) => tuning && !Object.hasOwn(frozen, tuning));
  if (untuned) throw new FolderError(FROZEN, `It lacks the tuning of ${untuned.name}.`);
}

function checkLog(log: LogEntry[]): void {
  checkDistinct(
    LOG,
    'revision',
    log.map(({ revision }) => revision),
  );
  checkDistinct(
    LOG,
    'command id',
    log.map(({ commandId }) => commandId),
  );
}

/** What happened in play. A campaign that is all prep needs none of these files. */
export function readTable(files: ReadonlyMap<string, Uint8Array>): TableContents {
  function read<Value>(file: string, schema: z.ZodType<Value>, absent: Value): Value {
    const bytes = files.get(file);
    return bytes ? checked(file, schema, parseJson(file, readText(file, bytes))) : absent;
  }

  const state = read<TableState>(STATE, tableStateSchema, EMPTY_TABLE);
  const frozen = read(FROZEN, z.record(z.string(), z.unknown()), {});
  const history = read(HISTORY, z.array(historyRowSchema), []);
  const log = read(LOG, z.array(logEntrySchema), []);
  checkState(state, frozen);
  checkChain(state, history);
  checkBalances(state, history);
  checkLog(log);
  return { state, frozen, history, log };
}
