import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { planImport } from './plan-import';
import { MAX_FILE_BYTES } from './read-dropped';
import { target } from './testing';

function block(name: string, hp = 22) {
  return `${name}
Medium beast, unaligned
Armor Class 13
Hit Points ${hp} (4d8 + 4)
Speed 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 12 (+1) 3 (-4) 12 (+1) 6 (-2)
Senses passive Perception 11
Languages -
Challenge 1 (200 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) piercing damage.
`;
}

const EEL = { file: 'eel.txt', text: block('Mud Eel') };
const TABLE = {
  file: 'a.md',
  text: '## Mire\n\n| d2 | What |\n|---|---|\n| 1 | 1d4 mud eels |\n| 2 | Fog |',
};
const PARTY = { file: 'party.csv', text: 'Name,Class,Level,AC,HP\nPim,Fighter,3,16,28\n' };

function having({ pieces }) {
  const records = pieces.flatMap((piece) => piece.records);
  const prep = new Map(JSON.parse(JSON.stringify(records)).map((record) => [record.id, record]));
  return target(undefined, { prep, heroNames: pieces.flatMap(({ hero }) => hero?.name ?? []) });
}

test('a table finds a creature that came in with it', async () => {
  const { pieces } = await planImport([TABLE, EEL], target());
  expect(pieces.map(({ kind, name, gist }) => [kind, name, gist])).toEqual([
    ['creature', 'Mud Eel', 'CR 1 · AC 13 · 22 HP'],
    ['table', 'Mire', 'd2 · 2 rows'],
  ]);
  expect(pieces[1].records[0].rows[0].creatures).toMatchObject([
    { creatureId: pieces[0].records[0].id, count: '1d4' },
  ]);
});

test('importing again finds everything there, and tells a changed creature apart', async () => {
  const campaign = having(await planImport([EEL, TABLE, PARTY], target()));
  const again = await planImport([EEL, TABLE, PARTY], campaign);
  expect(again.pieces.map(({ standing }) => standing)).toEqual(['same', 'same', 'same']);

  const [changed] = (await planImport([{ ...EEL, text: block('MUD EEL', 30) }], campaign)).pieces;
  expect(changed.standing).toBe('different');
  expect(changed.records[0].id).toBe(again.pieces[0].records[0].id);
});

test('of two with one name, a copy is taken once and another is numbered', async () => {
  const others = [
    { file: 'f.txt', text: block('Mud Eel') },
    { file: 'g.txt', text: block('Mud Eel', 30) },
  ];
  const { pieces, files } = await planImport([EEL, ...others], target());
  expect(pieces.map(({ name }) => name)).toEqual(['Mud Eel', 'Mud Eel (2)']);
  expect(files[1].warnings).toEqual([
    { about: 'Mud Eel', message: 'It comes twice, and is taken once.' },
  ]);
});

test('a zip is unpacked, less what the system and Obsidian keep in it', async () => {
  const bytes = zipSync({
    'vault/eel.txt': strToU8(EEL.text),
    'vault/.obsidian/app.json': strToU8('{}'),
    '__MACOSX/vault/._eel.txt': new Uint8Array([0, 5]),
  });
  const { pieces, files } = await planImport([{ file: 'vault.zip', bytes }], target());
  expect(files.map(({ file }) => file)).toEqual(['vault/eel.txt']);
  expect(pieces).toHaveLength(1);
});

test.each([
  ['', 'It is empty.'],
  ['{"monster": [{"name": "Eel", "hp": {', 'It is cut short'],
  ['{"a": 1,,\n"b": 2}', 'It is not valid JSON'],
  ['{"a":'.repeat(70) + '1' + '}'.repeat(70), 'nested more than 64 deep'],
  ['{"name": "tablewright", "version": "1"}', 'holds no creature, hero, table or dungeon'],
  ['x'.repeat(MAX_FILE_BYTES + 1), 'It is over 50 MB'],
])('bad file %# names its cause, and spoils no other', async (text, cause) => {
  const { pieces, files } = await planImport([{ file: 'bad', text }, EEL], target());
  expect(files[0].refusal.message).toContain(cause);
  expect(pieces).toHaveLength(1);
});

describe.each(RULE_SETS)('under $name', (rules) => {
  const line = { file: 'rat.txt', text: 'Bog Rat: HD 1-1; AC 6 [13]; Atk 1 bite (1d4); Move 9' };

  test('either kind of creature comes in with its AC, and says if it was converted', async () => {
    const { pieces } = await planImport([EEL, line], target(rules));
    const taken = pieces.map(({ records }) => rules.describeCreature(records[0].block));
    expect(taken).toMatchObject([
      { name: 'Mud Eel', ac: 13 },
      { name: 'Bog Rat', ac: 13 },
    ]);
    const { ownLayout } = await rules.loadImporter();
    const converted = pieces.map(({ warnings }) =>
      warnings.some(({ message }) => /converted roughly|as they stand/.test(message)),
    );
    expect(converted).toEqual([ownLayout !== 'statBlock', ownLayout !== 'statLine']);
  });

  test('a hero comes in with their level, and one that cannot be is named', async () => {
    const text = `${PARTY.text}Odo,Thief,99,12,9\n`;
    const { pieces, files } = await planImport([{ ...PARTY, text }], target(rules));
    expect(pieces.map(({ hero }) => rules.describeHero(hero.sheet))).toMatchObject([
      { level: 3, ac: 16, calling: 'Fighter' },
    ]);
    expect(files[0].warnings.at(-1)).toMatchObject({ about: 'Odo' });
  });
});
