import { describe, expect, it, vi } from 'vitest';
import { changed, created, deleted, isSame, reversed } from '@/lib/prep/change';
import { noteSchema } from '@/lib/prep/records/note';
import { npcSchema } from '@/lib/prep/records/npc';
import { ApiError } from '../api';
import { PrepStore } from './prep-store';

const BRAM = npcSchema.parse({ kind: 'npc', id: 'bram', name: 'Bram' });

/** Keeps the save route's promises, and can be cut off before or after it writes. */
function fakeServer() {
  const server = {
    revision: 1,
    rows: new Map([['bram', { id: 'bram', revision: 1, record: BRAM }]]),
    fault: null,
    stored: (id = 'bram') => server.rows.get(id)?.record,
    async read(query) {
      const since = Number(new URLSearchParams(query).get('since'));
      const versions = [...server.rows.values()].filter(({ revision }) => revision > since);
      return { revision: server.revision, versions };
    },
    async save(saves) {
      if (server.fault === 'down') throw new ApiError(0, 'Down.');
      if (server.fault === 'full') throw new ApiError(507, 'No room.', { error: 'No room.' });
      if (server.fault === 'refuses') throw new ApiError(400, 'No.');
      const changes = saves.filter(({ id, record }) => !isSame(record, server.stored(id)));
      const versions = changes
        .filter(({ id, baseRevision }) => (server.rows.get(id)?.revision ?? null) !== baseRevision)
        .map(({ id }) => server.rows.get(id));
      if (versions.length > 0) throw new ApiError(409, 'Changed.', { versions });
      const revision = changes.length > 0 ? ++server.revision : server.revision;
      for (const { id, record } of changes) server.rows.set(id, { id, revision, record });
      if (server.fault === 'mute') throw new ApiError(0, 'Down.');
      return { revision, versions: saves.map(({ id }) => server.rows.get(id)) };
    },
  };
  return server;
}

function openTab(server, abandoned = []) {
  const tab = { told: [], kept: null, isClosed: false };
  tab.store = new PrepStore({
    read: server.read,
    save: server.save,
    pause: () => new Promise((resolve) => tab.isClosed || setTimeout(resolve)),
    outbox: {
      keep: (unsaved) => (tab.kept = structuredClone(unsaved)),
      adopt: () => abandoned.splice(0),
    },
    tell: (message) => tab.told.push(message),
  });
  tab.bram = () => tab.store.view.records.get('bram');
  tab.set = (fields) => tab.store.apply([changed(tab.bram(), fields)]);
  tab.reaches = (state) =>
    vi.waitFor(() => expect(tab.store.view.saveState).toBe(state), { interval: 2 });
  return tab;
}

async function setUp() {
  const server = fakeServer();
  const [one, two] = [openTab(server), openTab(server)];
  await Promise.all([one, two].map(({ store }) => store.saved.load('kind=npc')));
  return { server, one, two };
}

describe('PrepStore', () => {
  it('keeps an edit while the disk is full, and says why', async () => {
    const { server, one } = await setUp();
    server.fault = 'full';
    one.set({ role: 'ferryman' });
    await one.reaches('offline');
    expect([one.store.view.trouble, one.kept.edits.length]).toEqual(['No room.', 1]);
    server.fault = null;
    await one.reaches('saved');
    expect([one.store.view.trouble, server.stored().role]).toEqual([undefined, 'ferryman']);
  });

  it('keeps the saves of one text that wait offline as one', async () => {
    const { server, one } = await setUp();
    server.fault = 'down';
    const noteOf = (markdown) => noteSchema.parse({ kind: 'note', id: 'note', at: 0, markdown });
    one.store.apply([created(noteOf('0'))]);
    for (let count = 1; count <= 20; count += 1) {
      one.store.apply([changed(noteOf(`${count - 1}`), { markdown: `${count}` })]);
    }
    expect(one.kept.edits).toHaveLength(2);
    server.fault = null;
    await one.reaches('saved');
    expect(server.stored('note').markdown).toBe('20');
  });

  it.each(['down', 'mute'])(
    'shows edits at once and saves them after the server was %s',
    async (fault) => {
      const { server, one } = await setUp();
      server.fault = fault;
      one.set({ role: 'ferry' });
      one.set({ role: 'ferryman' });
      expect(one.bram().role).toBe('ferryman');
      await one.reaches('offline');
      server.fault = null;
      await one.reaches('saved');
      expect([server.stored().role, server.revision, one.told]).toEqual(['ferryman', 3, []]);
      expect(one.kept).toEqual({ edits: [], disputes: [] });
    },
  );

  it('saves what a closed tab left, without having read it', async () => {
    const { server, one } = await setUp();
    server.fault = 'down';
    one.isClosed = true;
    one.set({ role: 'ferryman' });
    one.store.apply([created({ ...BRAM, id: 'tam' })]);
    await one.reaches('offline');
    server.fault = null;
    const reopened = openTab(server, [one.kept]);
    reopened.store.adoptAbandoned();
    await reopened.reaches('saved');
    expect([server.stored().role, server.stored('tam').id]).toEqual(['ferryman', 'tam']);
  });

  it('joins two tabs’ fields, and holds a disputed one for the GM', async () => {
    const { server, one, two } = await setUp();
    one.set({ role: 'ferryman', tell: 'hums' });
    await one.reaches('saved');
    two.set({ role: 'smuggler', wants: 'out' });
    await two.reaches('saved');
    expect(server.stored()).toMatchObject({ role: 'ferryman', tell: 'hums', wants: 'out' });
    expect(two.kept.disputes).toMatchObject([{ mine: { role: 'smuggler' }, fields: ['role'] }]);
    await one.store.saved.catchUp(server.revision);
    expect(one.bram()).toEqual(server.stored());
  });

  it('does not delete what another tab has changed', async () => {
    const { server, one, two } = await setUp();
    one.set({ role: 'ferryman' });
    await one.reaches('saved');
    two.store.apply([deleted(BRAM)]);
    await two.reaches('saved');
    expect(server.stored().role).toBe('ferryman');
    expect(two.told).toEqual([expect.stringContaining('not deleted')]);
  });

  it('undoes an edit without undoing another tab’s later one', async () => {
    const { server, one, two } = await setUp();
    const made = one.set({ role: 'ferryman' });
    await one.reaches('saved');
    two.set({ wants: 'out' });
    await two.reaches('saved');
    one.store.apply(made.map(reversed));
    await one.reaches('saved');
    expect(server.stored()).toMatchObject({ role: '', wants: 'out' });
  });

  it('says why a save was refused, and stops showing it', async () => {
    const { server, one } = await setUp();
    server.fault = 'refuses';
    one.set({ role: 'ferryman' });
    await one.reaches('saved');
    expect([one.bram().role, one.told]).toEqual(['', ['That change was not saved. No.']]);
  });
});
