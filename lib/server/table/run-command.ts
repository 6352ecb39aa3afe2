import { isRestore } from '@/lib/engine/commands';
import type { LogEntry } from '@/lib/engine/log';
import { changedDocuments } from '@/lib/engine/state/documents';
import type { CommandReply, Envelope } from '@/lib/formats/table-update';
import { followCue } from '@/lib/screen/follow-cue';
import { backUpAfterSession } from '../backups/keeper';
import { now } from '../clock';
import {
  afterCommit,
  db,
  transaction,
  type Campaign,
  type Transaction,
} from '../database/database';
import { RequestError } from '../http';
import { tellGm } from '../live/tell';
import { writeSave } from '../saves/write-save';
import { refreshScreen } from '../screen/refresh-screen';
import { applyCommand } from './apply-command';
import { backdropOf, type Backdrop } from './backdrop';
import { bodyHashOf } from './body-hash';
import { endsANight } from './ends-a-night';
import { frozenFor } from './frozen-values';
import { findLogRow, isLogged, toLogEntry, toLogRow, writeLogRow } from './log-entries';
import { openTable, rememberTable, type StoredTable } from './open-table';
import { readTable } from './read-table';
import { writeDocuments } from './stored-documents';

/** Rolls the transaction back when a command is a retry, or was made on an older revision. */
class OutOfStep extends Error {}

export interface Committed {
  reply: CommandReply;
  table: StoredTable;
}

/** Writes a command, as the whole of a transaction or a part of one. */
export async function commit(
  tx: Transaction,
  backdrop: Backdrop,
  envelope: Envelope,
): Promise<Committed> {
  const { id } = backdrop.campaign;
  const before = await openTable(tx, id, 1);
  const isStale = envelope.revision !== before.revision;
  if (isStale || (await isLogged(tx, id, envelope.id))) throw new OutOfStep();

  const { state, events, steps, cue, newlyFrozen, checkpoint, leaps } = await applyCommand(
    tx,
    backdrop,
    before,
    envelope,
  );
  const documents = changedDocuments(before.state, state);
  await writeDocuments(tx, id, documents);

  const revision = before.revision + 1;
  const entry: LogEntry = {
    revision,
    commandId: envelope.id,
    sessionId: state.nights.sessionId ?? before.state.nights.sessionId,
    fightId: state.now.fightId ?? before.state.now.fightId,
    events,
    at: now(),
  };
  await writeLogRow(tx, toLogRow(id, entry, bodyHashOf(envelope)));

  const frozen = await frozenFor(tx, id, state, new Map([...before.frozen, ...newlyFrozen]));
  const table = { id, revision, state, frozen, ...steps };
  if (checkpoint) {
    await writeSave(tx, backdrop, table, {
      id: `${envelope.id}-auto`,
      slot: 'auto',
      name: checkpoint,
    });
  }
  const screen = await refreshScreen(tx, backdrop, table, {
    change: (showing) => ({ ...showing, subject: followCue(showing.subject, cue) }),
    afresh: leaps || state.now.fightId !== before.state.now.fightId,
  });

  const update = {
    revision,
    isWhole: false,
    documents,
    frozen: Object.fromEntries([...frozen].filter(([hash]) => !before.frozen.has(hash))),
    entries: [entry],
    screen: screen.status,
    ...steps,
  };
  rememberTable(tx, table);
  if (endsANight(before.state, state)) afterCommit(tx, backUpAfterSession);
  await tellGm(tx, id, { type: 'table', revision });
  if (checkpoint || isRestore(envelope.command)) await tellGm(tx, id, { type: 'saves' });
  return { reply: { entry, update }, table };
}

async function answerOutOfStep(campaign: Campaign, envelope: Envelope): Promise<CommandReply> {
  const seen = await findLogRow(db(), campaign.id, envelope.id);
  if (seen && seen.bodyHash !== bodyHashOf(envelope)) {
    throw new RequestError(400, 'Another command was already sent under that id.');
  }
  const update = await readTable(campaign);
  if (seen) return { entry: toLogEntry(seen), update };
  const message =
    'The table had changed in another tab, so that was not done. It is up to date now.';
  throw new RequestError(409, message, { update });
}

/** Does a command exactly once. Nothing is shown to anyone until all of it is committed. */
export async function runCommand(campaign: Campaign, envelope: Envelope): Promise<CommandReply> {
  const backdrop = await backdropOf(campaign);
  try {
    return (await transaction((tx) => commit(tx, backdrop, envelope))).reply;
  } catch (error) {
    if (error instanceof OutOfStep) return answerOutOfStep(campaign, envelope);
    throw error;
  }
}
