import { say } from '@/lib/engine/events';
import type { Done } from '@/lib/engine/run';
import type { Restore } from '@/lib/engine/saves/restore';
import type { Transaction } from '../database/database';
import { RequestError } from '../http';
import type { StoredTable } from '../table/open-table';
import { stateOnLoading } from './saved-state';
import { readSlot, RETURN_POINT, SAVE_IS_GONE, setReturnPoint } from './slots';

async function saveIdFor(tx: Transaction, tableId: string, command: Restore): Promise<string> {
  if (command.type === 'save.load') return command.saveId;
  const { saveId } = await readSlot(tx, tableId, RETURN_POINT);
  if (saveId === null) throw new RequestError(422, 'There is no save to go back to yet.');
  return saveId;
}

/** Works out the table that a save brings back, and makes that save the point to return to. */
export async function loadSave(
  tx: Transaction,
  { id: tableId, state: current }: StoredTable,
  command: Restore,
): Promise<Pick<Done, 'state' | 'events' | 'label' | 'cue'>> {
  const id = await saveIdFor(tx, tableId, command);
  const save = await tx.save.findUnique({ where: { tableId_id: { tableId, id } } });
  if (!save) throw new RequestError(422, SAVE_IS_GONE);
  await setReturnPoint(tx, tableId, id);

  const state = stateOnLoading(current, save.documents);
  const name = `“${save.name}”`;
  const [text, label] =
    command.type === 'save.load'
      ? [say`Loaded ${name}`, `loading ${name}`]
      : [say`Changes discarded: back at ${name}`, 'discarding changes'];
  const bringsFight = state.now.fightId !== null && state.now.fightId !== current.now.fightId;
  return {
    state,
    label,
    events: [
      {
        text: state === current ? say`The table already stands as in ${name}` : text,
        restores: true,
      },
    ],
    // It is shown as a resumed fight is, and so waits behind the curtain if that is down.
    cue: bringsFight ? { kind: 'fight' } : null,
  };
}
