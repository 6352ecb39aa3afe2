import { expect, test } from 'vitest';
import { recordsOfNight } from '../report';
import { box, findings, night, record } from '../testing/night';

const SITE = [
  record('site', 'keep'),
  record('level', 'ground', { siteId: 'keep' }),
  record('section', 'halls', { siteId: 'keep', levelId: 'ground' }),
];

const room = (markdown, id = 'hall') =>
  record('room', id, { siteId: 'keep', sectionId: 'halls', key: '1', markdown });

/** Ten words to the sentence. */
const prose = (words) =>
  'The monks built this hall and then they left it. '.repeat(words / 10).trim();
const times = (count, text, gap = '\n\n') => Array(count).fill(text).join(gap);

test.each([
  ['a long paragraph', prose(90)],
  ['a long paragraph under a bold name', `- **Altar.** ${prose(90)}`],
  ['a long find', `- **Altar.** Warm.\n  - ${prose(90)}`],
  ['paragraphs with nothing to scan by', times(4, prose(40))],
])('%s is one wall of text', (_, text) => {
  const found = findings('key-wall', [room(`## Features\n\n${text}`)]);
  expect(found).toMatchObject([{ recordId: 'hall', slot: 'Features', span: { line: 3 } }]);
});

test.each([
  ['a full paragraph', prose(80)],
  ['a long list of short features', times(12, `- **Altar.** ${prose(20)}\n  - ${prose(20)}`, '\n')],
  ['paragraphs that have bold names', times(5, `**Altar.** ${prose(50)}`)],
  ['a paragraph in each of many parts', times(5, `## Traps\n\n${prose(60)}`)],
  ['paragraphs under subheadings', times(5, `### Then\n\n${prose(60)}`)],
  ['a line for each thing, with no gaps', times(20, prose(10), '\n')],
  ['a box', box(prose(120))],
  ['a quoted letter', `> ${prose(120)}`],
  ['a speech', `The ghost says, “${prose(120)}”`],
  ['a table', `| d6 | Voice |\n| - | - |\n| 1 | ${prose(90)} |`],
])('%s is no wall', (_, text) => {
  expect(findings('key-wall', [room(text)])).toEqual([]);
});

test('prose is welcome outside a key, and in imported text until it is edited', () => {
  expect(findings('key-wall', night({ read: `## 3. The hall\n\n${prose(200)}` }))).toEqual([]);
  const [{ key }] = findings('key-wall', [room(prose(90))]);
  const imported = { ...room(prose(90)), imported: [key.split(':')[1]] };
  expect(findings('key-wall', [imported])).toEqual([]);
});

test('bold names are right in a key, and its box is judged like any other', () => {
  const markdown = `## Opening\n\n${box('Roll for initiative.')}\n- **Altar.** Warm.\n- **Font.** Dry.`;
  expect(findings('flat-prose', [room(markdown)])).toEqual([]);
  expect(
    findings('flat-prose', [record('canon', 'hall', { markdown: markdown.slice(12) })]),
  ).toHaveLength(1);
  expect(findings('box-mechanics', [room(markdown)])).toHaveLength(1);
  expect(findings('box-length', [room(markdown)])).toHaveLength(1);
});

test('two cells may be keyed alike, though neither may restate canon', () => {
  const text = 'A bare cell with a straw pallet, a tin cup and a barred window high in the wall.';
  expect(findings('said-twice', [room(text), room(text, 'next')])).toEqual([]);
  expect(
    findings('said-twice', [room(text), record('canon', 'gaol', { markdown: text })]),
  ).toHaveLength(1);
});

test.each([
  ['keep', ['hall', 'next', 'seam']],
  ['ground', ['hall', 'next', 'seam']],
  ['halls', ['hall', 'next', 'seam']],
  ['hall', ['hall', 'seam']],
  ['elsewhere', []],
])('a night that links %s reports on %j', (id, expected) => {
  const all = [
    ...night({ sheet: `[[${id}]]` }),
    ...SITE,
    room('![[seam]]'),
    room('', 'next'),
    record('check', 'seam', { passive: 12 }),
  ];
  const reported = recordsOfNight(new Map(all.map((each) => [each.id, each])), 'night1');
  expect(
    reported.filter(({ kind }) => kind === 'room' || kind === 'check').map((each) => each.id),
  ).toEqual(expected);
});
