import { expect, test } from 'vitest';
import { expectSurvivesDamage } from '../../testing';
import { namesOf, read, wrapped } from '../testing';

const LINE = 'Reed Imp: HD 1-1; AC 6 [13]; Atk 1 spear (1d6); Move 9; Save 18; CL/XP B/10';
const IMP = {
  layout: 'statLine',
  name: 'Reed Imp',
  hitDice: '1-1',
  ac: 13,
  attacks: [{ name: 'Spear', count: 1, damage: '1d6' }],
  move: 9,
  save: 18,
  xp: 10,
};

test.each([
  LINE,
  LINE.toUpperCase(),
  LINE.toLowerCase(),
  LINE.replace('-', '−'),
  LINE.replace(/;/g, ','),
  LINE.replace(/;/g, ''),
  LINE.replace(/[;:] /g, '\n'),
  LINE.replace('Reed Imp:', '- **Reed Imps (6):**'),
  ...[24, 31, 40, 52].map((width) => wrapped(LINE, width)),
  'Reed Imp\nHit Dice\n1-1\nArmor Class\n6 [13]\nAttacks\nSpear (1d6)\nMove\n9\nSaving Throw\n18\nHDE/XP\n<1/10',
  '| Name | HD | AC | Atk | Move | Save | XP |\n|-|-|-|-|-|-|-|\n| Reed Imp | 1-1 | 6 [13] | spear (1d6) | 9 | 18 | 10 |',
])('%s', (text) => {
  const { creatures, warnings, left } = read(text);
  expect({ creatures, warnings, left }).toEqual({ creatures: [IMP], warnings: [], left: [] });
});

test.each([
  ['AC 13 [6]', 13, undefined],
  ['AC -1[20]', 20, undefined],
  ['AC 14', 14, undefined],
  ['AAC 9', 9, undefined],
  ['AC 4; THAC0 17', 15, undefined],
  ['AC 4', 15, /taken as descending/],
  ['AC 10', 10, /could be ascending or descending/],
  ['AC 15 (11)', 15, /the first was taken/],
  ['AC 6 [16]', 16, /disagree/],
  ['AC as chain and shield', 15, /taken as 15/],
])('%s is %i', (written, ac, doubt) => {
  const { creature, messages } = read(`Imp: HD 1; ${written}; Atk bite (1d4)`);
  expect(creature.ac).toBe(ac);
  expect(messages).toEqual(doubt ? [expect.stringMatching(doubt)] : []);
});

test.each([
  ['½', '1/2'],
  ['1d4 hp', '1/2'],
  ['3 + 1**', '3+1'],
  ['2d8+2', '2+2'],
  ['6-8', '6'],
  ['1-Jan', undefined],
])('HD %s', (written, hitDice) => {
  expect(read(`Imp: HD ${written}; AC 12`).creature.hitDice).toBe(hitDice);
});

const HAG = `Fen Hag
She waits in the reeds.
AC 7 [12], HD 3+1* (14hp), Att 2 × claw (1d4), 1 × bite
(1d6 + poison), THAC0 16 [+3], MV 120’ (40’), SV D12 W13
P14 B15 S16 (3), ML 8, XP 1,100, NA 1d4 (2d4)
▶ Lure: Her lamp draws
travellers.
Mud Rat
It digs.
Armor Class: 13
Hit Dice: 2
No. of Attacks: 2 paws/1 bite
Damage: 1-3/1-3/2-8 + fever
Movement: 40'
`;

test('entries of a book, one after another', () => {
  const { creatures, messages, left } = read(HAG);
  expect(creatures).toMatchObject([
    {
      name: 'Fen Hag',
      hp: 14,
      toHit: 3,
      move: 12,
      morale: 8,
      xp: 1100,
      appearing: '1d4',
      attacks: [
        { name: 'Claw', count: 2, damage: '1d4' },
        { name: 'Bite', count: 1, damage: '1d6', onHit: 'poison' },
      ],
      specials: [
        { name: 'Attacks in one round' },
        { name: 'Lure', text: 'Her lamp draws travellers.' },
      ],
      description: expect.stringMatching(/^She waits in the reeds\.[^]*D12 W13 P14 B15 S16/),
    },
    {
      name: 'Mud Rat',
      move: 12,
      attacks: [
        { name: 'Paws', count: 2, damage: '1d3' },
        { name: 'Bite', count: 1, damage: '2d4', onHit: 'fever' },
      ],
    },
  ]);
  expect(messages).toEqual([
    expect.stringMatching(/saves/),
    expect.stringMatching(/40 feet a round/),
  ]);
  expect(left).toEqual([]);
});

test('a stat line in a sentence is read once, and the sentence stays', () => {
  const room =
    'The door sticks. Inside are three cave rats (AC 12, HD 1, #AT 1, D 1-3) and 2 orcs (HD 1; AC 13). They nap.';
  const { creatures, left } = read(`${room}\n\n${room}`);
  expect(namesOf(creatures)).toEqual(['Cave Rat', 'Orc']);
  expect(left).toEqual([room, room]);
});

test('a table with a column for each kind', () => {
  const rows = [
    '| | Worker | Queen |',
    '|-|-|-|',
    '| Armor Class: | 13 | 16 |',
    '| Hit Dice: | 1 | 4 |',
    '| Morale: | 7 | |',
  ];
  expect(read(`### Fen Ant\n${rows.join('\n')}`).creatures).toMatchObject([
    { name: 'Fen Ant, Worker', ac: 13, hitDice: '1', morale: 7 },
    { name: 'Fen Ant, Queen', ac: 16, hitDice: '4', morale: 7 },
  ]);
});

test('one with no name takes its file’s', () => {
  const { creature, messages } = read('HD 1-1; AC 6 [13]; Atk 1 spear (1d6)', 'foes/reed-imp.txt');
  expect(creature.name).toBe('Reed Imp');
  expect(messages).toEqual([expect.stringMatching(/No name/)]);
});

test.each(['; AC', '(1d', '(1d6);'])('cut after %s', (end) => {
  expect(read(LINE.slice(0, LINE.indexOf(end) + end.length)).messages).toEqual([
    expect.stringMatching(/cut short/),
  ]);
});

test('damage', async () => {
  await expectSurvivesDamage(`${LINE}\n\n${HAG}`);
});

test.each([
  ['HD 6; AC 5[14]; Atk +1 lance (2d4+2)', { attacks: [{ name: '+1 lance', damage: '2d4+2' }] }],
  [
    'AC 5 [14], HD 5 to 9 (8hp per HD), Att 5 to 9 × bite (1d10), THAC0 By HD (15 [+4]), ML 9',
    { hp: 40, toHit: 4, morale: 9, attacks: [{ name: 'Bite', count: 5, damage: '1d10' }] },
  ],
  [
    'AC 5, HD 5, #At 2 claws/1 bite + 1 hug, Dam 1d4/1d4/1d6 + 2d8',
    {
      attacks: [{ damage: '1d4' }, { name: 'Bite', damage: '1d6' }, { name: 'Hug', damage: '2d8' }],
    },
  ],
  ['AC 4; HD 6; #AT 2; D 5-8/4-10', { attacks: [{ damage: '1d4+4' }, { damage: '2d4+2' }] }],
  ["AC 7, HD 1, #AT 1, D 1-6, MV (20'), ML 8", { move: 6, attacks: [{ damage: '1d6' }] }],
])('%s', (figures, expected) => {
  const [creature] = read(`Mire Beast: ${figures}`).creatures;
  expect(creature).toMatchObject(expected);
  expect(creature.toHit).toBe(expected.toHit);
});
