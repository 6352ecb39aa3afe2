import fc from 'fast-check';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import { settingsSchema } from '@/lib/prep/campaign';
import { recordSchema } from '@/lib/prep/records';

const PIECES = [
  ...[
    '[[',
    ']]',
    '|',
    '\\|',
    '![[',
    '#',
    '^',
    '---',
    '\n---\n',
    '...',
    '../',
    '..\\',
    '/',
    'C:',
    '.',
  ],
  ...['CON', 'nul.txt', 'COM1', '__MACOSX', '.md', 'state.json', 'tablewright.yaml', '.webp'],
  ...['Bo', 'bo', 'BO', 'Bo (2)', 'Zoë', 'Zoe\u0308', 'ß', 'SS', 'İ', 'ς', 'σ', 'x'.repeat(70)],
  ...[
    '🐉',
    '👩‍👩‍👧',
    '\ud83d',
    '\udc09',
    '\ufeff',
    '\u2028',
    '\u0085',
    '\u00a0',
    '\x1b',
    '\x7f',
    '\u202e',
  ],
  ...['\r', '\r\n', '\n', '\n\n', ' ', '  ', '\t', '\n  ', ' \n'],
  ...['null', '~', 'yes', '0x1F', '1e3', '007', '2020-01-01', '1:30', ': ', '- ', ' #', '&a', '*a'],
  ...['!!str', '%', '@', '`', '"', "'", '\\', '{a: 1}', '>', '? ', '<<', '$&', '<script>'],
  ...[
    '[[Bo]]',
    '[[bo|x]]',
    '[[NPCs/Bo.md]]',
    '[[r0]]',
    '![[r1]]',
    '[[r2\\|x]]',
    '[[ r0 ]]',
    '[[R0]]',
    '[[gone]]',
  ],
];

const hostileText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 7 })
  .map((pieces) => pieces.join(''));

export const hostileName = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 2 })
  .map((pieces) => pieces.join('').trim() || 'Bo');

/** Some of these name a record, and some name nothing. */
const someId = fc.constantFrom('r0', 'r1', 'r2', 'R0', 'gone', 'Bo', '007', 'null', 'true');

const fieldsOf = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });

const someRecord = fc.oneof(
  fieldsOf('npc', {
    name: hostileName,
    wants: hostileText,
    description: hostileText,
    creatureId: someId,
  }),
  fieldsOf('scene', { name: hostileName, note: hostileText }),
  fieldsOf('canon', { name: hostileName, markdown: hostileText }),
  fieldsOf('note', { markdown: hostileText, at: fc.nat(), sessionId: someId }),
  fieldsOf('reward', { name: hostileName, note: hostileText, xp: fc.nat(99) }),
  fieldsOf('creature', { name: hostileName, baseId: fc.constant('goblin'), fiction: hostileText }),
  fieldsOf('recap', { sessionId: someId, markdown: hostileText, drafted: hostileText }),
);

function siteCalled(name, markdown, index) {
  const [siteId, levelId, sectionId] = ['site', 'level', 'section'].map((kind) => kind + index);
  const exits = [{ id: 'out', toId: 'room0', note: markdown }];
  return [
    { kind: 'site', id: siteId, name, markdown },
    { kind: 'level', id: levelId, siteId, name, number: 1 },
    { kind: 'section', id: sectionId, siteId, levelId, name, number: 1 },
    { kind: 'room', id: `room${index}`, siteId, sectionId, key: '01', name, markdown, exits },
  ];
}

export function campaignOf(records, rest = {}) {
  return {
    name: 'Saltmarsh',
    ruleSet: 'fifth',
    settings: settingsSchema.parse({}),
    records: records.map((record) => recordSchema.parse(record)),
    state: EMPTY_TABLE,
    frozen: {},
    ...{
      images: [],
      history: [],
      log: [],
      saves: [],
      slots: [],
      voidHistory: [],
      bin: [],
      versions: [],
    },
    ...rest,
  };
}

/** A campaign whose every name and text is out to break a file system, a link or YAML. */
export const hostileCampaign = fc
  .tuple(
    hostileName,
    hostileText,
    fc.array(someRecord, { minLength: 3, maxLength: 10 }),
    fc.array(fc.tuple(hostileName, hostileText), { maxLength: 2 }),
  )
  .map(([name, key, records, sites]) =>
    campaignOf(
      [
        ...records.map((record, index) => ({ ...record, id: index === 3 ? 'R0' : `r${index}` })),
        ...sites.flatMap(([siteName, markdown], index) => siteCalled(siteName, markdown, index)),
      ],
      { name, settings: settingsSchema.parse({ knownInKeys: { [key.slice(0, 300)]: true } }) },
    ),
  );

/** The order of records and images means nothing. */
export function inOrder(contents) {
  const byId = (a, b) => (a.id < b.id ? -1 : 1);
  return {
    ...contents,
    records: contents.records.toSorted(byId),
    images: contents.images.toSorted(byId),
  };
}
