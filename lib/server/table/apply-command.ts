import { isRestore, isRetrace, type PlayCommand, type Retrace } from '@/lib/engine/commands';
import { say, type GameEvent } from '@/lib/engine/events';
import type { ScreenCue } from '@/lib/engine/play';
import { isSameTurn, type Restore } from '@/lib/engine/saves/restore';
import type { TableState } from '@/lib/engine/state/table-state';
import { capitalised } from '@/lib/engine/words';
import type { Envelope } from '@/lib/formats/table-update';
import type { Transaction } from '../database/database';
import { appendHistory } from '../history/history-rows';
import { moveHistory } from '../history/move-history';
import { RequestError } from '../http';
import { loadSave } from '../saves/load-save';
import type { Backdrop } from './backdrop';
import { writeFrozen, type Frozen } from './frozen-values';
import type { StoredTable } from './open-table';
import { playCommand } from './play-command';
import { addStep, findStepEnds, swapStep, type StepEnds } from './undo-steps';

export interface Applied {
  state: TableState;
  events: GameEvent[];
  steps: StepEnds;
  cue: ScreenCue | null;
  newlyFrozen: Frozen;
  /** The name of the automatic checkpoint, if the command has earned one. */
  checkpoint?: string;
  /** Play has leapt to another turn, so the screen has nothing to carry on from. */
  leaps?: boolean;
}

function newestRowOf({ now }: TableState): string | null {
  return now.history?.id ?? null;
}

async function retrace(tx: Transaction, table: StoredTable, { type }: Retrace): Promise<Applied> {
  const step = table[type];
  if (!step) throw new RequestError(422, `There is nothing to ${type}.`);
  const { state, isLoad } = await swapStep(tx, table, step.position, type === 'undo');
  await moveHistory(tx, table.id, newestRowOf(table.state), newestRowOf(state));
  return {
    state,
    events: [
      { text: say`${type === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`, restores: true },
    ],
    steps: await findStepEnds(tx, table.id),
    cue: null,
    newlyFrozen: new Map(),
    leaps: isLoad && !isSameTurn(table.state, state),
  };
}

async function restore(
  tx: Transaction,
  table: StoredTable,
  stepId: string,
  command: Restore,
): Promise<Applied> {
  const loaded = await loadSave(tx, table, command);
  await moveHistory(tx, table.id, newestRowOf(table.state), newestRowOf(loaded.state));
  return {
    ...loaded,
    steps: await addStep(tx, table, { ...loaded, stepId, startsSession: false, isLoad: true }),
    newlyFrozen: new Map(),
    leaps: !isSameTurn(table.state, loaded.state),
  };
}

async function advance(
  tx: Transaction,
  backdrop: Backdrop,
  table: StoredTable,
  envelope: Envelope & { command: PlayCommand },
): Promise<Applied> {
  const result = await playCommand(tx, backdrop, table, envelope);
  if (!result.ok) throw new RequestError(422, result.reason);
  await writeFrozen(tx, table.id, result.newlyFrozen);
  await appendHistory(tx, table.id, result.history);
  const checkpoint = result.startsSession || result.setsOut ? capitalised(result.label) : undefined;
  return { ...result, steps: await addStep(tx, table, result), checkpoint };
}

/** Works out the next state, and writes the undo step and the history that go with it. */
export function applyCommand(
  tx: Transaction,
  backdrop: Backdrop,
  table: StoredTable,
  envelope: Envelope,
): Promise<Applied> {
  const { command } = envelope;
  if (isRetrace(command)) return retrace(tx, table, command);
  if (isRestore(command)) return restore(tx, table, envelope.id, command);
  return advance(tx, backdrop, table, { ...envelope, command });
}
