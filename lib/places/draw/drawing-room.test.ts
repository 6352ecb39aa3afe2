import { describe, expect, it } from 'vitest';
import { findSite } from '../site';
import { keepPrep, rectangle } from '../testing/keep';
import { drawingRoom, nextUnplaced } from './drawing-room';

const outline = rectangle(30, 2, 3, 3);
const siteId = 'keep';

function room(key, sectionId = 'halls') {
  return { kind: 'room', id: `room${key}`, siteId, sectionId, key, name: 'Cell' };
}

function draw(records = [], { levelId = 'ground', besideId = null } = {}) {
  const site = findSite(keepPrep(...records), siteId);
  const level = site.levels.find(({ id }) => id === levelId);
  let count = 0;
  return drawingRoom(site, { level, outline, beside: site.room(besideId) }, () => `new${++count}`);
}

describe('drawing a room', () => {
  const tower = {
    kind: 'section',
    id: 'tower',
    siteId,
    levelId: 'ground',
    name: 'Tower',
    number: 2,
  };

  it('takes the next key in the level’s first section', () => {
    expect(draw([tower]).room).toMatchObject({ key: '7', sectionId: 'halls', outline });
  });

  it('joins the open room’s section, if that is on this level', () => {
    const records = [tower, room('T1', 'tower')];
    expect(draw(records, { besideId: 'roomT1' }).room).toMatchObject({
      key: 'T2',
      sectionId: 'tower',
    });
    expect(draw(records, { besideId: 'crypt' }).room.sectionId).toBe('halls');
  });

  it('makes a section for a level that has none', () => {
    const attic = { kind: 'level', id: 'attic', siteId, name: 'Attic' };
    const [section, made] = draw([attic], { levelId: 'attic' }).changes.map(({ after }) => after);
    expect(section).toMatchObject({ kind: 'section', levelId: 'attic' });
    expect(made.sectionId).toBe(section.id);
  });

  it('allows the 5,000th room, and names the limit at the next', () => {
    const cells = Array.from({ length: 4992 }, (_, place) => room(place + 9));
    expect(draw(cells.slice(1)).changes).toHaveLength(1);
    expect(draw(cells)).toEqual({ problem: expect.stringContaining('5,000 rooms') });
  });

  it('goes through the rooms that are not on the map, in the order of their keys', () => {
    const site = findSite(keepPrep(room(10), room(9)), siteId);
    expect(nextUnplaced(site, 'ground').key).toBe('9');
    expect(nextUnplaced(site, 'ground', site.room('room9')).key).toBe('10');
    expect(nextUnplaced(site, 'ground', site.room('room10'))).toBeUndefined();
  });
});
