import * as z from 'zod';
import { historyRowSchema, rowsOfKind, type HistoryRow } from '@/lib/engine/history';
import { sumHoldings } from '@/lib/engine/ledger/holdings';
import { logEntrySchema, type LogEntry } from '@/lib/engine/log';
import { everyCreatureOf, sizeOfFight } from '@/lib/engine/state/fight';
import {
  EMPTY_TABLE,
  frozenNamedBy,
  tableStateSchema,
  type TableState,
} from '@/lib/engine/state/table-state';
import { MAX_COMBATANTS, TOO_MANY_COMBATANTS } from '@/lib/prep/roster-count';
import type { CampaignContents } from '../campaign-contents';
import { within, type Steps } from '../steps';
import { timeSchema } from './checked';
import { FolderError } from './folder-error';
import { readList, readValue, type Files } from './lists';
import { FROZEN, HISTORY, LOG, STATE } from './paths';

/** Leaves a table's revision, which the database keeps in 32 bits, room to rise. */
const loggedSchema = logEntrySchema.extend({ revision: z.int().min(0).max(1e9), at: timeSchema });

export type TableContents = Pick<CampaignContents, 'state' | 'frozen' | 'history' | 'log'>;

export function checkDistinct(file: string, what: string, values: (string | number)[]): void {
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

export function checkBalances(file: string, state: TableState, history: HistoryRow[]): void {
  const received = rowsOfKind(history, 'receipt').flatMap(({ body }) => body.lines);
  const held = state.party.holdings.map((holding) => ({ ...holding, amount: -holding.amount }));
  const [difference] = sumHoldings([...received, ...held]);
  if (!difference) return;
  const { holder, kind, item } = difference;
  throw new FolderError(
    file,
    `The ${item || kind} held by "${holder}" is not the sum of the receipts in ${HISTORY}.`,
  );
}

export function checkState(file: string, state: TableState, frozen: TableContents['frozen']): void {
  checkDistinct(
    file,
    "hero's id",
    state.party.heroes.map(({ id }) => id),
  );
  checkDistinct(
    file,
    "fight's id",
    state.fights.map(({ id }) => id),
  );
  checkDistinct(
    file,
    "run's id",
    state.runs.map(({ id }) => id),
  );
  checkDistinct(
    file,
    "site's id",
    state.sites.map(({ id }) => id),
  );

  const crowded = state.fights.find((fight) => sizeOfFight(fight) > MAX_COMBATANTS);
  if (crowded) throw new FolderError(file, `${crowded.name}: ${TOO_MANY_COMBATANTS}`);

  const lacking = state.fights
    .flatMap(everyCreatureOf)
    .find(({ block }) => !Object.hasOwn(frozen, block));
  if (lacking) throw new FolderError(FROZEN, `It lacks the stat block of ${lacking.name}.`);
  const untuned = state.fights.find(({ tuning }) => tuning && !Object.hasOwn(frozen, tuning));
  if (untuned) throw new FolderError(FROZEN, `It lacks the tuning of ${untuned.name}.`);
  const unknown = frozenNamedBy(state).find((hash) => !Object.hasOwn(frozen, hash));
  if (unknown) throw new FolderError(FROZEN, `It lacks "${unknown}", which ${file} names.`);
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
export function* readTable(files: Files): Steps<TableContents> {
  const state = readValue<TableState>(files, STATE, tableStateSchema) ?? EMPTY_TABLE;
  const frozen = readValue(files, FROZEN, z.record(z.string(), z.unknown())) ?? {};
  const history = yield* within(0, 0.4, readList(files, HISTORY, historyRowSchema));
  const log = yield* within(0.4, 1, readList(files, LOG, loggedSchema));
  checkState(STATE, state, frozen);
  checkChain(state, history);
  checkBalances(STATE, state, history);
  checkLog(log);
  return { state, frozen, history, log: log.sort((a, b) => a.revision - b.revision) };
}
