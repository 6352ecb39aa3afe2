import { describe, expect, test } from 'vitest';
import { cofferOf } from '@/lib/places/fronts/coffer';
import { budgetOf } from '@/lib/places/stocking/budget';
import { keepAtWar } from './testing/keep-at-war';

const [CULT, GHOULS, WYRM] = ['halls/cult', 'shrine/ghouls', 'ground/wyrm'];

const attack = (sectionId, assetKey, toId) => ({ type: 'attack', sectionId, assetKey, toId });
const move = (sectionId, assetKey, toId) => ({ type: 'move', sectionId, assetKey, toId });
const repair = (sectionId, assetKey) => ({ type: 'repair', sectionId, assetKey });
const send = (sectionId, toId, amount, fromId = sectionId) => ({
  ...{ type: 'treasure', sectionId },
  ...{ fromId, toId, amount },
});
const draw = (sectionId, amount) => send(sectionId, sectionId, amount, 'ground');
const raise = (sectionId, strength) => ({ type: 'raise', sectionId, name: 'Rats', strength });

describe('an attack', () => {
  test('that wins carries off the margin, and is logged with its dice', () => {
    const keep = keepAtWar();
    keep.table.rolling(3, 2);
    expect(keep.take(attack('halls', CULT, 'shrine'))).toEqual([
      'The Ash Cult from the halls raided the shrine and carried off 2 Treasure. Ghouls fell to strength 1.',
    ]);
    expect(keep.table.working).toEqual(['d6 (3) + 3 = 6 against d6 (2) + 2 = 4']);
    expect(keep.free('halls', 'shrine')).toEqual([8, 4]);
  });

  test('that routs costs 2 strength, and carries no more than its own', () => {
    const keep = keepAtWar();
    keep.table.rolling(6, 1);
    expect(keep.take(attack('halls', CULT, 'shrine'))[0]).toMatch(/3 Treasure\. Ghouls broke\.$/);
  });

  test('that ties is lost', () => {
    const keep = keepAtWar();
    keep.table.rolling(2, 3);
    expect(keep.take(attack('halls', CULT, 'shrine'))[0]).toMatch(/could not get past Ghouls/);
    expect(keep.asset('The Ash Cult').strength).toBe(2);
    expect(keep.free('halls', 'shrine')).toEqual([6, 6]);
  });

  test('leaves hoards and odd gold pieces where they are', () => {
    const keep = keepAtWar();
    keep.hide('chapel', 2001);
    keep.table.rolling(6, 1);
    expect(keep.take(attack('halls', CULT, 'shrine'))[0]).toContain('carried off 1 Treasure');
  });

  test('comes to nothing if an earlier one has broken its asset', () => {
    const keep = keepAtWar();
    keep.table.rolling(4, 4, 6, 1);
    const news = keep.take(attack('shrine', GHOULS, 'halls'), attack('halls', CULT, 'shrine'));
    expect(news[1]).toBe(
      'Ghouls from the shrine broke before the raid on the halls could set out.',
    );
  });

  test('meets help that was sent in the same turn, whoever rolled higher', () => {
    const keep = keepAtWar();
    keep.table.rolling(6, 1, 3, 3);
    const news = keep.take(attack('halls', CULT, 'shrine'), move('shrine', WYRM, 'shrine'));
    expect(news[0]).toBe('The Wyrm left the level’s reserve for the shrine.');
    expect(news[1]).toContain('could not get past the Wyrm');
  });
});

test('raising and repairing pay the coffer, and any section can draw that out again', () => {
  const keep = keepAtWar();
  keep.table.do({ type: 'asset.adjust', siteId: 'keep', assetKey: CULT, by: -3 });
  keep.table.rolling(1, 1);
  keep.take(repair('halls', CULT), raise('shrine', 4));
  expect(keep.free('halls', 'shrine', 'ground')).toEqual([5, 2, 5]);
  expect(keep.asset('The Ash Cult').strength).toBe(2);
  expect(keep.asset('Rats')).toMatchObject({ strength: 4, placeId: 'shrine', isRaised: true });
  keep.take(draw('halls', 5));
  expect(keep.free('halls', 'ground')).toEqual([10, 0]);
});

