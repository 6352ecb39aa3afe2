import { beforeEach, describe, expect, it } from 'vitest';
import { reversed } from './change';
import { placeParts } from './excerpt-edits';
import { findSlot, parsePage } from './markdown';
import { recordsOfKind } from './records';
import { carryForward, deleteSession, removeLine } from './session-edits';
import { findSessionPrep } from './session-prep';
import { newSession } from './templates';

let records;
let made;
const newId = () => `excerpt-${made++}`;
const night = (number = 1) => findSessionPrep(records, `night${number}-0`);
const part = (slot, ...path) => ({ bookId: 'marsh', path, name: path.at(-1), slot });
const GATE = [
  part('Scenes', 'gate'),
  part('Scenes', 'gate', 'goat'),
  part('Monsters', 'gate', 'toads'),
];
const MILL = [part('Scenes', 'mill'), part('Rewards', 'mill', 'chest')];
const excerpts = () => recordsOfKind(records, 'excerpt');
const called = (name) => excerpts().find((each) => each.name === name);
const namesIn = (slot, number = 1) =>
  findSlot(parsePage(night(number).oneSheet.markdown), slot).blocks.map(
    ({ id }) => records.get(id).name,
  );

function apply(changes) {
  for (const { id, after } of changes) {
    if (after) records.set(id, after);
    else records.delete(id);
  }
  return changes;
}

const place = (parts, number = 1) => apply(placeParts(night(number), parts, newId));
const takeOff = (name) => apply(removeLine(night(), night().oneSheet, called(name)));

function carry(...names) {
  const unused = { scenes: [], rewards: [], excerpts: names.map(called) };
  apply(carryForward(night(1), night(2), unused, newId));
}

beforeEach(() => {
  const sessions = [1, 2].flatMap((number) => {
    let count = 0;
    return newSession({ number, name: 'Night', newId: () => `night${number}-${count++}` });
  });
  records = new Map(sessions.map((each) => [each.id, each]));
  made = 0;
});

describe('placing parts of a book', () => {
  it('puts each in its slot, in one edit that can be taken back whole', () => {
    const before = new Map(records);
    const changes = place([...GATE, ...MILL]);
    expect(namesIn('Scenes')).toEqual(['gate', 'goat', 'mill']);
    expect(namesIn('Monsters')).toEqual(['toads']);
    expect(namesIn('Rewards')).toEqual(['chest']);
    apply(changes.map(reversed));
    expect(records).toEqual(before);
  });

  it('never places a part twice, and goes by ids and not names', () => {
    place([...GATE, ...GATE]);
    expect(place(GATE)).toEqual([]);
    place([part('Monsters', 'mill', 'toads'), { ...GATE[2], bookId: 'moor' }]);
    expect(namesIn('Monsters')).toEqual(['toads', 'toads', 'toads']);
  });

  it.each(['gate', 'goat'])('puts %s back where it stood', (name) => {
    place([...GATE, ...MILL]);
    takeOff(name);
    expect(called(name)).toBeUndefined();
    place(GATE);
    expect(namesIn('Scenes')).toEqual(['gate', 'goat', 'mill']);
  });

  it('leaves none behind when the session is deleted', () => {
    place(GATE);
    apply(deleteSession(night(), new Set()));
    expect(excerpts()).toEqual([]);
  });
});

describe('carrying them forward', () => {
  beforeEach(() => void place([...GATE, ...MILL]));

  it('keeps each in its slot, and gives both nights a half-played location', () => {
    carry('toads', 'mill', 'chest');
    expect([namesIn('Scenes'), namesIn('Monsters')]).toEqual([['gate', 'goat'], []]);
    expect(namesIn('Scenes', 2)).toEqual(['gate', 'mill']);
    expect([namesIn('Monsters', 2), namesIn('Rewards', 2)]).toEqual([['toads'], ['chest']]);
    takeOff('gate');
    expect(namesIn('Scenes', 2)).toEqual(['gate', 'mill']);
  });

  it('doubles nothing that the next night has already', () => {
    place(MILL, 2);
    carry('mill', 'chest');
    expect([namesIn('Rewards'), namesIn('Rewards', 2)]).toEqual([[], ['chest']]);
    expect(excerpts()).toHaveLength(5);
  });
});
