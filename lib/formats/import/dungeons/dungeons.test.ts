import { describe, expect, test } from 'vitest';
import { overlapsAmong } from '@/lib/places/draw/overlaps';
import { stepsTo } from '@/lib/places/paths';
import { findSite } from '@/lib/places/site';
import { readSource } from '../read-source';
import { destination, expectSurvivesDamage } from '../testing';
import { roomsOf } from './floor-plan';
import { siteRecords } from './site-records';
import { squareAt } from './squares';

const read = (plan: object) => readSource({ file: '', text: JSON.stringify(plan) });

function imported(plan: object) {
  const { records, warnings } = siteRecords(read(plan).sites[0], destination());
  const prep = new Map(records.map((record) => [record.id, record]));
  return { site: findSite(prep, records[0].id), prep, warnings };
}

function exitsOf(rooms) {
  return rooms.flatMap(({ key, exits }) =>
    exits.map(({ to, type, isSecret, isLocked }) => {
      const ends = [key, to ?? 'out'].sort().join('-');
      return [ends, isSecret && 'secret', isLocked && 'locked', type].filter(Boolean).join(' ');
    }),
  );
}

const one = (x: number, y: number) => ({ x, y, w: 1, h: 1 });

/**
 *  E 111 D.. 222      E is the entrance, D a door, S a secret one, and L a portcullis.
 *     S
 *     .L333
 */
const TOWER = {
  title: 'The Damp Tower',
  story: 'It *leans*.',
  rects: [
    { x: 1, y: -1, w: 3, h: 3 },
    { x: 5, y: 0, w: 2, h: 1 },
    { x: 8, y: -2, w: 5, h: 5, rotunda: true },
    { x: 4, y: 3, w: 3, h: 3 },
    ...[one(0, 0), one(4, 0), one(7, 0), one(2, 2), one(2, 3), one(3, 3)],
  ],
  doors: [
    { x: 0, y: 0, type: 3 },
    { x: 4, y: 0, type: 1 },
    { x: 7, y: 0, type: 0 },
    { x: 2, y: 2, type: 6 },
    { x: 3, y: 3, type: 4 },
  ],
  notes: [{ text: 'A [[dry]] well.', ref: '1', pos: { x: 10.5, y: 0.5 } }],
  columns: [{ x: 5, y: 4 }],
  water: [],
};

