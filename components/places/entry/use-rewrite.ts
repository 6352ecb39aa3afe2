import { usePrepActions } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { changed } from '@/lib/prep/change';
import { findRecord } from '@/lib/prep/records';

/** The label reads on from "Undo". Returns false if the edit is refused. */
export type Rewrite = (label: string, change: (markdown: string) => string) => boolean;

/** Changes an entry as it stands at that instant, since an open editor may just have saved. */
export function useRewrite(roomId: string): Rewrite {
  const store = usePrepStore();
  const { edit } = usePrepActions();
  return (label, change) => {
    const room = findRecord(store.view.records, 'room', roomId);
    return room !== undefined && edit(label, [changed(room, { markdown: change(room.markdown) })]);
  };
}
