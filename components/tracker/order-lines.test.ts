import { describe, expect, test } from 'vitest';
import { isUnchanged } from '@/components/ui/unchanged';
import { cast, party } from '@/lib/rulesets/fifth/testing';
import { notesOn, usualAcOf } from './mob-notes';
import { layOut } from './order-lines';

/** The order is Pim, the wrackers, Isolde. */
function fightOf(count: number) {
  const table = party();
  table.start({ Pim: 20, Isolde: 10 });
  table.add('wracker', 15, { count });
  return table;
}

const linesOf = (table) => layOut(table, table.fight).lines;
const sizesOf = (table) => linesOf(table).map(({ members }) => members.length);

describe('the lines of the order', () => {
  test('are one for each of ten, and fold a mob from eleven', () => {
    expect(sizesOf(fightOf(8))).toEqual(Array(10).fill(1));
    expect(sizesOf(fightOf(9))).toEqual([1, 9, 1]);
  });

  test('never change the order: a mob is split by whoever stands in it, and a pair is no mob', () => {
    const table = fightOf(12);
    table.move('Isolde', 'Wracker K');
    expect(sizesOf(table)).toEqual([1, 10, 1, 1, 1]);
    expect(linesOf(table).flatMap(({ slotIds }) => slotIds)).toEqual(
      table.fight.order.map(({ id }) => id),
    );
  });

  test.each([{ side: 'party' }, { alias: 'Fisher' }, { name: 'Chief' }])(
    'set apart a member with %j',
    (changes) => {
      const table = fightOf(12);
      table.set('Wracker A', changes);
      expect(sizesOf(table)).toEqual([1, 1, 11, 1]);
    },
  );

  test('keep the fallen in their places, so that no tile moves', () => {
    const table = fightOf(12);
    table.damage('Wracker C', 99);
    expect(sizesOf(table)).toEqual([1, 12, 1]);
  });

  test('differ, when the turn moves on, only in the two between whom it passed', () => {
    const table = fightOf(58);
    table.next(3);
    const members = () => linesOf(table).flatMap((line) => line.members);
    const before = structuredClone(members());
    table.next();
    const changed = members().filter((member, place) => !isUnchanged(before[place], member));
    expect(changed.map(({ actor }) => actor.name)).toEqual(['Wracker C', 'Wracker D']);
  });
});

describe("the notes on a mob's member", () => {
  function notesOf(table, name) {
    const { members } = linesOf(table).find(({ isMob }) => isMob);
    const member = members.find(({ actor }) => actor.name === name);
    return notesOn(member, usualAcOf(members), table.rules);
  }

  test('say what sets it apart from the rest, and nothing once it is out', () => {
    const table = fightOf(12);
    table.afflict('Wracker A', 'Prone');
    table.set('Wracker A', { ac: 17, tempHp: 3, visibility: 'hidden' });
    expect(notesOf(table, 'Wracker B')).toEqual([]);
    expect(notesOf(table, 'Wracker A')).toEqual([
      { name: 'Prone', harmful: true },
      { name: 'Temporary HP', harmful: false },
      { name: 'AC 17', harmful: false },
      { name: 'Hidden', harmful: false },
    ]);
    table.set('Wracker A', { standing: 'fled' });
    expect(notesOf(table, 'Wracker A')).toEqual([]);
  });

  test('include what a spell implies', () => {
    const table = fightOf(12);
    cast(table.rolling(1), 'Isolde', 'hold person', ['Wracker A']);
    expect(notesOf(table, 'Wracker A')).toContainEqual({ name: 'Paralyzed', harmful: true });
  });
});