describe('a Watabou dungeon', () => {
  test('keeps its notes’ numbers, and turns bare corridors into exits', () => {
    const { rooms } = read(TOWER).sites[0];
    expect(rooms.map(({ key, name }) => `${key}. ${name}`)).toEqual([
      '2. Chamber',
      '1. Rotunda',
      '3. Pillared chamber',
      'A. Corridor',
    ]);
    expect(exitsOf(rooms).sort()).toEqual([
      '1-2 door',
      '2-A secret door',
      '2-out stairs',
      '3-A locked door',
    ]);
    const paths = rooms.flatMap(({ exits }) => exits).map(({ path }) => path.toSorted().join(' '));
    expect(paths).toContain('4,0.5 8,0.5');
  });

  test('becomes a connected site, on the map, whose text stays text', () => {
    const { site } = imported(TOWER);
    expect(stepsTo(site, site.rooms[0].id, 'walker').size).toBe(4);
    expect(site.rooms[1].outline).toEqual([
      [3, 3],
      [6, 3],
      [6, 6],
      [3, 6],
    ]);
    expect(site.record.markdown).toBe('It \\*leans\\*.');
    expect(site.rooms[0].markdown).toMatch(/^## Features\n\n- A \\\[/);
  });

  test('that is damaged or too large names the cause', () => {
    expect(read({ ...TOWER, rects: [{ x: 0 }] }).refusal.message).toContain('“rects.0.y”');
    const vast = Array.from({ length: 2 }, () => ({ x: 0, y: 0, w: 1000, h: 1000 }));
    expect(read({ ...TOWER, rects: vast }).refusal.message).toContain('1,000,000 squares');
  });

  test('is read or refused, however it is damaged', () =>
    expectSurvivesDamage(JSON.stringify(TOWER)));
});

const CELLS = { ' ': 0, '.': 4, D: 0x20004, '>': 0x400004, 1: 2 + 64, 2: 2 + 128 };
const cellsOf = (rows: string[]) => rows.map((row) => [...row].map((mark) => CELLS[mark]));

const CRYPT = {
  settings: { name: 'The Crypt', level: 2, n_rows: 5 },
  cells: cellsOf([
    '           ',
    ' 111D.D222 ',
    ' 111 . 222 ',
    '     .     ',
    '   >.......',
    '           ',
    '           ',
  ]),
  details: { history: 'Dug by\n   moles.', floor: 'Mud', special: null },
  egress: [{ row: 3, col: 7, dir: 'east' }],
  corridor_features: { a: { detail: 'A draught', marks: [{ row: 3, col: 5 }] } },
  wandering_monsters: {
    1: '2 x Wolf (cr 1/4, mm 341); easy, 100 xp, lost',
    2: 'Gloomwing, asleep',
  },
  rooms: [
    null,
    {
      id: 1,
      doors: { east: [{ row: 0, col: 3, type: 'locked', desc: 'Locked Iron Door' }] },
      contents: {
        summary: 'Bugbear and 3 x Goblin',
        detail: {
          monster: [
            'Bugbear (cr 1, mm 33) and 3 x Goblin (cr 1/4, mm 166); hard, 350 xp',
            '--',
            'Treasure: 9 sp; 11 sp; 1,200 gp',
          ],
        },
      },
    },
    {
      id: 2,
      doors: {
        west: [{ row: 0, col: 5, type: 'secret', desc: 'Stone', secret: 'Behind a hearth' }],
      },
      contents: {
        summary: 'Empty',
        detail: {
          room_features: 'Soot',
          trap: ['Net Trap: DC 15 to find;\n    DC 11 save'],
          hidden_treasure: [
            'Iron Chest',
            '--',
            '2 x moss agate (10 gp), Scroll (Light) (common, dmg 200)',
          ],
        },
      },
    },
  ],
};

describe('a donjon dungeon', () => {
  test('has its rooms, a branching corridor, its stairs and its entrance', () => {
    const [{ rooms, story, depth }] = read(CRYPT).sites;
    expect(exitsOf(rooms).sort()).toEqual([
      '1-A locked door',
      '2-A secret door',
      'A-out opening',
      'A-out stairs',
    ]);
    expect(rooms[2]).toMatchObject({ key: 'A', features: ['A draught'] });
    expect([story, depth]).toEqual([['Dug by moles.', 'Floor: Mud'], 2]);
  });

  test('is stocked with groups, hoards, traps and a wandering table', () => {
    const { site, prep, warnings } = imported(CRYPT);
    expect(site.groups[0].members).toMatchObject([
      { creatureId: 'bugbear', count: '1' },
      { creatureId: 'goblin', count: '3' },
    ]);
    expect(site.hoards.map(({ lines }) => lines)).toEqual([
      [
        { type: 'gems', name: 'moss agate', count: 2, worth: 20 },
        { type: 'gear', name: 'Scroll (Light) (common, dmg 200)', count: 1, worth: 0 },
      ],
      [
        { type: 'coins', name: 'silver pieces', count: 20, worth: 2 },
        { type: 'coins', name: 'gold pieces', count: 1200, worth: 1200 },
      ],
    ]);
    expect(site.traps).toMatchObject([{ name: 'Net Trap', note: 'DC 15 to find; DC 11 save' }]);
    expect(prep.get(site.sections[0].wanderingId)).toMatchObject({
      dice: 'd2',
      rows: [{ creatures: [{ creatureId: 'wolf', count: '2' }] }, { creatures: [] }],
    });
    expect(warnings).toEqual([
      { message: 'Not in the bestiary, and so kept only as words: Gloomwing.' },
    ]);
  });

  test('is read or refused, however it is damaged', () =>
    expectSurvivesDamage(JSON.stringify(CRYPT)));
});

test('a maze of loops is cut into corridors that neither overlap nor enclose rock', () => {
  const floor = Array.from({ length: 15 * 15 }, (_, place) => [place % 15, Math.floor(place / 15)])
    .filter(([x, y]) => x % 2 === 0 || y % 2 === 0)
    .map(([x, y]) => squareAt(x, y));
  const rooms = roomsOf({ chambers: [], floor, doors: new Map(), marks: new Map() });
  const { records } = siteRecords({ name: 'Maze', story: [], rooms }, destination());
  const site = findSite(new Map(records.map((record) => [record.id, record])), records[0].id);
  const areaOf = ({ outline }) =>
    outline.reduce(
      (sum, [x, y], at) => sum + outline.at(at - 1)[0] * y - x * outline.at(at - 1)[1],
      0,
    ) / 2;

  expect(overlapsAmong(site.rooms)).toEqual([]);
  expect(stepsTo(site, site.rooms[0].id, 'walker').size).toBe(rooms.length);
  expect(Math.max(...rooms.map(areaOf))).toBe(40);
});
