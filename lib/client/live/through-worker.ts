import type { StreamListener } from './connect';
import { ROLL_CALL_MS, type TabMessage, type WorkerMessage } from './messages';

interface Mishaps {
  onDropped(): void;
  /** The worker did not load, or has died. */
  onBroken(): void;
}

const MOST_SILENT_CHECKS = 2;

/** Listens by way of the worker that all tabs share. It throws where there can be none. */
export function throughWorker(url: string, listener: StreamListener, mishaps: Mishaps): () => void {
  const worker = new SharedWorker(new URL('./stream-worker.ts', import.meta.url), {
    name: 'tablewright-streams',
  });
  const say = (message: TabMessage): void => worker.port.postMessage(message);

  // Counted and not timed, since the worker is just as silent while the whole device sleeps.
  let silentChecks = 0;
  const watch = setInterval(() => {
    if (++silentChecks > MOST_SILENT_CHECKS) mishaps.onBroken();
  }, ROLL_CALL_MS);

  worker.onerror = mishaps.onBroken;
  worker.port.onmessage = ({ data: message }: MessageEvent<WorkerMessage>) => {
    silentChecks = 0;
    if (message.type === 'data') listener.onMessage(message.data);
    else if (message.type === 'status') listener.onStatus?.(message.status);
    else if (message.type === 'rollCall') say({ type: 'here' });
    else mishaps.onDropped();
  };
  say({ type: 'join', url });

  return () => {
    clearInterval(watch);
    worker.onerror = null;
    worker.port.onmessage = null;
    say({ type: 'leave' });
  };
}
