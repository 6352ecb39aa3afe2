import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blocksOf, linkedIds, placedIds, plainText, sourceOf } from '@/lib/prep/markdown';
import { fingerprint } from '@/lib/prep/readiness/fingerprint';
import { textOfBytes } from '../decode';
import { destination, expectSurvivesDamage } from '../testing';
import { pageRecords } from './page-records';
import { readNote } from './read-note';

const ADVENTURE = readFileSync('e2e/fixtures/adventure.md', 'utf8');

const NOTES = `---
weather: sleet
---
# Low Water

## Review the Characters

Pim owes the ferry nine pence.

## 2. Create a strong start

The dam groans, and four **bandits** run.

## Potential Scenes

- [ ] **The sluice**. It is jammed
- Supper with [[Nobody]]
  - bring eels

## Secrets & Clues

1. The miller lied.
2. ${'The river remembers everything. '.repeat(9)}Even Tuesday.

## Fantastic Locations

- **Weir:** slick, loud

## Important NPCs

| Name | Role |
| --- | --- |
| Orla | Miller |

## Monsters

- 3 wolves
- Mudling

## Treasure

- 45 gp
- A brass key

## Music

%% play something gloomy %%

\`\`\`
## verbatim
\`\`\`
`;

function imported(files, to = destination()) {
  const found = Object.entries(files).map(([file, text]) => readNote({ file, text }, []));
  const made = pageRecords(
    found.flatMap(({ pages }) => pages ?? []),
    to,
  );
  const records = made.flatMap((each) => each.records);
  return {
    records,
    of: (kind) => records.filter((record) => record.kind === kind),
    warnings: [...found, ...made]
      .flatMap(({ warnings }) => warnings ?? [])
      .map(({ message }) => message)
      .join('\n'),
  };
}

test('each heading goes to its slot and its records', () => {
  const { of, warnings } = imported({ 'notes.md': NOTES });
  const names = (kind) => of(kind).map(({ name }) => name);
  expect(of('session')).toMatchObject([{ name: 'Low Water', number: 1 }]);
  expect(of('scene')).toMatchObject([
    { name: 'The sluice', note: 'It is jammed' },
    { name: 'Supper with Nobody' },
  ]);
  expect(names('fact')).toHaveLength(2);
  expect(of('npc')).toMatchObject([{ name: 'Orla', role: 'Miller' }]);
  expect(of('fight')).toMatchObject([{ roster: [{ creatureId: 'wolf', count: '3' }] }]);
  expect(of('reward')).toMatchObject([{ coin: 4500 }, { items: [{ name: 'A brass key' }] }]);
  expect(of('page')[0].markdown).toContain('## Opening\n\nThe dam groans');
  expect(placedIds(of('page')[0].markdown)).toHaveLength(6);
  expect(warnings).toMatch(/nothing for “Mudling”/);
});

