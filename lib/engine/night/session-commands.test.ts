import { expect, test } from 'vitest';
import { party, session, skirmish } from '../testing';

const start = (number) => ({ type: 'session.start', sessionId: `night-${number}` });
const end = (number) => ({ type: 'session.end', sessionId: `night-${number}` });
const withNights = (table) => table.prepare(session(1)).prepare(session(2));
const whoCame = (table) => table.state.nights.played[0].came.map(({ name }) => name);
const LOOT = { type: 'ledger.gain', name: 'Loot', prize: { coin: 5 } };

test('a night knows who came, latecomers included', () => {
  const table = withNights(party());
  table.edit('Isolde', { absent: true });
  table.do(start(1));
  expect(whoCame(table)).toEqual(['Pim']);
  table.edit('Isolde', { absent: false });
  table.do(end(1));
  expect(whoCame(table)).toEqual(['Pim', 'Isolde']);
});

test('being absent lasts until the night is ended', () => {
  const table = withNights(party());
  table.edit('Isolde', { absent: true });
  table.do(start(1));
  table.do(end(1));
  expect(whoCame(table)).toEqual(['Pim']);
  expect(table.state.party.heroes.map(({ absent }) => absent)).toEqual([false, false]);
});

test('a night can end in mid-fight, and the next takes up its round, turn and effects', () => {
  const table = withNights(skirmish());
  table.do(start(1));
  table.next(6);
  table.afflict('Pim', 'Burning', { duration: { kind: 'rounds', rounds: 2 } });
  table.afflict('Ogre', 'Burning');
  const [{ fight }, pim] = [table, table.actor('Pim').vitals];
  expect(pim.conditions[0].countdown).not.toBeNull();

  table.do(end(1));
  expect(table.state.now.fightId).toBeNull();
  table.do(start(2));
  table.do({ type: 'fight.resume', fightId: fight.id });
  expect(table.fight).toEqual({ ...fight, sessionId: 'night-2' });
  expect([table.turn, table.actor('Pim').vitals]).toEqual(['Isolde, round 2', pim]);
});

test("the XP so far is the first night's, and the next night pays only the rest", () => {
  const table = withNights(skirmish());
  const pay = { type: 'fight.pay', fightId: table.fight.id };
  table.do(start(1));
  table.damage('Rat', 99);
  table.do(end(1));
  table.do(pay);

  table.do(start(2));
  table.do({ type: 'fight.resume', fightId: pay.fightId });
  expect(table.refusal(pay)).toBe('No XP is owed: every foe overcome has been paid for.');
  table.damage('Ogre', 99);
  table.do({ type: 'fight.end' });
  table.do(pay);
  expect(table.receipts.map(({ sessionId, body }) => [sessionId, body.working[0]])).toEqual([
    ['night-1', expect.stringMatching(/^1 × Rat/)],
    ['night-2', expect.stringMatching(/^1 × Ogre/)],
  ]);
  expect(table.receipts[1].body.working.join()).not.toContain('Rat');
});

test("marking a night as played pauses its own fight, and no other night's", () => {
  const table = withNights(party());
  table.rolling(1, 2).do({ type: 'fight.start', sessionId: 'night-2' });
  table.do(end(1));
  expect(table.state.now.fightId).not.toBeNull();
  table.do(end(2));
  expect(table.state.now.fightId).toBeNull();
});

test('starting a night ends the one before, and receipts are filed under the one in hand', () => {
  const table = withNights(party());
  for (const command of [LOOT, start(1), LOOT, start(2), LOOT]) table.do(command);
  expect(table.state.nights.played.map(({ endedAt }) => endedAt !== null)).toEqual([true, false]);
  expect(table.receipts.map(({ sessionId }) => sessionId)).toEqual([
    'night-1',
    'night-1',
    'night-2',
  ]);
});

test('a night played on paper is wrapped up the next morning', () => {
  const table = withNights(party());
  table.do({ ...end(1), cameIds: table.ids('Isolde') });
  table.do({ ...LOOT, sessionId: 'night-1' });
  expect([whoCame(table), table.receipts[0].sessionId]).toEqual([['Isolde'], 'night-1']);
});

test('reopening a night does not start it again', () => {
  const table = withNights(party());
  expect(table.do(start(1)).startsSession).toBe(true);
  table.do(end(1));
  expect(table.do(start(1)).startsSession).toBe(false);
});

test('a night can be ended after its prep is deleted', () => {
  const table = withNights(party());
  table.do(start(1));
  table.prep.clear();
  expect(table.do(end(1)).label).toBe('ending the session');
});

test('nothing is filed under a night that the campaign does not have', () => {
  expect(party().refusal({ ...LOOT, sessionId: 'night-9' })).toBe(
    'That session is no longer in the prep.',
  );
});

test('last week’s final fight has not just ended', () => {
  const table = withNights(skirmish());
  table.do(start(1));
  const { id } = table.fight;
  table.do({ type: 'fight.end' });
  expect(table.state.now.lastFightId).toBe(id);
  table.do(end(1));
  expect(table.state.now.lastFightId).toBeNull();
});

test('missing a night on paper ends with it, and being absent from the next does not', () => {
  const table = withNights(party());
  const [pim] = table.state.party.heroes;
  for (const name of ['Pim', 'Isolde']) table.edit(name, { absent: true });
  table.do({ ...end(1), cameIds: [pim.id] });
  expect(table.state.party.heroes.map(({ absent }) => absent)).toEqual([true, false]);

  table.edit('Isolde', { absent: true });
  table.do({ ...end(1), cameIds: [pim.id] });
  expect(table.state.party.heroes.map(({ absent }) => absent)).toEqual([true, true]);
});

test('what is played before the session is started is still filed under it', () => {
  const table = withNights(party());
  table.start({ Pim: 20, Isolde: 10 });
  table.do(LOOT);
  expect([table.fight.sessionId, table.receipts[0].sessionId]).toEqual(['night-1', 'night-1']);
});

test('after the last planned night, an entry belongs to none', () => {
  const table = party().prepare(session(1));
  table.do(end(1));
  table.do(LOOT);
  expect(table.receipts[0].sessionId).toBeNull();
});
