import { isRetrace, type PlayCommand, type Retrace } from '@/lib/engine/commands';
import { say, type GameEvent } from '@/lib/engine/events';
import type { ScreenCue } from '@/lib/engine/play';
import type { TableState } from '@/lib/engine/state/table-state';
import type { Envelope } from '@/lib/formats/table-update';
import type { Transaction } from '../database/database';
import { appendHistory, moveHistory } from '../history/history-rows';
import { RequestError } from '../http';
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
}

async function retrace(tx: Transaction, table: StoredTable, { type }: Retrace): Promise<Applied> {
  const step = table[type];
  if (!step) throw new RequestError(422, `There is nothing to ${type}.`);
  const state = await swapStep(tx, table, step.position, type === 'undo');
  const newest = ({ now }: TableState): string | null => now.history?.id ?? null;
  await moveHistory(tx, table.id, newest(table.state), newest(state));
  return {
    state,
    events: [{ text: say`${type === 'undo' ? 'Undone' : 'Redone'}: ${step.label}` }],
    steps: await findStepEnds(tx, table.id),
    cue: null,
    newlyFrozen: new Map(),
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
  return { ...result, steps: await addStep(tx, table, result) };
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
  return advance(tx, backdrop, table, { ...envelope, command });
}
