import { restored } from '@/lib/engine/saves/restore';
import {
  allDocuments,
  changedDocuments,
  withDocuments,
  withoutIdleChanges,
} from '@/lib/engine/state/documents';
import { EMPTY_TABLE, type TableState } from '@/lib/engine/state/table-state';
import { copiesOf, documentsIn, parseCopies } from '../table/document-copies';

export function writeState(state: TableState): string {
  return JSON.stringify(copiesOf(allDocuments(state)));
}

/** A kind of document that is newer than the save starts empty. */
export function readState(text: string): TableState {
  return withDocuments(EMPTY_TABLE, documentsIn(parseCopies(text)));
}

/** The table once that save is loaded. It is the very same object if nothing would change. */
export function stateOnLoading(current: TableState, text: string): TableState {
  // Reading orders a document's fields and fills in defaults, so like is compared with like.
  const asRead = readState(writeState(current));
  const loaded = withoutIdleChanges(asRead, restored(asRead, readState(text)));
  return withDocuments(current, changedDocuments(asRead, loaded));
}
