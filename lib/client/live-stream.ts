import { connect, type StreamListener } from './live/connect';
import { throughWorker } from './live/through-worker';

export type { StreamListener, StreamStatus } from './live/connect';

/**
 * Follows one of the server's event streams, and reconnects by itself. Every connection begins
 * with a message that says how things stand. Returns the function that stops listening.
 */
export function listen<Data>(url: string, listener: StreamListener<Data>): () => void {
  let close: (() => void) | undefined;

  function stop(): void {
    close?.();
    close = undefined;
  }

  function listenAlone(): void {
    stop();
    close = connect(url, listener);
  }

  function start(): void {
    stop();
    try {
      close = throughWorker(url, listener, { onDropped: start, onBroken: listenAlone });
    } catch {
      listenAlone();
    }
  }

  function resume(event: PageTransitionEvent): void {
    if (event.persisted) start();
  }

  start();
  window.addEventListener('pagehide', stop);
  window.addEventListener('pageshow', resume);
  return () => {
    window.removeEventListener('pagehide', stop);
    window.removeEventListener('pageshow', resume);
    stop();
  };
}
