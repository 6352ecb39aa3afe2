import { expect, test } from 'vitest';
import { party, session, skirmish } from '../testing';

function planned(line = {}, settings = {}) {
  const roster = [{ id: 'rats', creatureId: 'rat', count: '1 + PCs', ...line }];
  return party(settings).prepare({ kind: 'fight', id: 'cellar', name: 'Cellar', roster });
}

const TYPED = { Pim: 20, Isolde: 10, rats: 15 };

test('a planned fight musters its roster, and the first in the order is up', () => {
  const table = planned();
  table.start(TYPED, 'cellar');
  expect(table.order).toEqual(['Pim', 'Rat A', 'Rat B', 'Rat C', 'Isolde']);
  expect(table.turn).toBe('Pim, round 1');
});

test('a blank initiative is rolled', () => {
  const table = party().rolling(6);
  table.start({ Pim: 5 });
  expect(table.order).toEqual(['Isolde', 'Pim']);
});

test.each([
  [{ count: '2 x PCs - 1' }, 1],
  [{ count: '#PCs / 2' }, 0],
  [{ count: '#PCs / 2', floor: 2 }, 2],
  [{ count: '9 + PCs', ceiling: 4 }, 4],
  [{ count: '1d4 + PCs' }, 4],
])('a count of %o counts neither the absent nor companions', (line, count) => {
  const table = planned(line).rolling(3);
  const companion = { employerId: null, share: 0 };
  table.do({ type: 'hero.add', name: 'Mule', companion, sheet: { hp: 3 } });
  table.edit('Isolde', { absent: true });
  table.start({ ...TYPED, Mule: 1 }, 'cellar');
  expect(table.order.filter((name) => name.startsWith('Rat'))).toHaveLength(count);
});

test('HP are rolled one creature at a time if the campaign says so', () => {
  const table = planned({ count: '2' }, { rollHitPoints: true }).rolling(1, 3);
  table.start(TYPED, 'cellar');
  expect([table.hp('Rat A'), table.hp('Rat B')]).toEqual([1, 3]);
});

test('starting twice adds nobody twice', () => {
  const table = planned();
  table.start(TYPED, 'cellar');
  const { state } = table;
  table.start(TYPED, 'cellar');
  expect(table.state).toBe(state);
});

test('creatures can be added before the fight, by name, HP and AC alone, on either side', () => {
  const table = party();
  table.add({ name: 'Guard', hp: 11, ac: 16 }, 12, { side: 'party' });
  expect(table.turn).toBe('Nobody, round 0');
  table.start({ Pim: 20, Isolde: 10 });
  expect(table.order).toEqual(['Pim', 'Guard', 'Isolde']);
  expect(table.actor('Guard')).toMatchObject({ maxHp: 11, ac: 16, combatant: { side: 'party' } });
});

test('initiative typed at the start counts for those who joined beforehand', () => {
  const table = party();
  table.add('rat', 12);
  table.do({ type: 'fight.join', heroId: table.id('Pim'), initiative: 1 });
  table.start({ Pim: 20, Isolde: 10 });
  expect(table.order).toEqual(['Pim', 'Rat', 'Isolde']);
});

test('a latecomer joins by initiative, once', () => {
  const table = party();
  table.edit('Isolde', { absent: true });
  table.start({ Pim: 3 });
  const join = { type: 'fight.join', heroId: table.id('Isolde'), initiative: 9 };
  table.do(join);
  expect([table.order, table.turn]).toEqual([['Isolde', 'Pim'], 'Pim, round 1']);
  expect(table.refusal(join)).toBe('Isolde is in the fight already.');
});

test('starting a fight pauses the one before, which resumes just as it was', () => {
  const table = skirmish();
  table.next(5);
  table.afflict('Rat', 'Dazed', { duration: { kind: 'rounds', rounds: 1 } });
  const paused = table.fight;

  table.start({ Pim: 2, Isolde: 1 });
  table.next(6);
  table.do({ type: 'fight.resume', fightId: paused.id });
  expect(table.fight).toEqual(paused);
  expect(table.state.fights).toHaveLength(2);
});

test('a fight resumed another night belongs to it, and passes over whoever is absent', () => {
  const table = skirmish().prepare(session(2));
  const { id: fightId } = table.fight;
  table.do({ type: 'fight.pause' });
  table.edit('Isolde', { absent: true });
  table.do({ type: 'fight.resume', fightId, sessionId: 'night-2' });
  const turns = [1, 2, 3, 4].map(() => (table.next(), table.fight.turn));
  expect(table.fight.sessionId).toBe('night-2');
  expect(table.fight.round).toBeGreaterThan(1);
  expect(turns).not.toContain(
    table.fight.order.find(({ members }) => members.includes(table.id('Isolde'))).id,
  );
});

test('nothing can be done to a creature in a paused fight', () => {
  const table = skirmish();
  table.start({ Pim: 2, Isolde: 1 });
  const command = { type: 'actor.set', targetIds: table.ids('Rat'), changes: { initiative: 30 } };
  expect(table.refusal(command)).toBe('Rat is in a paused fight. Resume it first.');
});

test('a fight and the library never change each other', () => {
  const table = skirmish();
  table.set('Rat', { ac: 9, maxHp: 30 });
  expect(table.bestiary.rat).toEqual({ name: 'Rat', hp: 4, ac: 3, xp: 10 });

  table.bestiary = { ogre: { name: 'Ogre', hp: 1, ac: 1, xp: 1 } };
  table.damage('Ogre', 20);
  expect(table.actor('Ogre').ac).toBe(5);
  table.do({ type: 'fight.pay', fightId: table.fight.id });
  expect(table.balance('Pim', 'xp')).toBe(50);
});
