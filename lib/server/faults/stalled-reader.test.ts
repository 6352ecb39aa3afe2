import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { whileAnswering } from '../http/current-request';
import { eventStream } from '../live/event-stream';

const MEGABYTE = 'x'.repeat(2 ** 20);

/** A real connection to an event stream. Its reader takes nothing until it is resumed. */
async function openStream() {
  const stream = { unfollow: vi.fn() };
  const server = createServer((request, response) =>
    whileAnswering(request, response, [], async () => {
      stream.socket = request.socket;
      const { body } = await eventStream(new Request('http://localhost/'), {
        follow: () => stream.unfollow,
        async greet(outlet) {
          stream.outlet = outlet;
          outlet.send('hello');
        },
      });
      const pipe = new WritableStream({
        write: (chunk) => (response.write(chunk) ? undefined : once(response, 'drain')),
      });
      await body.pipeTo(pipe).catch(() => undefined);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [reader] = await once(get(`http://127.0.0.1:${server.address().port}`), 'response');
  onTestFinished(() => {
    stream.outlet.close();
    reader.destroy();
    server.close();
  });
  return { ...stream, reader };
}

test('a reader that stops is let go after a few megabytes, and its connection is closed', async () => {
  const { outlet, socket, unfollow } = await openStream();
  for (let sent = 0; sent < 32; sent++) {
    outlet.send(MEGABYTE);
    await nextTurn();
  }
  expect(unfollow).toHaveBeenCalledOnce();
  expect(socket.destroyed).toBe(true);
});

test('a stream that ends does not wait for a reader that has stopped', async () => {
  const { outlet, socket } = await openStream();
  outlet.send(MEGABYTE.repeat(16));
  await vi.waitUntil(() => socket.writableNeedDrain);
  outlet.close();
  expect(socket.destroyed).toBe(true);
});

test('a reader that keeps up gets a message of any size', async () => {
  const { outlet, reader, unfollow } = await openStream();
  let bytes = 0;
  reader.on('data', (chunk) => (bytes += chunk.length));
  outlet.send(MEGABYTE.repeat(6));
  await vi.waitUntil(() => bytes > 6 * MEGABYTE.length, 20_000);
  expect(unfollow).not.toHaveBeenCalled();
});
