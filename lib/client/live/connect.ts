import { HEARTBEAT_EVENT, HEARTBEAT_MS } from '@/lib/formats/live-stream';

/** `refused`: the login, link or campaign is gone. `full`: too many screens are open. */
export type StreamStatus = 'live' | 'offline' | 'refused' | 'full';

export interface StreamListener<Data = unknown> {
  onMessage(data: Data): void;
  onStatus?(status: StreamStatus): void;
}

const RETRY_MS = 700;
const RETRY_WHEN_TURNED_AWAY_MS = 5000;
const SILENCE_MS = HEARTBEAT_MS * 2.5;
const WATCH_MS = 1000;

/** EventSource does not say why it gave up, so the same address is asked once more. */
async function whyClosed(url: string, attempt: AbortController): Promise<StreamStatus> {
  try {
    const { status } = await fetch(url, { signal: attempt.signal, cache: 'no-store' });
    if (status === 401 || status === 404) return 'refused';
    return status === 429 ? 'full' : 'offline';
  } catch {
    return 'offline';
  }
}

/** Holds one stream open for as long as it is wanted. Returns the function that closes it. */
export function connect(url: string, listener: StreamListener): () => void {
  let attempt = new AbortController();
  let heardAt = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function hangUp(): void {
    clearTimeout(retry);
    attempt.abort();
  }

  function fail(status: StreamStatus): void {
    hangUp();
    retry = setTimeout(open, status === 'offline' ? RETRY_MS : RETRY_WHEN_TURNED_AWAY_MS);
    listener.onStatus?.(status);
  }

  function open(): void {
    const current = (attempt = new AbortController());
    const source = new EventSource(url);
    current.signal.addEventListener('abort', () => source.close());
    heardAt = Date.now();

    source.addEventListener(HEARTBEAT_EVENT, () => (heardAt = Date.now()));
    source.onopen = () => listener.onStatus?.('live');
    source.onmessage = (event: MessageEvent<string>) => {
      heardAt = Date.now();
      listener.onMessage(JSON.parse(event.data));
    };
    source.onerror = async () => {
      const gaveUp = source.readyState === EventSource.CLOSED;
      const status = gaveUp ? await whyClosed(url, current) : 'offline';
      if (!current.signal.aborted) fail(status);
    };
  }

  // By the wall clock, which unlike a timer runs on while the device sleeps.
  const watch = setInterval(() => {
    if (!attempt.signal.aborted && Date.now() - heardAt > SILENCE_MS) fail('offline');
  }, WATCH_MS);

  open();
  return () => {
    clearInterval(watch);
    hangUp();
  };
}
