import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { HEARTBEAT_EVENT, HEARTBEAT_MS } from '@/lib/formats/live-stream';
import { connect } from './connect';

let sources: FakeSource[];

class FakeSource extends EventTarget {
  static readonly CLOSED = 2;
  readyState = 0;
  onerror?: () => Promise<void>;

  constructor() {
    super();
    sources.push(this);
  }

  close() {
    this.readyState = FakeSource.CLOSED;
  }
}

function start() {
  const onStatus = vi.fn();
  return { onStatus, stop: connect('/stream', { onMessage: vi.fn(), onStatus }) };
}

beforeEach(() => {
  sources = [];
  vi.useFakeTimers();
  vi.stubGlobal('EventSource', FakeSource);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a connection', () => {
  it('lasts while the heart beats, and is replaced when it goes silent', () => {
    const { onStatus } = start();
    for (let beat = 0; beat < 10; beat++) {
      vi.advanceTimersByTime(HEARTBEAT_MS);
      sources[0].dispatchEvent(new Event(HEARTBEAT_EVENT));
    }
    expect(sources).toHaveLength(1);

    vi.advanceTimersByTime(HEARTBEAT_MS * 3);
    expect(onStatus).toHaveBeenCalledWith('offline');
    expect(sources.map(({ readyState }) => readyState)).toEqual([FakeSource.CLOSED, 0]);
  });

  it('is replaced soon after the device wakes', () => {
    start();
    vi.setSystemTime(Date.now() + 3_600_000);
    vi.advanceTimersByTime(2000);
    expect(sources).toHaveLength(2);
  });

  it.each([
    [404, 'refused'],
    [401, 'refused'],
    [429, 'full'],
    [502, 'offline'],
  ])('reads %i as %s, and tries again though the browser gave up', async (status, expected) => {
    vi.stubGlobal('fetch', async () => ({ status }));
    const { onStatus } = start();
    sources[0].close();
    await sources[0].onerror();
    expect(onStatus).toHaveBeenLastCalledWith(expected);
    vi.advanceTimersByTime(5000);
    expect(sources).toHaveLength(2);
  });

  it('stays closed once it is stopped', async () => {
    const { stop } = start();
    await sources[0].onerror();
    stop();
    vi.advanceTimersByTime(60_000);
    expect(sources).toHaveLength(1);
  });
});
