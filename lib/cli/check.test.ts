import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { check } from './check';
import { printedBy } from './testing/printed-by';

const scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-check-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(name, contents) {
  const file = path.join(scratch, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, contents);
  return file;
}

function found(target) {
  const { findings } = JSON.parse(printedBy(() => check(target, { json: true })));
  return findings.map(({ file, line, rule }) => `${path.basename(file)}:${line} ${rule}`);
}

const NOTES = `---
tags: [prep]
---
# The quay

See [[Orla]].

> [!read-aloud] The boat
> “It was late. We were lost. We hid,” she says… Roll for initiative.
>
> > [!cue] [[Rotten plank]]
`;

test.each([
  ['UTF-8', NOTES],
  ['a byte order mark and CRLF', `\uFEFF${NOTES.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${NOTES}`, 'utf16le')],
  [
    'Windows-1252',
    Buffer.from(NOTES.replace('“', '\x93').replace('”', '\x94').replace('…', '\x85'), 'latin1'),
  ],
  ['fixed spaces', NOTES.replace('Roll for', 'Roll\u00A0for')],
])('plain Markdown in %s has true lines, and its links are taken on trust', (_, contents) => {
  expect(found(write('notes.md', contents))).toEqual(['notes.md:8 box-mechanics']);
});

test.each(['#', '##', '###'])('a one-sheet is known by its headings at %s', (marks) => {
  const sheet = [
    'Where we are\nThe quay.',
    'OPENING\n> [!read-aloud]\n> Rain.\n> > [!cue] DC 19',
    'Scenes (any order)\n- The boat',
    'NPCs',
    'Monsters\nSix bandits',
    'Numbers\n- Plank: DC 12, or fall',
    'Rewards:\n- 18 gp\n- some valuables',
  ]
    .map((slot) => `${marks} ${slot}\n`)
    .join('\n');
  expect(found(write('sheet.md', sheet))).toEqual([
    'sheet.md:7 cue-unknown',
    'sheet.md:12 sheet-slot',
    'sheet.md:22 reward-vague',
  ]);
});

test('notes that merely share some headings are no one-sheet', () => {
  const file = write('lazy.md', '## Start\n\n## Scenes\n\n## NPCs\n\n## Monsters\n\n## Rewards\n');
  expect(printedBy(() => expect(check(file, {})).toBe(0))).toBe('Ready: no findings.');
});

const FIGHT = `---
kind: fight
id: loft
name: The loft
mapImageId: "[[Map]]"
roster:
  - { id: a, creatureId: goblin }
  - id: b
    creatureId: no-such-beast
    count: 1 + PCs
---
See [[Nobody]].
`;

test('a record alone is judged by its fields', () => {
  const file = write('fight.md', FIGHT);
  expect(printedBy(() => check(file, {}))).toMatch(
    /fight\.md:10 {2}roster-bounds {2}The loft: “1 \+ PCs”.*\n\n1 finding\.$/,
  );
});

test('in its folder its links are followed, and dismissals hold', () => {
  const page = (id, role) => `---\nkind: page\nid: ${id}\nrole: ${role}\nsessionId: night\n---\n`;
  const dismissed = ['Opening', 'Scenes', 'NPCs', 'Monsters', 'Rewards'].map(
    (slot) => `sheet-slot:sheet:${slot}`,
  );
  write('camp/tablewright.yaml', 'format: 1\nname: Quay\nruleSet: fifth\n');
  write('camp/.obsidian/stray.md', 'No front matter.');
  write('camp/Fights/fight.md', FIGHT.replace('"[[Map]]"', 'null').replaceAll('\n', '\r\n'));
  write('camp/sheet.md', `${page('sheet', 'one-sheet')}\n## Where we are\n`);
  write('camp/read.md', page('read', 'prep-read'));
  write(
    'camp/night.md',
    `---\nkind: session\nid: night\nname: One\nnumber: 1\noneSheetId: sheet\nprepReadId: read\narc: [{ question: Premise, answer: So }]\ndismissed: ${JSON.stringify(dismissed)}\n---\n`,
  );
  expect(found(path.join(scratch, 'camp'))).toEqual([
    'fight.md:9 link-broken',
    'fight.md:10 roster-bounds',
    'fight.md:12 link-broken',
    'night.md:8 arc-open',
    'sheet.md:8 sheet-slot',
  ]);
});

test.each([
  ['camp.pdf', 'PK', 'It is not Markdown'],
  ['camp.zip', 'PK', 'It is not a zip'],
  ['picture.md', Buffer.from([0x47, 0, 0]), 'NUL character'],
  ['long.md', 'a'.repeat(1_000_001), '1 MB of text at most'],
  ['deep.md', `${'> '.repeat(70)}a`, 'nested at most 64 deep'],
  ['typo.md', '---\nkind: npc\nid: a\nname: A\nwnats: b\n---\n', '"wnats" is not a known field'],
])('%s is refused by name', (name, contents, words) => {
  const file = write(name, contents);
  expect(() => check(file, {})).toThrow(`${file}: `);
  expect(() => check(file, {})).toThrow(words);
});

test('a folder that is no campaign is refused', () => {
  expect(() => check(scratch, {})).toThrow('It has no tablewright.yaml');
});

test('a wall of text in a room’s file is found on its line', () => {
  const head =
    '---\nkind: room\nid: hall\nname: Hall\nsiteId: keep\nsectionId: halls\nkey: 1\n---\n';
  const wall = 'The monks built this hall and then they left it. '.repeat(9);
  expect(found(write('Hall.md', `${head}\n## Features\n\n${wall}\n`))).toEqual([
    'Hall.md:12 key-wall',
  ]);
});

test('an exported zip is checked as its folder is, and a damaged one is named', () => {
  const zip = zipSync({
    'Vault/tablewright.yaml': strToU8('format: 1\nname: Quay\nruleSet: fifth\n'),
    'Vault/Lore.md': strToU8('---\nkind: canon\nid: lore\nname: Lore\n---\nSee [[Orla]].\n'),
  });
  for (const [name, bytes] of Object.entries(unzipSync(zip))) write(name, bytes);
  const findings = found(write('quay.zip', zip));
  expect(findings).toEqual([expect.stringMatching(/^Lore\.md:6 /)]);
  expect(findings).toEqual(found(path.join(scratch, 'Vault')));
  expect(() => found(write('cut.zip', zip.subarray(0, 99)))).toThrow(
    'cut.zip: The zip is cut short',
  );
});
