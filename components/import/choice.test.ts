import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planImport } from '@/lib/formats/import/plan-import';
import { target } from '@/lib/formats/import/testing';
import { adventureToReview } from './adventure-to-review';
import { twinsOf, withTwins } from './built-in-twins';
import { tickedAtFirst } from './choice';
import { leftBehind, leftBehindWords, needsOf } from './left-behind';

const BLOCK = `Mud Eel
Medium beast, unaligned
Armor Class 13
Hit Points 22 (4d8 + 4)
Speed 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 12 (+1) 3 (-4) 12 (+1) 6 (-2)
Challenge 1 (200 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) piercing damage.
`;
const TABLE = '## Mire\n\n| d2 | What |\n|---|---|\n| 1 | 1d4 mud eels |\n| 2 | Fog |';
const NIGHT = '# Low Water\n\n## Strong Start\n\nA [[Mud Eel]] slides out of the weir.';
const TEMPLATE = '# Blank\n\n## Strong Start\n\n## Scenes\n\n## Treasure';

async function piecesOf(texts, campaign = target()) {
  const dropped = texts.map((text, place) => ({ file: `${place}.md`, text }));
  return (await planImport(dropped, campaign)).pieces;
}

function leftBy(pieces, ...names) {
  const ticked = pieces.filter(({ name }) => names.includes(name)).map(({ key }) => key);
  return leftBehind(needsOf(pieces), new Set(ticked), new Map());
}

test.each([
  ['whole', BLOCK, 1],
  ['cut in an attack', BLOCK.split(' Hit: 9')[0], 0],
  ['cut after a heading', BLOCK.split('Bite')[0], 0],
])('a creature starts ticked only if its text is whole: %s', async (_, text, ticks) => {
  const pieces = await piecesOf([text]);
  expect(pieces).toMatchObject([{ name: 'Mud Eel', standing: 'new' }]);
  expect(tickedAtFirst(pieces).size).toBe(ticks);
});

describe('a creature that is unticked', () => {
  test('is missed by the ticked table and adventure that name it', async () => {
    const pieces = await piecesOf([BLOCK, TABLE, NIGHT]);
    expect(leftBehindWords(leftBy(pieces, 'Mire', 'Low Water'))).toBe(
      'Mire and Low Water name Mud Eel, which is not ticked and will be missing there.',
    );
    expect(leftBy(pieces, 'Mire', 'Low Water', 'Mud Eel').missing).toEqual([]);
    expect(leftBy(pieces).missing).toEqual([]);
  });

  test('gives way to the built-in one of its name, except in a page', async () => {
    const pieces = await piecesOf([BLOCK, TABLE, NIGHT]);
    const [eel, table, night] = pieces;
    const twins = twinsOf(pieces, [{ id: 'mud-eel', name: 'mud eel' }]);
    const rolled = (chosen) => withTwins(chosen, twins)[0].records[0].rows[0].creatures;
    expect(rolled([table])).toMatchObject([{ creatureId: 'mud-eel', count: '1d4' }]);
    expect(rolled([table, eel])).toMatchObject([{ creatureId: eel.records[0].id }]);
    const ticked = new Set([table.key, night.key]);
    expect(leftBehind(needsOf(pieces), ticked, twins).naming).toEqual([night]);
  });

  test('is not missed if the campaign has one of that name', async () => {
    const [own] = (await piecesOf([BLOCK.replace('Class 13', 'Class 15')]))[0].records;
    const campaign = target(undefined, { prep: new Map([[own.id, own]]) });
    expect(leftBy(await piecesOf([BLOCK, TABLE], campaign), 'Mire').missing).toEqual([]);
  });
});

test('the adventure to review is the one with something to play', async () => {
  const adventure = readFileSync('e2e/fixtures/adventure.md', 'utf8');
  const pieces = await piecesOf([TEMPLATE, adventure]);
  expect(pieces).toHaveLength(2);
  expect(adventureToReview(pieces)).toBe(pieces[1]);
  expect(adventureToReview([pieces[0]])).toBeUndefined();
});
