import { afterEach, expect, it, vi } from 'vitest';
import { created, deleted } from '@/lib/prep/change';
import { browserOutbox } from './outbox';

afterEach(() => vi.unstubAllGlobals());

it('keeps what was typed when a deleted site is too much to store, and warns before closing', () => {
  const stored = new Map();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('localStorage', {
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if (text.length > 5000) throw new Error('The quota has been exceeded.');
      stored.set(key, text);
    },
  });
  const mayClose = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const site = Array.from({ length: 500 }, (_, place) => deleted({ id: `room${place}` }));
  const typing = [created({ id: 'mill', markdown: 'The wheel turns.' })];
  const outbox = browserOutbox('campaign', 'tab');

  outbox.keep({ edits: [site, typing], disputes: [] });
  expect([...stored.values()].map((text) => JSON.parse(text).edits)).toEqual([[typing]]);
  expect(mayClose()).toBe(false);
  outbox.keep({ edits: [typing], disputes: [] });
  expect(mayClose()).toBe(true);
});
