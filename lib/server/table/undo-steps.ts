import type { Done } from '@/lib/engine/run';
import { changedDocuments, withDocuments } from '@/lib/engine/state/documents';
import type { TableState } from '@/lib/engine/state/table-state';
import type { StepInfo } from '@/lib/formats/table-update';
import { now } from '../clock';
import { plainSql, type Transaction } from '../database/database';
import { copiesOf, documentsIn, parseCopies, type Copies } from './document-copies';

/** The steps that one press of undo, and of redo, would take. */
export interface StepEnds {
  undo: StepInfo | null;
  redo: StepInfo | null;
}

function stepKey(
  tableId: string,
  position: number,
): { tableId_position: { tableId: string; position: number } } {
  return { tableId_position: { tableId, position } };
}

async function readCopies(tx: Transaction, tableId: string, position: number): Promise<Copies> {
  const step = await tx.undoStep.findUniqueOrThrow({ where: stepKey(tableId, position) });
  return parseCopies(step.copies);
}

export async function findStepEnds(tx: Transaction, tableId: string): Promise<StepEnds> {
  const nearest = (undone: boolean): Promise<StepInfo | null> =>
    tx.undoStep.findFirst({
      where: { tableId, undone },
      orderBy: { position: undone ? 'asc' : 'desc' },
      select: { position: true, commandId: true, label: true },
    });
  return { undo: await nearest(false), redo: await nearest(true) };
}

/** Undo reaches back through last week's session, and no further. */
async function dropOldSteps(tx: Transaction, tableId: string): Promise<void> {
  const previousStart = await tx.undoStep.findFirst({
    where: { tableId, startsSession: true },
    orderBy: { position: 'desc' },
    select: { position: true },
  });
  if (!previousStart) return;
  await tx.undoStep.deleteMany({ where: { tableId, position: { lt: previousStart.position } } });
}

/** Keeps the earlier copy of whatever a command changed. If it changed nothing, it is no step. */
export async function addStep(
  tx: Transaction,
  before: StepEnds & { id: string; revision: number; state: TableState },
  done: Pick<Done, 'state' | 'stepId' | 'label' | 'startsSession'> & { isLoad?: boolean },
): Promise<StepEnds> {
  const { id: tableId, undo, redo } = before;
  const earlier = copiesOf(changedDocuments(done.state, before.state));
  if (Object.keys(earlier).length === 0) return { undo, redo };
  if (redo) await tx.undoStep.deleteMany({ where: { tableId, undone: true } });

  if (undo?.commandId === done.stepId) {
    const copies = JSON.stringify({
      ...earlier,
      ...(await readCopies(tx, tableId, undo.position)),
    });
    await tx.undoStep.update({ where: stepKey(tableId, undo.position), data: { copies } });
    return { undo, redo: null };
  }

  const { label, startsSession, isLoad = false } = done;
  if (startsSession) await dropOldSteps(tx, tableId);
  const step = { position: before.revision + 1, commandId: done.stepId, label };
  const copies = JSON.stringify(earlier);
  await plainSql(tx)`
    INSERT INTO "UndoStep"
      ("tableId", "position", "commandId", "label", "copies", "undone", "startsSession", "isLoad", "at")
    VALUES (${tableId}, ${step.position}, ${step.commandId}, ${label}, ${copies}, ${false},
      ${startsSession}, ${isLoad}, ${new Date(now())})`;
  return { undo: step, redo: null };
}

/** Undo and redo are one act: the step's copies change places with the documents. */
export async function swapStep(
  tx: Transaction,
  { id: tableId, state }: { id: string; state: TableState },
  position: number,
  undone: boolean,
): Promise<{ state: TableState; isLoad: boolean }> {
  const swapped = withDocuments(state, documentsIn(await readCopies(tx, tableId, position)));
  const copies = JSON.stringify(copiesOf(changedDocuments(swapped, state)));
  const { isLoad } = await tx.undoStep.update({
    where: stepKey(tableId, position),
    data: { copies, undone },
    select: { isLoad: true },
  });
  return { state: swapped, isLoad };
}
