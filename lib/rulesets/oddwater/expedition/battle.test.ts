import { describe, expect, test } from 'vitest';
import { MarshTable } from '../testing/marsh';
import { fightsOf } from './run';

const toads = (table) => table.order.filter((name) => name.startsWith('Toad'));

function raiseAndResume(table) {
  for (const name of ['Maud', 'Finch']) {
    table.give({ coin: 25 }).command({ type: 'resurrect', heroId: table.id(name) });
  }
  table.command({ type: 'resumeRun', bookId: 'marsh' });
  return table;
}

test('winning settles the combat, and its spoils and bounty are paid like any fight’s', () => {
  const table = new MarshTable().setOut().beatToads().pay();
  expect([table.outcome('toads'), table.gold, table.xp('Maud')]).toEqual(['done', 17, 20]);
  expect(table.refuses({ type: 'engage', spot: table.spot('toads') })).toMatch(/settled already/);
});

test('foes stand at the run’s tier', () => {
  const table = new MarshTable().setOut({ tier: 'advanced', overrule: true }).engage();
  expect(table.hp('Toad A')).toBe(66);
});

test('starting it again takes up the same fight, even one paused for a trip to Town', () => {
  const table = new MarshTable().setOut().engage().fell('Toad A');
  table.do({ type: 'fight.pause' });
  table.command({ type: 'returnToTown' });
  table.command({ type: 'resumeRun', bookId: 'marsh' });
  table.engage();
  expect([table.state.fights.length, table.hp('Toad A')]).toEqual([1, 0]);
});

test('a defeat carries the Company to Town, and keeps the run and its encounter', () => {
  const table = new MarshTable().setOut().play('attemptAt', 'chest').engage();
  table.fell('Toad A', 'Maud', 'Finch').endFight();
  expect([table.here, table.run.wasLost]).toEqual([undefined, true]);
  expect(table.refuses({ type: 'resumeRun', bookId: 'marsh' })).toMatch(/at the Temple first/);

  raiseAndResume(table);
  expect(table.run).toMatchObject({ wasLost: false, place: { location: 'gate', at: 'toads' } });
  expect([table.outcome('chest'), table.outcome('toads')]).toEqual(['done', 'open']);
  expect(toads(table.engage())).toHaveLength(2);
});

test('a lethal trap is a defeat too', () => {
  const table = new MarshTable().rewrite(({ mill }) => {
    const { failure } = mill.interactions[0].challenge;
    Object.assign(failure, { injury: '99', isLethal: true, harms: 'everyone' });
  });
  table.setOut().jump('mill').play('attemptAt', 'lock', { roll: 1 });
  expect([table.here, table.run.place.location]).toEqual([undefined, 'mill']);
});

test('a foe beaten before a retreat stays beaten, so that it pays once', () => {
  const table = new MarshTable().setOut().engage().fell('Toad A').endFight().pay();
  expect([table.outcome('toads'), table.xp('Maud')]).toEqual(['open', 10]);
  expect(toads(table.engage())).toEqual(['Toad']);
  table.fell('Toad').endFight().pay();
  expect(fightsOf(table.run.dealings[0])).toHaveLength(2);
  expect([table.outcome('toads'), table.gold, table.xp('Maud')]).toEqual(['done', 17, 20]);
});

test('so does one that was paid for in a fight that was then lost', () => {
  const table = new MarshTable().setOut().engage().fell('Toad A').pay();
  table.fell('Maud', 'Finch').endFight();
  expect(toads(raiseAndResume(table).engage())).toEqual(['Toad']);
});

test('a fight left paused from an earlier run settles nothing in the new one', () => {
  const table = new MarshTable().setOut().engage();
  const fightId = table.fight.id;
  table.do({ type: 'fight.pause' });
  table.command({ type: 'returnToTown' });
  table.setOut().do({ type: 'fight.resume', fightId });
  expect(table.fell('Toad A', 'Toad B').endFight().outcome('toads')).toBe('open');
});

describe('a fight that ended with foes standing', () => {
  function countThem(table, details = {}) {
    const foeIds = table.ids('Toad A', 'Toad B');
    const fightId = table.fight.id;
    table.endFight().do({ type: 'fight.pay', fightId, foeIds, ...details });
    return table;
  }

  test('is won if the GM pays its bounty', () => {
    const table = countThem(new MarshTable().setOut().engage(), { bounty: true });
    expect([table.outcome('toads'), table.gold]).toEqual(['done', 17]);
  });

  test('is won, and pays its bounty in the same receipt, once all of them are counted', () => {
    const table = countThem(new MarshTable().setOut().engage().fell('Toad A'));
    expect([table.outcome('toads'), table.gold, table.receipts.length]).toEqual(['done', 17, 1]);
  });

  test('is won so even if the GM keeps the bounty back', () => {
    const table = countThem(new MarshTable().setOut().engage(), { bounty: false });
    expect([table.outcome('toads'), table.gold]).toEqual(['done', 10]);
  });

  test('stays open while one is uncounted, and does not field the others again', () => {
    const table = new MarshTable().setOut().engage();
    countThem(table, { foeIds: table.ids('Toad A') });
    expect([table.outcome('toads'), table.gold]).toEqual(['open', 5]);
    expect(toads(table.engage())).toEqual(['Toad']);
  });
});

test('a combat with nobody left is won at a word, and its bounty is shown', () => {
  const table = new MarshTable().setOut().engage().fell('Toad A', 'Toad B').pay();
  raiseAndResume(table.fell('Maud', 'Finch').endFight());
  const { cue } = table.command({ type: 'engage', spot: table.spot('toads') });
  expect([table.outcome('toads'), table.lastReceipt.lines[0].amount]).toEqual(['done', 7]);
  expect(cue).toMatchObject({ kind: 'played', receiptId: table.receipts.at(-1).id });
});

test.each([{ absent: true }, { inReserve: true }])(
  'it is no defeat when the last one standing is marked %j',
  (changes) => {
    const table = new MarshTable().setOut().fell('Maud');
    table.edit('Finch', changes);
    expect([table.here, table.run.wasLost]).toEqual(['gate', false]);
  },
);