test.each([NOTES, ADVENTURE])('no word is lost, and every block is marked as imported', (text) => {
  const { records, of } = imported({ 'notes.md': text });
  const wordsOf = (words) => words.toLowerCase().match(/\p{L}+/gu);
  const [, read] = of('page');
  const fields = records.flatMap(({ name, note }) => [name, note]);
  const kept = wordsOf([plainText(read.markdown), ...fields].join(' '));
  // These two headings give way to the slot that they name.
  for (const word of wordsOf(text.replace(/^## (?:Potential Scenes|Locations)$/gm, ''))) {
    expect(kept).toContain(word);
    kept.splice(kept.indexOf(word), 1);
  }
  for (const { markdown, imported: prints } of of('page')) {
    const texts = blocksOf(markdown).filter(({ type }) => type !== 'placed');
    for (const block of texts) expect(prints).toContain(fingerprint(sourceOf(markdown, block)));
  }
});

test('a blank template is a blank session', () => {
  const text = '# Next time\n\n## Characters\n\n- \n\n## Scenes\n\n- [ ] \n\n## NPCs\n\n1. \n';
  const { records } = imported({ 't.md': text });
  expect(records.map(({ kind }) => kind)).toEqual(['session', 'page', 'page']);
  expect(blocksOf(records[1].markdown + records[2].markdown)).toEqual([]);
});

test('importing again makes the same session, and no second NPC', () => {
  const to = destination();
  const first = imported({ 'a.md': ADVENTURE }, to);
  to.land(first.records);
  const again = imported({ 'a.md': ADVENTURE }, to);
  expect(again.records).toEqual(first.records.filter(({ kind }) => kind !== 'npc'));
});

test('a folder’s notes become NPCs and canon, linked to each other', () => {
  const { of, warnings } = imported({
    'Vault/Sessions/Session 10.md': 'Later.',
    'Vault/Sessions/Session 2.md':
      '## NPCs\n\n- [[Orla Finch]]: is cross\n\nAt [[Places/Weir#Top|the weir]].',
    'Vault/NPCs/Orla Finch.md':
      '---\naliases: [Orla]\nrole: Miller\n---\n![[orla.png]]\n\nWants:: rain',
    'Vault/Places/Weir.md':
      '| Who |\n| - |\n| [[Orla\\|she]] |\n\n[[Gone]]\n\n```dataview\nLIST\n```',
  });
  const [orla] = of('npc');
  const weir = of('canon').find(({ name }) => name === 'Weir');
  expect(of('npc')).toMatchObject([{ name: 'Orla Finch', role: 'Miller', wants: 'rain' }]);
  expect(of('session').map(({ number }) => number)).toEqual([2, 1]);
  expect(placedIds(of('page')[2].markdown)).toEqual([orla.id]);
  expect(linkedIds(of('page')[3].markdown)).toEqual([orla.id, weir.id]);
  expect(weir).toMatchObject({
    topic: 'place',
    markdown: `| Who |\n| - |\n| [[${orla.id}\\|she]] |\n\nGone`,
  });
  for (const lost of ['orla.png', 'dataview', 'Gone']) expect(warnings).toContain(lost);
});

test('a scrap makes no page, and nor does the introduction to a table, which is reported', () => {
  expect(readNote({ file: 'a.md', text: 'buy milk\nand dice' }, [])).toEqual({});
  const text = '# Weather\n\nRoll at dawn.\n\n| d4 | Sky |\n| - | - |\n| 1-4 | Rain |';
  expect(readNote({ file: 'a.md', text }, [[5, 7]])).toEqual({
    warnings: [{ line: 3, message: expect.stringContaining('Roll at dawn.') }],
  });
});

test('a page that is too deep or too long is refused, with the limit', () => {
  const refusal = (text) =>
    readNote({ file: 'a.md', text: `# A\n\n${text}` }, []).warnings[0].message;
  expect(refusal(`${'>'.repeat(80)} x`)).toMatch(/64 deep/);
  expect(refusal('words\n\n'.repeat(150_000))).toMatch(/1 MB/);
});

test('a file saved by Windows reads the same', () => {
  const bytes = Buffer.from(`\ufeff${ADVENTURE.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(imported({ 'a.md': textOfBytes(bytes) }).records).toEqual(
    imported({ 'a.md': ADVENTURE }).records,
  );
});

test.each([NOTES, ADVENTURE])(
  'damaged notes are read or refused',
  (text) => expectSurvivesDamage(text, 60),
  60_000,
);

test('long prose beside a table is kept as canon, since it is no night’s plan', () => {
  const text = `| d4 | Sky |\n| - | - |\n| 1-4 | Rain |\n\n# Weather\n\n${'Clouds gather slowly. '.repeat(40)}`;
  expect(readNote({ file: 'a.md', text }, [[1, 3]]).pages).toMatchObject([{ kind: 'canon' }]);
});

test('a space at the end of each line changes nothing', () => {
  const spaced = imported({ 'a.md': ADVENTURE.replaceAll('\n', ' \n') });
  expect(spaced.records).toEqual(imported({ 'a.md': ADVENTURE }).records);
});

test('a note named after its file keeps initials in capitals', () => {
  const { pages } = readNote({ file: 'gm-notes-on-npcs.md', text: '## Orla\n\nShe mills.' }, []);
  expect(pages[0].name).toBe('GM Notes On NPCs');
});

test.each([
  '## Strong start\n\n> The lens is cracked. %%she did it%% A woman stands here.',
  '## Strong start\n\n> [!quote]\n> The lens <!-- she\n> did it --> is cracked.',
  '## Strong start\n\n%%\n> she did it\n%%\n\nThe lens is cracked.',
  '## Strong start\n\n> The lens is cracked. %%she did it',
  '## Strong start\n\n{{descriptive\nThe lens is cracked. %%she did it%%\n}}',
  '## Secrets\n\n- The lens is cracked %%she did it%%\n- It is cold',
  '## Secrets\n\nThe lens is cracked.\n\n%%she did it%%',
  '## NPCs\n\n### Orla\n\n%%she did it%%\n\nAppearance: tall %%she did it%%',
  '## Treasure\n\nA brass key\n%%she did it%%',
])('a comment stays with the GM: %j', (text) => {
  const { records, of } = imported({ 'notes.md': `# Night\n\n${text}\n\n## Scenes\n\n- The ford` });
  const [, read] = of('page');
  expect(JSON.stringify(records.filter((record) => record !== read))).not.toContain('did it');
  const telling = read.markdown
    .trim()
    .split('\n\n')
    .filter((block) => block.includes('did it'));
  expect(new Set(telling)).toEqual(new Set(['GM’s note: she did it']));
});

test('a comment in an NPC’s note is no part of the NPC', () => {
  const text =
    '---\nrole: miller %%a spy%%\n---\n## Appearance\n\n%%a spy%%\n\nTall <!-- a spy -->';
  const [npc] = imported({ 'NPCs/Orla.md': text }).of('npc');
  expect(npc).toMatchObject({ role: 'miller', description: 'Tall' });
});
