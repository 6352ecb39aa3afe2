import { usePrepActions } from '@/lib/client/prep';
import { useSend } from '@/lib/client/use-table';

type Gesture = Parameters<ReturnType<typeof useSend>>[0];

/** The server reads rooms and exits from the prep, which may have been edited a moment ago. */
export function useSendSaved(): (gesture: Gesture, onDone?: () => void) => void {
  const send = useSend();
  const { whenSaved } = usePrepActions();
  return async (gesture, onDone) => {
    await whenSaved();
    if ((await send(gesture)).ok) onDone?.();
  };
}
