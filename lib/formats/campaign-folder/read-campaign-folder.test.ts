import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import { FolderError, readCampaignFolder } from '.';

const note = (fields, body = '') => `---\n${fields.join('\n')}\n---\n${body}`;
const PROSE = '## NPCs\n\n![[Zoë]]\n\nAsk [[NPCs/zoë.md|her]]  \n| [[Zoë\\|she]] | [[Nobody]] |\n';
const WEBP = Buffer.from('RIFF\x0a\0\0\0WEBPVP8 ');

const purse = (amount) => ({ holder: 'purse', kind: 'coin', item: '', amount });
const receipt = {
  id: 'first',
  previousId: null,
  depth: 1,
  topic: 'entry:1',
  source: 'entry:1',
  sessionId: null,
  body: {
    kind: 'receipt',
    name: 'Savings',
    reason: 'opening',
    lines: [{ ...purse(50), holderName: 'The party' }],
    working: [],
    at: 0,
  },
};
const stateWith = ({ party = {}, fights = [] } = {}) =>
  JSON.stringify({
    ...EMPTY_TABLE,
    now: { ...EMPTY_TABLE.now, history: { id: 'first', depth: 1 } },
    party: { heroes: [], holdings: [purse(50)], ...party },
    fights,
  });

const FOLDER = {
  'tablewright.yaml': 'format: 1\nname: Café nights\nruleSet: fifth\n',
  'Night.md': note([
    'kind: session',
    'id: night',
    'name: First night',
    'number: 1',
    'oneSheetId: "[[Sheet]]"',
    'prepReadId: read',
  ]),
  'Sheet.md': note(['kind: page', 'id: sheet', 'role: one-sheet', 'sessionId: night'], PROSE),
  'Read.md': note(
    ['kind: page', 'id: read', 'role: prep-read', 'sessionId: night'],
    '![[Map.webp]]',
  ),
  'NPCs/Zoë.md': note(['kind: npc', 'id: n1', 'name: Zoë', 'wants: "[[Sheet]]"', 'tags: [a]']),
  'Ford.md': note(['kind: scene', 'id: s1', 'name: The ford'], 'It is deep.\n'),
  'Map.md': note(
    ['kind: image', 'id: i1', 'name: Map', 'width: 1', 'height: 1'],
    '![[Map.webp]]\n',
  ),
  'Map.webp': WEBP,
  'table/state.json': stateWith(),
  'table/history.json': JSON.stringify([receipt], null, 2),
};

function read(changes = {}, save = (text) => Buffer.from(text)) {
  const entries = Object.entries({ ...FOLDER, ...changes }).filter(([, value]) => value !== null);
  return readCampaignFolder(
    new Map(
      entries.map(([file, value]) => [file, typeof value === 'string' ? save(value) : value]),
    ),
  );
}

const recordOf = (id, changes) => read(changes).records.find((record) => record.id === id);

describe('reading a campaign folder', () => {
  test('keeps prose as written, with file names swapped for ids', () => {
    expect(recordOf('sheet').markdown).toBe(
      '## NPCs\n\n![[n1]]\n\nAsk [[n1|her]]  \n| [[n1\\|she]] | [[Nobody]] |\n',
    );
  });

  test('swaps links in the fields that refer to records, and in no others', () => {
    expect(recordOf('night')).toMatchObject({ oneSheetId: 'sheet', prepReadId: 'read' });
    expect(recordOf('n1').wants).toBe('[[Sheet]]');
  });

  test('takes the text of a scene as its note', () => {
    expect(recordOf('s1').note).toBe('It is deep.');
  });

  test('finds the picture of an image, and the page that shows it', () => {
    expect(read().images).toEqual([{ id: 'i1', mediaType: 'image/webp', bytes: WEBP }]);
    expect(recordOf('read').markdown).toBe('![[i1]]');
  });

  test('reads the table, and does without one', () => {
    expect(read()).toMatchObject({
      history: [receipt],
      state: { party: { holdings: [purse(50)] } },
    });
    expect(read({ 'table/state.json': null, 'table/history.json': null }).state).toEqual(
      EMPTY_TABLE,
    );
  });

  test('passes over what Obsidian and macOS leave behind, and knows either form of an accent', () => {
    const changes = {
      '.trash/Old.md': 'Gone',
      '__MACOSX/Night.md': 'Noise',
      'NPCs/Zoë.md': null,
      ['NPCs\\Zoë.md'.normalize('NFD')]: FOLDER['NPCs/Zoë.md'],
    };
    expect(read(changes)).toEqual(read());
  });

  test.each([
    ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a blank line at the top', (text) => Buffer.from(`\n${text}`)],
  ])('gives the same for files saved with %s', (_, save) => {
    expect(read({}, save)).toEqual(read());
  });
});

