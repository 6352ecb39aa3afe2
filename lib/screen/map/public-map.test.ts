import { describe, expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { rectangle } from '@/lib/places/testing/keep';
import { PICTURE, watchTheKeep } from '../testing/watch-the-keep';
import { MOST_ROOMS_SENT } from './public-map';
import { wayIdOf } from '@/lib/places/way-id';

const outlinesOf = ({ map }) => map.drawing.rooms.map(({ outline }) => outline);

describe('the map', () => {
  test('has the revealed rooms, counted from the first, with the party and the alias', () => {
    const { enter, edit, scene } = watchTheKeep();
    edit('keep', { alias: 'The old tower' });
    enter('gate');
    enter('hall');
    expect(outlinesOf(scene())).toEqual([rectangle(0, 0, 4, 3), rectangle(7, -2, 8, 7)]);
    expect(scene().map).toMatchObject({ title: 'The old tower', party: [11, 1.5], cutOuts: null });
    expect(JSON.stringify(scene())).not.toMatch(/keep|gate|hall|ground/i);
  });

  test('keeps a reveal in sight, and then the party again', () => {
    const { enter, reveal, scene } = watchTheKeep();
    enter('gate');
    reveal('chapel');
    expect(scene().map).toMatchObject({ party: [2, 1.5], focus: { left: 16, top: 7 } });
    enter('hall');
    expect(scene().map.focus).toMatchObject({ left: 7, top: -2 });
  });

  test('gains a secret door when it is found', () => {
    const { table, enter, scene } = watchTheKeep();
    enter('chapel');
    const { length } = scene().map.drawing.doorways;
    table.do({ type: 'exit.find', roomId: 'chapel', wayId: wayIdOf('chapel', 'vault', 'exit1') });
    expect(scene().map.drawing.doorways).toHaveLength(length + 1);
  });

  test.each([
    ['a dark level', []],
    ['a level that they have seen', ['crypt']],
  ])('goes back upstairs when a move to %s is undone', (_name, seen) => {
    const { table, enter, scene } = watchTheKeep();
    for (const id of [...seen, 'kitchen']) enter(id);
    const [state, upstairs] = [table.state, scene()];
    enter('crypt');
    expect(outlinesOf(scene())).toEqual([rectangle(0, 0, 9, 5)]);
    expect(scene().map.sheet).not.toBe(upstairs.map.sheet);
    table.state = state;
    expect(scene()).toEqual(upstairs);
  });

  test('gives way to the party when nothing is revealed, or the site is gone', () => {
    const { table, enter, scene } = watchTheKeep();
    const { state } = table;
    enter('gate');
    const inside = table.state;
    table.state = state;
    expect(scene().kind).toBe('party');
    table.state = inside;
    table.unprepare('keep');
    expect(scene().kind).toBe('party');
  });

  test('of a large level has the rooms nearest the focus, and always the party', () => {
    const { table, enter, reveal, scene } = watchTheKeep();
    const ids = Array.from({ length: 150 }, (_, place) => `cell${place}`);
    for (const [place, id] of ids.entries()) {
      const outline = rectangle(40 + place * 3, 4, 2, 2);
      table.prepare({ ...table.prep.get('vault'), id, key: place, outline });
    }
    enter('gate');
    reveal(...ids.toReversed());
    const lefts = outlinesOf(scene()).map(([[left]]) => left);
    expect(lefts).toHaveLength(MOST_ROOMS_SENT);
    expect(lefts.sort((one, other) => one - other).slice(0, 2)).toEqual([0, 38 + 51 * 3]);
  });
});

describe('a fight in a site', () => {
  function fightInBarracks(before = () => {}) {
    const keep = watchTheKeep();
    keep.enter('barracks');
    before(keep);
    keep.table.dice = seededDice(1);
    const entrants = keep.table.ids('Pim', 'Isolde').map((id) => ({ id, initiative: 30 }));
    keep.table.do({ type: 'room.fight', roomId: 'barracks', entrants });
    return keep;
  }

  test('runs beneath the map, through reveals, and leaves the map when it ends', () => {
    const { table, reveal, scene } = fightInBarracks();
    expect(scene()).toMatchObject({ kind: 'map', fight: { round: 1 } });
    reveal('hall');
    expect(scene()).toMatchObject({ kind: 'map', fight: { round: 1 } });
    table.do({ type: 'fight.end' });
    expect(scene()).toMatchObject({ kind: 'map', fight: null });
  });

  test('takes the screen if the map was not on it, and gives way to the map at the end', () => {
    const { table, scene } = fightInBarracks(({ table, show }) => {
      table.do({ type: 'site.leave', siteId: 'keep' });
      show({ kind: 'party' });
    });
    expect(scene().kind).toBe('fight');
    table.do({ type: 'fight.end' });
    expect(scene().kind).toBe('map');
  });

  test('stays on the screen when the last room is hidden', () => {
    const { table, scene } = fightInBarracks();
    table.do({ type: 'room.reveal', roomIds: ['barracks'], isRevealed: false });
    expect(scene().kind).toBe('fight');
  });
});

describe('a picture', () => {
  const cutsOf = ({ map }) => map.cutOuts.map(({ id }) => JSON.parse(id));

  test('gains one cut for a reveal, and keeps the rest', () => {
    const { usePicture, enter, scene } = watchTheKeep();
    usePicture();
    enter('hall');
    const { cutOuts } = scene().map;
    enter('barracks');
    expect(scene().map.cutOuts).toHaveLength(2);
    expect(scene().map.cutOuts).toContainEqual(cutOuts[0]);
  });

  test('has a hole for a hidden room within, but not for one all around', () => {
    const { usePicture, edit, enter, reveal, scene } = watchTheKeep();
    usePicture();
    edit('vault', { outline: rectangle(10, 3, 2, 2) });
    edit('kitchen', { outline: rectangle(0, 0, 40, 40) });
    enter('hall');
    expect(cutsOf(scene())[0].holes).toEqual([rectangle(10, 3, 2, 2)]);
    reveal('vault');
    expect(cutsOf(scene()).map(({ holes }) => holes)).toEqual([[], []]);
  });

  test('has a corridor once both ends are revealed, and a secret one once it is found', () => {
    const { table, usePicture, edit, enter, reveal, scene } = watchTheKeep();
    usePicture();
    const path = [
      [23, 16.5],
      [26, 16.5],
    ];
    edit('chapel', { exits: [{ id: 'exit1', toId: 'vault', isSecret: true, path }] });
    const find = (isFound) =>
      table.do({
        type: 'exit.find',
        roomId: 'chapel',
        wayId: wayIdOf('chapel', 'vault', 'exit1'),
        isFound,
      });
    enter('chapel');
    find(true);
    expect(cutsOf(scene())).toHaveLength(1);
    reveal('vault');
    expect(cutsOf(scene())).toHaveLength(3);
    find(false);
    expect(cutsOf(scene())).toHaveLength(2);
  });

  test("is the players' own if there is one, and never the GM's in its stead", () => {
    const { table, usePicture, edit, enter, scene } = watchTheKeep();
    usePicture();
    table.prepare({ ...PICTURE, id: 'clean' });
    edit('ground', { playersImageId: 'clean' });
    enter('gate');
    expect(cutsOf(scene())[0].imageId).toBe('clean');
    table.unprepare('clean');
    expect(scene().map.cutOuts).toBeNull();
  });

  test('is not shown whole, as an image or as a portrait', () => {
    const { table, usePicture, show } = watchTheKeep();
    usePicture();
    table.prepare({ kind: 'npc', id: 'orla', name: 'Orla', portraitId: PICTURE.id });
    expect(show({ kind: 'image', imageId: PICTURE.id }).kind).toBe('party');
    expect(show({ kind: 'npc', npcId: 'orla' }).imageId).toBeNull();
  });
});
