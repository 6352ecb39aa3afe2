import { expect, test } from 'vitest';
import { fingerprint } from './fingerprint';
import { followEdit } from './follow-edit';
import { PassageIndex } from './passage-index';
import { judgeBy, recordsOfNight } from './report';
import { box, evidenceOf, findings, night, record } from './testing/night';

const ASIDES = 'Orla — the clerk — has the key — or says so.';

test('a key outlives edits elsewhere, and a move to another night', () => {
  const keys = (fields) =>
    ['flat-prose', 'box-length']
      .flatMap((rule) => findings(rule, night(fields)))
      .map(({ key }) => key);
  const before = keys({ read: `${ASIDES}\n\n${box('Rain.')}` });
  expect(before).toHaveLength(2);
  expect(
    keys({ number: 2, read: `## Scenes\n\n${box('Rain. Wind.')}\nNew.\n\n${ASIDES}` }),
  ).toEqual(before);
});

test('imported text raises no style findings until it is edited, and its links still count', () => {
  const source = `${ASIDES} See [[gone]].`;
  const page = (markdown) => [
    record('canon', 'quay', { markdown, imported: [fingerprint(source)] }),
  ];
  expect(findings('flat-prose', page(source))).toEqual([]);
  expect(findings('flat-prose', page(source.replace('clerk', '*clerk*')))).toEqual([]);
  expect(findings('flat-prose', page(source.replace('clerk', 'reeve')))).toHaveLength(1);
  expect(findings('flat-prose', page(source), { sparesImported: false })).toHaveLength(1);
  expect(findings('link-broken', page(source))).toHaveLength(1);
});

test('a stored fingerprint keeps its value', () => {
  expect(fingerprint('> Rain falls.\n\n^abc')).toMatchInlineSnapshot(`"1axnep70x1lkdz"`);
});

test('a kept index forgets what has been rewritten or deleted', () => {
  const passage = 'The lighthouse went dark on the night that the town sold the oil to a whaler.';
  const pages = night({ read: passage });
  const index = new PassageIndex();
  const raised = (...canon) => judgeBy(evidenceOf([...pages, ...canon]), index)(pages[2]).length;
  const light = (markdown) => record('canon', 'light', { markdown });
  expect([
    raised(light(passage)),
    raised(light('Dark.')),
    raised(light(passage)),
    raised(),
  ]).toEqual([1, 0, 1, 0]);
});

test('a night’s report takes in what it uses, and nothing of other nights', () => {
  const { records } = evidenceOf([
    ...night({ sheet: '![[loft]]', read: 'As in [[read2]].' }),
    ...night({ number: 2, sheet: '![[orla]]' }),
    record('fight', 'loft', { roster: [{ id: 'a', creatureId: 'drone' }] }),
    record('creature', 'drone'),
    record('npc', 'orla'),
    record('fact', 'any'),
    record('fact', 'later', { sessionId: 'night2' }),
  ]);
  const ids = recordsOfNight(records, 'night1').map(({ id }) => id);
  expect(ids).toEqual(['sheet1', 'read1', 'night1', 'loft', 'drone', 'any']);
});

test.each([
  ['above', `First.\n\nNew.\n\n${ASIDES}\n\nLast.`, [ASIDES]],
  ['below', `First.\n\n${ASIDES}\n\nThe end.`, [ASIDES]],
  [
    'inside',
    `First.\n\n${ASIDES.replace('key', 'ledger')}\n\nLast.`,
    [ASIDES.replace('key', 'ledger')],
  ],
  ['that removes it', 'First.\n\nLast.', []],
])('a finding follows an edit %s', (_, after, texts) => {
  const before = `First.\n\n${ASIDES}\n\nLast.`;
  const moved = followEdit(findings('flat-prose', night({ read: before })), before, after);
  expect(moved.map(({ span }) => after.slice(span.start, span.end))).toEqual(texts);
});
