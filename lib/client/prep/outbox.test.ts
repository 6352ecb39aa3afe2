import { afterEach, expect, it, vi } from 'vitest';
import { created, deleted } from '@/lib/prep/change';
import { browserOutbox } from './outbox';

vi.mock('@/lib/formats/upgrades', () => ({
  UPGRADES: [{ record: ({ title, ...rest }) => ({ ...rest, name: title }) }],
}));

afterEach(() => vi.unstubAllGlobals());

/** Storage as closed tabs left it, by the tab's id. */
function leftBehind(tabs) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  });
  for (const [tab, text] of Object.entries(tabs)) {
    storage[`tablewright.unsaved-prep.campaign.${tab}`] = text;
  }
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('localStorage', storage);
  return storage;
}

function unsavedIn(version, record) {
  const disputes = [{ mine: record, fields: ['note'] }];
  return JSON.stringify({ edits: [[created(record)]], disputes, version, at: 1, isClosed: true });
}

it('upgrades what a tab left under an earlier release', () => {
  leftBehind({ old: unsavedIn(1, { kind: 'fact', id: 'mill', title: 'The mill is haunted' }) });
  const [{ edits, disputes }] = browserOutbox('campaign', 'tab').adopt();
  const fact = { kind: 'fact', id: 'mill', name: 'The mill is haunted', routes: [] };
  expect(edits).toMatchObject([[{ before: null, after: fact }]]);
  expect(disputes).toMatchObject([{ mine: fact, fields: ['note'] }]);
});

it('leaves what it cannot read where it is, and takes over the rest', () => {
  const fact = { kind: 'fact', id: 'mill', name: 'The mill is haunted' };
  const storage = leftBehind({ good: unsavedIn(2, fact), cut: '{"edi', newer: unsavedIn(3, fact) });
  expect(browserOutbox('campaign', 'tab').adopt()).toMatchObject([{ edits: [[created(fact)]] }]);
  expect(Object.keys(storage).map((key) => key.split('.').at(-1))).toEqual(['cut', 'newer']);
});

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