describe('when two orders want the same thing, the higher d6 has first pick', () => {
  test('of Treasure', () => {
    const keep = keepAtWar();
    keep.take(send('halls', 'ground', 3));
    keep.table.rolling(2, 5);
    expect(keep.take(draw('halls', 2), draw('shrine', 2))).toEqual([
      'The shrine drew 2 Treasure from the level’s coffer.',
      'The halls meant to draw 2 Treasure from the level’s coffer, but others had left only 1.',
    ]);
    expect(keep.table.working).toEqual(['Who goes first, on a d6: The shrine 5, The halls 2']);
  });

  test('of an asset, and a tie goes to the first listed', () => {
    const keep = keepAtWar();
    keep.table.rolling(3, 3);
    const news = keep.take(move('shrine', WYRM, 'shrine'), move('halls', WYRM, 'halls'));
    expect(news[1]).toBe('The shrine called for the Wyrm, but the halls had called first.');
    expect(keep.asset('The Wyrm').placeId).toBe('halls');
  });
});

test.each([
  [[], 'Every section is waiting.'],
  [[raise('halls', 1), raise('halls', 2)], 'A section gives one order a turn.'],
  [[raise('attic', 1)], 'That section is no longer in the prep.'],
  [[raise('ground', 1)], 'That section is no longer in the prep.'],
  [[raise('pit', 3)], 'for the pit. That takes 3 Treasure, and the pit has only 2 free.'],
  [[draw('halls', 1)], 'the level’s coffer has none free.'],
  [[draw('pit', 1)], 'can only send its own Treasure'],
  [[send('halls', 'halls', 1, 'shrine')], 'can only send its own Treasure'],
  [[send('halls', 'below', 1)], 'No way leads from the halls to Below.'],
  [[send('pit', 'vaults', 1)], 'No way leads from the pit to the vaults.'],
  [[attack('halls', CULT, 'vaults')], 'No way leads from the halls to the vaults.'],
  [[attack('halls', CULT, 'halls')], 'needs somewhere else to go.'],
  [[attack('halls', GHOULS, 'shrine')], 'That asset is not in the halls.'],
  [[move('pit', WYRM, 'pit')], 'That asset is not in Below.'],
  [[repair('halls', CULT)], 'nothing to repair.'],
])('an illegal turn is refused in words: %#', (orders, words) => {
  const keep = keepAtWar();
  expect(keep.table.refusal(keep.turn(...orders))).toContain(words);
});

test('stairs lead to another level, and a double press takes one turn', () => {
  const keep = keepAtWar();
  const turn = keep.turn(move('shrine', GHOULS, 'vaults'));
  keep.table.do(turn);
  expect(keep.asset('Ghouls').placeId).toBe('vaults');
  expect(keep.table.refusal(turn)).toBe('Those orders were for turn 1, and turn 2 is next.');
});

test('Treasure that stands for a great hoard in another section is not free', () => {
  const keep = keepAtWar();
  keep.hide('chapel', 5000);
  expect(keep.free('halls', 'shrine')).toEqual([2, 0]);
});

test('nor is Treasure that a stocking’s preview has placed', () => {
  const { table, hide, free } = keepAtWar();
  hide('gate', 1000);
  const preview = [{ roomId: 'gate', hoard: table.prep.get('in-gate') }];
  table.unprepare('in-gate');
  table.prepare({ kind: 'stocking', id: 'stocking', siteId: 'keep', levelId: 'ground', preview });
  expect(free('halls', 'shrine')).toEqual([4, 6]);
});

test('a level answers for a deleted section, until the deletion is undone', () => {
  const keep = keepAtWar();
  keep.take(send('pit', 'below', 1));
  keep.take(send('vaults', 'pit', 2));
  const [pit, vaults] = [keep.table.prep.get('pit'), keep.table.prep.get('vaults')];
  const coffer = () => cofferOf(keep.prep(), 'below', keep.site());

  keep.table.unprepare('pit');
  expect(keep.free('vaults', 'below')).toEqual([2, 2]);
  keep.table.prepare(pit).unprepare('vaults');
  expect(coffer()).toBe(-500);
  expect(budgetOf(keep.prep(), keep.prep().levels[1], keep.site()).allowed).toBe(2000);
  expect(keep.free('pit', 'below')).toEqual([4, 0]);
  keep.table.prepare(vaults);
  expect(keep.free('vaults', 'pit', 'below')).toEqual([0, 3, 1]);
});

test('the last ten reports are kept with their dates, and nothing is for the players', () => {
  const keep = keepAtWar();
  for (let week = 0; week < 6; week++) {
    keep.take(send('halls', 'shrine', 1));
    const done = keep.table.do(keep.turn(send('shrine', 'halls', 1)));
    expect(done).toMatchObject({ cue: null, history: [] });
    keep.pass('week');
  }
  const { reports } = keep.site().domain;
  expect(reports.map(({ number }) => number)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(reports[0].at).toBe(5 * 7 * 1440 + 480);
});
