import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LateCode } from './late-code';

let isServerUp;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async () => {
    if (!isServerUp) throw new TypeError('Failed to fetch');
    return new Response('{}');
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('code that was asked for while the server was away arrives once it is back', async () => {
  isServerUp = false;
  const late = new LateCode(async () => {
    await fetch('/chunk.js');
    return 'the dialog';
  });
  late.fetch();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(late.outcome.get()).toEqual({});

  isServerUp = true;
  await vi.advanceTimersByTimeAsync(1_000);
  expect(late.outcome.get()).toEqual({ code: 'the dialog' });
});

test('code that a running server lacks is given up on, and not asked for again', async () => {
  isServerUp = true;
  const error = new Error('No such chunk');
  const load = vi.fn().mockRejectedValue(error);
  const late = new LateCode(load);
  late.fetch();
  late.fetch();
  await vi.advanceTimersByTimeAsync(60_000);

  expect(late.outcome.get()).toEqual({ error });
  expect(load).toHaveBeenCalledTimes(2);
});
