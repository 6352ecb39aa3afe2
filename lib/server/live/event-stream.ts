import { HEARTBEAT_EVENT, HEARTBEAT_MS } from '@/lib/formats/live-stream';
import { currentRequest } from '../http/current-request';
import { onShutdown } from '../shutdown';

export interface Outlet<Message> {
  send(message: Message): void;
  close(): void;
}

export interface StreamSource<Message> {
  /** Starts passing messages on, and returns the function that stops. */
  follow(outlet: Outlet<Message>): () => void;
  /** Asked once `follow` has begun, so that nothing can fall between the two. It may refuse. */
  greet(outlet: Outlet<Message>): Promise<void>;
  /** Asked at every heartbeat. The stream ends if it throws. */
  check?(): Promise<unknown>;
}

/** A reader that has left this much unread is cut off, and catches up by reconnecting. */
const MOST_UNREAD = { messages: 200, bytes: 4 * 1024 * 1024 };

/** A message weighs its share of whichever limit it uses more of, so a full queue weighs 1. */
const QUEUE: QueuingStrategy<Uint8Array> = {
  highWaterMark: 1,
  size: ({ length }) => Math.max(1 / MOST_UNREAD.messages, length / MOST_UNREAD.bytes),
};

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  // Compression and proxies would both hold events back.
  'Cache-Control': 'no-cache, no-store, no-transform',
  'X-Accel-Buffering': 'no',
  Connection: 'close',
};

/** Server-sent events, which end when the reader leaves or the server stops. */
export async function eventStream<Message>(
  request: Request,
  source: StreamSource<Message>,
): Promise<Response> {
  const encoder = new TextEncoder();
  const socket = currentRequest()?.request?.socket;
  const cleanUps: (() => void)[] = [];
  let controller: ReadableStreamDefaultController<Uint8Array> | undefined;

  function release(): void {
    controller = undefined;
    for (const cleanUp of cleanUps.splice(0)) cleanUp();
  }

  /** Next would wait for good to send what is queued, so the connection is broken beneath it. */
  function cutOff(): void {
    // Next logs any other kind of error as a fault.
    controller?.error(new DOMException('The reader has stopped reading.', 'AbortError'));
    release();
    socket?.resetAndDestroy();
  }

  function close(): void {
    if (controller && socket?.writableNeedDrain) return cutOff();
    controller?.close();
    release();
  }

  function write(text: string): void {
    if (!controller) return;
    if ((controller.desiredSize ?? 0) > 0) controller.enqueue(encoder.encode(text));
    else cutOff();
  }

  const body = new ReadableStream<Uint8Array>(
    { start: (opened) => void (controller = opened), cancel: release },
    QUEUE,
  );
  const outlet: Outlet<Message> = {
    send: (message) => write(`data: ${JSON.stringify(message)}\n\n`),
    close,
  };
  const heartbeat = setInterval(() => {
    write(`event: ${HEARTBEAT_EVENT}\ndata:\n\n`);
    source.check?.().catch(close);
  }, HEARTBEAT_MS);
  cleanUps.push(() => clearInterval(heartbeat), onShutdown(close), source.follow(outlet));
  request.signal.addEventListener('abort', close);
  if (request.signal.aborted || request.method === 'HEAD') close();

  try {
    await source.greet(outlet);
  } catch (error) {
    close();
    throw error;
  }
  return new Response(body, { headers: HEADERS });
}