describe('a folder that cannot be read', () => {
  const npc = (...fields) => note(['kind: npc', 'id: n2', ...fields]);
  const hero = {
    id: 'h',
    name: 'Ash',
    player: '',
    companion: null,
    inReserve: false,
    absent: false,
    fallen: false,
    vitals: { hp: 1, tempHp: 0, conditions: [] },
    sheet: { level: 99 },
  };

  test.each([
    ['tablewright.yaml', null, 'not a campaign folder'],
    [
      'tablewright.yaml',
      'format: 2\nnewThing: 1',
      'format 2, and this Tablewright reads up to format 1',
    ],
    ['tablewright.yaml', 'format: 1\nname: A\nruleSet: chess', 'no rule set called "chess"'],
    ['Bo.md', 'Just words', 'no front matter'],
    ['Bo.md', '---\nkind: npc\n', 'never closed'],
    ['Bo.md', npc('name: Bo', 'name: Jo'), 'line 5'],
    ['Bo.md', npc('name: ""'), '"name" is not valid (Give it a name)'],
    ['Bo.md', npc('name: Bo', 'wnats: cake'), '"wnats" is not a known field'],
    ['Bo.md', `${npc('name: Bo')}A long history.`, 'no place for the text'],
    ['Bo.md', npc('name: "B\\0"'), 'NUL'],
    ['Bo.md', npc('name: &a [*a]'), 'nested over 64 deep'],
    ['Bo.md', Buffer.from(npc('name: Zoë'), 'latin1'), 'not UTF-8'],
    ['Twin.md', FOLDER['Ford.md'], 'also the id of Ford.md'],
    [
      'Night.md',
      FOLDER['Night.md'].replace('[Sheet', '[Lost'),
      '[[Lost]], which is not in the folder',
    ],
    ['Night.md', FOLDER['Night.md'].replace('[Sheet', '[Ford'), 'does not lead to a one-sheet'],
    ['Map.webp', '<svg onload="x"/>', 'not a PNG, JPEG, GIF or WebP'],
    ['table/state.json', stateWith().slice(0, 40), 'not valid JSON'],
    [
      'table/state.json',
      stateWith({ party: { holdings: [purse(51)] } }),
      'not the sum of the receipts',
    ],
    [
      'table/state.json',
      stateWith({ party: { heroes: [hero] } }),
      'Ash\'s sheet.level" is not valid',
    ],
    ['table/history.json', JSON.stringify([{ ...receipt, depth: 2 }]), 'does not follow'],
  ])('names %s and the cause (%#)', (file, contents, cause) => {
    const attempt = () => read({ [file]: contents });
    expect(attempt).toThrow(expect.objectContaining({ name: 'FolderError', file }));
    expect(attempt).toThrow(cause);
  });

  test('does not guess between two files of one name', () => {
    expect(() => read({ 'Other/Zoë.md': npc('name: Zoë') })).toThrow(
      'Sheet.md: [[Zoë]] could mean NPCs/Zoë.md or Other/Zoë.md',
    );
  });

  test('is refused with a message, however a file is damaged', () => {
    const damage = [fc.constantFrom(...Object.keys(FOLDER)), fc.nat(), fc.nat(30), fc.string()];
    fc.assert(
      fc.property(...damage, (file, place, length, noise) => {
        const text = String(FOLDER[file]);
        const at = place % text.length;
        try {
          read({ [file]: text.slice(0, at) + noise + text.slice(at + length) });
        } catch (error) {
          expect(error).toBeInstanceOf(FolderError);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("a rule set's own shapes", () => {
  function readWith(fields) {
    const files = {
      'tablewright.yaml': 'format: 1\nname: Low Water\nruleSet: oddwater',
      'Gate.md': note(['id: gate', 'name: The gate', ...fields]),
    };
    const encoded = Object.entries(files).map(([file, text]) => [
      file,
      new TextEncoder().encode(text),
    ]);
    return readCampaignFolder(new Map(encoded));
  }

  test.each([
    [
      [
        'kind: rules',
        'body: { form: check, approaches: [{ id: a, skill: Wits, dc: 9, risk: 50 }] }',
      ],
      '"body.approaches.0.risk" is not a known field',
    ],
    [['kind: rules', 'body: { form: riddle }'], '"body.form" is not valid'],
    [['kind: book', 'body: { locatoins: [] }'], '"body.locatoins" is not a known field'],
    [['kind: fight', 'terms: { teir: expert }'], '"terms.teir" is not a known field'],
  ])('are read as strictly as any other field: %j', (fields, fault) => {
    expect(() => readWith(fields)).toThrow(fault);
  });

  test('an excerpt may point into a shipped book, which is in no folder', () => {
    const { records } = readWith(['kind: excerpt', 'bookId: boglands', 'path: [gate, toads]']);
    expect(records).toMatchObject([{ bookId: 'boglands', path: ['gate', 'toads'] }]);
  });
});
