import { beforeEach, describe, expect, test } from 'vitest';
import { castOf, foldIntoNight, newPageOf, nightsPlacing, withLines } from './fight-page';
import { placedIds } from './markdown';
import { linesOf } from './outlook';
import { plannedFightSchema } from './records/planned-fight';
import { addLine, deleteSession, placeLine, removeLine } from './session-edits';
import { findSessionPrep } from './session-prep';
import { newSession } from './templates';

let records;
const night = (number) => findSessionPrep(records, `night${number}-0`);
const fight = (id, fields = {}) =>
  plannedFightSchema.parse({ kind: 'fight', id, name: id, ...fields });
const paged = (id, sessionId, number = 1) => fight(id, { pageOf: { sessionId, number } });

function apply(changes) {
  for (const { id, after } of changes) {
    if (after) records.set(id, after);
    else records.delete(id);
  }
}

beforeEach(() => {
  const sessions = [1, 2].flatMap((number) => {
    let count = 0;
    return newSession({ number, name: 'Night', newId: () => `night${number}-${count++}` });
  });
  records = new Map(sessions.map((made) => [made.id, made]));
  apply(addLine(night(1), 'Monsters', paged('siege', 'night1-0')));
  apply(addLine(night(1), 'Monsters', fight('rats')));
});

test('a new page takes the lowest number free in its own session', () => {
  const fights = [paged('a', 'one'), paged('b', 'one', 3), paged('c', 'two', 2), fight('d')];
  expect(newPageOf(fights, 'one')).toEqual({ sessionId: 'one', number: 2 });
  expect(newPageOf(fights, 'two')).toEqual({ sessionId: 'two', number: 1 });
});

describe('a fight with a page', () => {
  test('outlives being taken off its night, as a simple one does not', () => {
    for (const id of ['siege', 'rats']) {
      apply(removeLine(night(1), night(1).oneSheet, records.get(id)));
    }
    expect(placedIds(night(1).oneSheet.markdown)).toEqual([]);
    expect([records.has('siege'), records.has('rats')]).toEqual([true, false]);
  });

  test('outlives its night', () => {
    apply(deleteSession(night(1), new Set()));
    expect([records.has('siege'), records.has('rats')]).toEqual([true, false]);
  });

  test('can stand on any night', () => {
    apply([placeLine(night(2), 'Monsters', 'siege')]);
    expect(nightsPlacing(records, 'siege')).toEqual(['night1-0', 'night2-0']);
    expect(nightsPlacing(records, 'rats')).toEqual(['night1-0']);
  });

  test('folds back where it stands, and keeps what was written', () => {
    apply(foldIntoNight({ ...records.get('siege'), markdown: 'Mud.' }, night(1)));
    expect(records.get('siege')).toMatchObject({ pageOf: null, markdown: 'Mud.' });
    expect(placedIds(night(1).oneSheet.markdown)).toEqual(['siege', 'rats']);
  });

  test('is put on the night when it folds back from nowhere', () => {
    apply(foldIntoNight(paged('raid', 'gone'), night(2)));
    expect(placedIds(night(2).oneSheet.markdown)).toEqual(['raid']);
  });
});

describe('the cast', () => {
  const line = (id, creatureId, rest = {}) => ({ id, creatureId, ...rest });
  const raid = fight('raid', {
    roster: [line('a', 'wolf'), line('b', 'thug', { tactics: 'Holds the door' })],
    waves: [
      { id: 'w', roster: [line('c', 'wolf'), line('d', 'thug', { tactics: 'Flanks' })] },
      { id: 'x', roster: [line('e', 'thug'), line('f', 'thug', { name: 'Brann' })] },
    ],
  });

  test('has one stat block for a creature under one name, with each of its tactics', () => {
    expect(castOf(raid).map(({ line, tactics }) => [line.id, tactics])).toEqual([
      ['a', [{ text: '', lineIds: ['a', 'c'] }]],
      [
        'b',
        [
          { text: 'Holds the door', lineIds: ['b'] },
          { text: 'Flanks', lineIds: ['d'] },
        ],
      ],
      ['f', [{ text: '', lineIds: ['f'] }]],
    ]);
  });

  test('tactics are written on every wave that shares them', () => {
    const lines = linesOf(withLines(raid, ['a', 'c'], { tactics: 'Circles' }));
    expect(lines.map(({ tactics }) => tactics).slice(0, 4)).toEqual([
      'Circles',
      'Holds the door',
      'Circles',
      'Flanks',
    ]);
  });
});
