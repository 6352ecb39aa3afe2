import { describe, expect, it } from 'vitest';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import { findSite } from '@/lib/places/site';
import { keepRecords } from '@/lib/places/testing/keep';
import { readCampaignFolder } from '.';
import { checkSites } from './sites';

const note = (fields, body = '') => `---\n${fields.join('\n')}\n---\n${body}`;
const room = (fields, body) =>
  note(['kind: room', 'siteId: "[[Keep]]"', 'name: A room', ...fields], body);
const IN_HALLS = 'sectionId: "[[Halls]]"';

const FOLDER = {
  'tablewright.yaml': 'format: 1\nname: Nights\nruleSet: fifth\n',
  'Keep.md': note(['kind: site', 'id: keep', 'name: Rook Keep'], 'Enter by [[Gate]].\n'),
  'Ground.md': note(['kind: level', 'id: ground', 'siteId: keep', 'name: Ground floor']),
  'Halls.md': note(
    ['kind: section', 'id: halls', 'siteId: keep', 'levelId: ground', 'name: Halls'],
    'Damp.\n',
  ),
  'Gate.md': room(
    [
      'id: gate',
      IN_HALLS,
      'key: 1',
      'outline: [[2, 4], [6, 4], [6, 7]]',
      'exits: [{ id: out }, { id: arch, toId: "[[Hall]]" }]',
    ],
    'See [[Hall]].\n',
  ),
  'Hall.md': room(['id: hall', IN_HALLS, 'key: 2a']),
  'Watch.md': note(
    [
      'kind: group',
      'id: watch',
      'siteId: keep',
      'name: Watch',
      'roomId: "[[Gate]]"',
      'second: { routeIds: ["[[Hall]]"] }',
    ],
    'Bored.\n',
  ),
};

function read(changes = {}) {
  const files = Object.entries({ ...FOLDER, ...changes }).filter(([, text]) => text !== null);
  return readCampaignFolder(new Map(files.map(([file, text]) => [file, Buffer.from(text)])));
}

const stateWith = (fields) => ({
  'table/state.json': JSON.stringify({ ...EMPTY_TABLE, ...fields }),
});

describe('a site in a folder', () => {
  it('is read with its links and its text', () => {
    const site = findSite(new Map(read().records.map((record) => [record.id, record])), 'keep');
    expect(site.record.markdown).toBe('Enter by [[gate]].\n');
    expect(site.sections[0].markdown).toBe('Damp.\n');
    expect(site.rooms).toMatchObject([{ key: '1', markdown: 'See [[hall]].\n' }, { key: '2a' }]);
    expect(site.ways.map(({ to }) => to?.id)).toEqual([undefined, 'hall']);
    expect(site.groups).toMatchObject([
      { roomId: 'gate', second: { routeIds: ['hall'] }, note: 'Bored.' },
    ]);
  });

  it('has the clock and what has happened there, or neither', () => {
    const played = {
      clock: { minutes: 2000 },
      sites: [{ id: 'keep', revealed: ['gate'], groups: [{ id: 'watch', roomId: 'hall' }] }],
    };
    expect(read(stateWith(played)).state).toMatchObject(played);
    expect(read(stateWith({ clock: undefined, sites: undefined })).state).toMatchObject({
      clock: { minutes: 480 },
      sites: [],
    });
  });

  it.each([
    [
      'Hall.md: "sectionId" is "attic", which is no section in the folder.',
      { 'Hall.md': room(['id: hall', 'key: 2', 'sectionId: attic']) },
    ],
    [
      'Hall.md: "sectionId" is "ground", which is no section',
      { 'Hall.md': room(['id: hall', 'key: 2', 'sectionId: ground']) },
    ],
    ['Halls.md: "levelId" is "ground", which is no level', { 'Ground.md': null }],
    [
      'Roof.md: "siteId" is "mill", which is no site',
      { 'Roof.md': note(['kind: level', 'id: roof', 'siteId: mill', 'name: Roof']) },
    ],
    [
      'Roof.md: A level needs a section',
      { 'Roof.md': note(['kind: level', 'id: roof', 'siteId: keep', 'name: Roof']) },
    ],
    [
      'Mill.md: A site needs a level',
      { 'Mill.md': note(['kind: site', 'id: mill', 'name: Mill']) },
    ],
    [
      'Loft.md: "levelId" leads to Ground floor, which is in another site.',
      {
        'Mill.md': note(['kind: site', 'id: mill', 'name: Mill']),
        'Loft.md': note([
          'kind: section',
          'id: loft',
          'siteId: mill',
          'levelId: ground',
          'name: Loft',
        ]),
      },
    ],
    [
      'Hall.md: Two of its exits have the id "a".',
      { 'Hall.md': room(['id: hall', IN_HALLS, 'key: 2', 'exits: [{ id: a }, { id: a }]']) },
    ],
    [
      'table/state.json: The site\'s id "keep" is used twice.',
      stateWith({ sites: [{ id: 'keep' }, { id: 'keep' }] }),
    ],
    ['table/state.json: "clock.minutes" is not valid', stateWith({ clock: { minutes: -1 } })],
  ])('is refused: %s', (message, changes) => {
    expect(() => read(changes)).toThrow(message);
  });

  it('can have 5,000 rooms and no more', () => {
    const records = keepRecords();
    const gate = records.find(({ id }) => id === 'gate');
    const check = (extra) => () => {
      const more = Array.from({ length: extra }, (_, place) => ({ ...gate, id: `room${place}` }));
      checkSites(new Map([...records, ...more].map((record) => [`${record.id}.md`, record])));
    };
    expect(check(4992)).not.toThrow();
    expect(check(4993)).toThrow('keep.md: A site can have 5,000 rooms at most');
  });
});

describe('a stocked site', () => {
  const hoard = (roomId) =>
    note(
      ['kind: hoard', 'id: purse', 'siteId: keep', `roomId: ${roomId}`, 'name: A purse'],
      'Under a slab.\n',
    );
  const table = (...rows) =>
    note(['kind: randomTable', 'id: sights', 'name: Sights', 'dice: d2', `rows: [${rows}]`]);

  it('has its hoards and tables read, with their links', () => {
    const { records } = read({
      'Purse.md': hoard('"[[Hall]]"'),
      'Sights.md': table('{ id: a, from: 1, to: 2, tableIds: ["[[Sights]]"] }'),
    });
    const byId = (sought) => records.find(({ id }) => id === sought);
    expect(byId('purse')).toMatchObject({ roomId: 'hall', note: 'Under a slab.' });
    expect(byId('sights').rows).toMatchObject([{ tableIds: ['sights'] }]);
  });

  it('is refused for a hoard in no room, or two rows with one id', () => {
    expect(() => read({ 'Purse.md': hoard('attic') })).toThrow('"attic", which is no room');
    const row = '{ id: a, from: 1, to: 1 }';
    expect(() => read({ 'Sights.md': table(row, row) })).toThrow('Two of its rows');
  });
});
