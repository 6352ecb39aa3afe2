export { newRecordId } from './new-record-id';
export type { Dispute } from './outbox';
export { useDisputes } from './use-disputes';
export { usePrepActions, type PrepActions } from './use-prep-actions';
export { usePrepSaveState, usePrepSync } from './use-prep-store';
export {
  useAnyRecord,
  useBacklinks,
  useBinnedNames,
  usePrepLoader,
  useRecord,
  useRecords,
  useRecordsWith,
  useSessionPrep,
  useSite,
} from './use-records';
export { useListedRooms, useRoomNames } from './use-room-names';
