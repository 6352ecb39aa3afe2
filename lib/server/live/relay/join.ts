import { setTimeout as pause } from 'node:timers/promises';
import { logFault } from '../../log';
import { onShutdown } from '../../shutdown';
import { listenOnce } from './listen-once';

const RETRY_MS = 500;

async function keepListening(
  url: string,
  stopping: AbortSignal,
  onListening: () => void,
): Promise<void> {
  // An outage is logged once, however long it lasts.
  let isLogged = false;
  while (!stopping.aborted) {
    try {
      await listenOnce(url, stopping, () => {
        isLogged = false;
        onListening();
      });
    } catch (error) {
      if (stopping.aborted) return;
      if (!isLogged) logFault('Listening to PostgreSQL, which will be tried until it works', error);
      isLogged = true;
      await pause(RETRY_MS);
    }
  }
}

/** Passes on what other processes commit, until the server stops. Resolves once it is listening. */
export function joinOtherProcesses(url: string): Promise<void> {
  const stopping = new AbortController();
  onShutdown(() => stopping.abort());
  return new Promise((resolve) => void keepListening(url, stopping.signal, resolve));
}
