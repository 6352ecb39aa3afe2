import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tinyRules } from '@/lib/engine/testing/tiny-rules';
import { notices, notify } from './notices';
import { serverHost } from './table-host';
import { TableQueue } from './table-queue';

const NEXT = { type: 'fight.next' };
const END = { type: 'fight.end' };

/** Requests that the test has yet to answer, and those that it has, oldest first. */
let requests;

function update(revision, scenesTicked = []) {
  const documents = [{ key: 'progress', value: { scenesTicked, fightsFinished: [] } }];
  return { revision, isWhole: true, documents, frozen: {}, entries: [], undo: null, redo: null };
}

async function reply(body, status = 200) {
  await vi.advanceTimersByTimeAsync(0);
  requests.at(-1).resolve({ ok: status === 200, status, text: async () => JSON.stringify(body) });
  await vi.advanceTimersByTimeAsync(0);
}

async function openQueue() {
  const queue = new TableQueue(serverHost('/api'), tinyRules);
  void queue.refresh();
  await reply(update(5));
  requests.length = 0;
  return queue;
}

const sent = () => requests.map(({ body }) => [body.command.type, body.revision]);

beforeEach(() => {
  vi.useFakeTimers();
  notices.set([]);
  requests = [];
  vi.stubGlobal('fetch', (_, { body }) => {
    return new Promise((resolve, reject) => {
      requests.push({ body: body && JSON.parse(body), resolve, reject });
    });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a gesture waits for the one before, and is made from the table that it leaves', async () => {
  const queue = await openQueue();
  void queue.send(NEXT);
  void queue.send(({ state }) => (state.progress.scenesTicked.length > 0 ? END : null));
  await vi.advanceTimersByTimeAsync(0);
  expect([sent(), queue.status.get().waiting]).toEqual([[['fight.next', 5]], 2]);

  await reply({ update: update(6, ['gate']) });
  await reply({ update: update(7) });
  expect(sent()).toEqual([
    ['fight.next', 5],
    ['fight.end', 6],
  ]);
  expect(requests[0].body.id).not.toBe(requests[1].body.id);
  expect(queue.status.get().waiting).toBe(0);
});

test('while the server is away it retries under the same id', async () => {
  const queue = await openQueue();
  const result = queue.send(NEXT);
  await reply({}, 503);
  expect(queue.status.get().isOffline).toBe(true);
  await vi.advanceTimersByTimeAsync(1000);
  requests.at(-1).reject(new TypeError('Failed to fetch'));
  await vi.advanceTimersByTimeAsync(1000);
  await reply({ entry: { revision: 6 }, update: update(6) });

  const { body } = requests[0];
  expect(requests.map((request) => request.body)).toEqual([body, body, body]);
  expect(await result).toEqual({ ok: true, entry: { revision: 6 } });
  expect(queue.status.get()).toEqual({ waiting: 0, isOffline: false });
});

test.each([503, 507])('on %i it keeps the gesture, and says why', async (status) => {
  const queue = await openQueue();
  const result = queue.send(NEXT);
  await reply({ error: 'No room.' }, status);
  expect(queue.status.get()).toEqual({ waiting: 1, isOffline: true, trouble: 'No room.' });
  await vi.advanceTimersByTimeAsync(1000);
  await reply({ entry: { revision: 6 }, update: update(6) });

  expect(requests[1].body).toEqual(requests[0].body);
  expect((await result).ok).toBe(true);
  expect(queue.status.get().trouble).toBeUndefined();
});

test('on 409 it takes the fresh table, tells the GM, and resends nothing', async () => {
  const queue = await openQueue();
  const result = queue.send(NEXT);
  await reply({ error: 'Changed elsewhere.', update: update(9) }, 409);
  expect(await result).toEqual({ ok: false, reason: 'Changed elsewhere.' });
  expect(notices.get()).toMatchObject([{ message: 'Changed elsewhere.' }]);

  void queue.send(END);
  await vi.advanceTimersByTimeAsync(5000);
  expect(sent()).toEqual([
    ['fight.next', 5],
    ['fight.end', 9],
  ]);
});

test('a refusal does not hold up what follows', async () => {
  const queue = await openQueue();
  void queue.send(NEXT, { quiet: true });
  void queue.send(END);
  await reply({ error: 'No fight is running.' }, 422);
  expect([sent().at(-1), notices.get()]).toEqual([['fight.end', 5], []]);
});

test('a refusal goes once a later command is done, and other notices stay', async () => {
  const queue = await openQueue();
  const shown = () => notices.get().map(({ message }) => message);
  notify('That was not saved.');
  notify('Quick save made.', 'done');
  void queue.send(NEXT);
  await reply({ error: 'End or pause it first.' }, 422);
  void queue.send(END);
  expect(shown()).toContain('End or pause it first.');
  await reply({ update: update(6) });
  expect(shown()).toEqual(['That was not saved.', 'Quick save made.']);
});

test('a refusal outlasts a command that was typed before it could be read', async () => {
  const queue = await openQueue();
  void queue.send(NEXT);
  void queue.send(END);
  await reply({ error: 'A roll is waiting.' }, 422);
  await reply({ update: update(6) });
  expect(notices.get()).toMatchObject([{ message: 'A roll is waiting.' }]);
});

test('news of a revision that it has already fetches nothing', async () => {
  const queue = await openQueue();
  await queue.refresh(5);
  expect(requests).toEqual([]);
});
