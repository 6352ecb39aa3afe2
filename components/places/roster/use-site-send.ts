import { usePrepActions } from '@/lib/client/prep';
import type { Gesture, SendResult } from '@/lib/client/table-queue';
import { useSend } from '@/lib/client/use-table';

/** The server reads the roster from the prep, which may have been edited a moment ago. */
export function useSiteSend(): (gesture: Gesture) => Promise<SendResult> {
  const { whenSaved } = usePrepActions();
  const send = useSend();
  return async (gesture) => {
    await whenSaved();
    return send(gesture);
  };
}
