import { describe, expect, test } from 'vitest';
import { session } from '@/lib/engine/testing';
import { publicFight } from '@/lib/screen/public-fight';
import { party } from '../testing';
import { yetToAct } from './fighters';

const TIE = { partyRoll: 3, foesRoll: 3 };
const screen = (table, before = null) => publicFight(table, table.fight, 'band', before);

describe('side initiative', () => {
  test('is rolled afresh each round, with its working', () => {
    const table = party().battle([{ count: 2 }]);
    expect(table.order).toEqual(['The party', 'The foes']);
    table.rolling(2, 5).next(2);
    expect(table.turn).toBe('The foes, round 2');
    expect(table.told).toContain('The foes act first');
    expect(table.working).toEqual(['The party: d6 (2)', 'The foes: d6 (5)']);
  });

  test('takes real dice until someone has acted', () => {
    const table = party().battle();
    table.command({ type: 'combat.initiative', party: 2, foes: 4 });
    expect(table.turn).toBe('The foes, round 1');
    expect(table.refuses({ type: 'combat.initiative', party: 7 })).toMatch(/from 1 to 6/);
    table.rolling(1).attack('Orc', 'Ila');
    expect(table.refuses({ type: 'combat.initiative', party: 6 })).toMatch(/under way/);
  });

  test('typed over does not count a turn twice against a condition', () => {
    const table = party().battle();
    table.afflict('Ila', 'Blessed', { duration: { kind: 'rounds', rounds: 2 } });
    table.rolling(6, 1).next(2);
    table.command({ type: 'combat.initiative', party: 1, foes: 6 });
    table.next();
    expect(table.conditions('Ila')).toEqual(['Blessed']);
    table.rolling(6, 1).next();
    expect(table.conditions('Ila')).toEqual([]);
  });

  test('latecomers and turncoats act with their side, and the turn stays', () => {
    const table = party().battle([{ count: 2 }]);
    table.next();
    table.add('orc', null);
    table.set('Orc A', { side: 'party' });
    expect(table.turn).toBe('The foes, round 1');
    expect(table.fight.order.map(({ members }) => members.length)).toEqual([3, 2]);
    expect(() => table.set('Ila', { initiative: 4 })).toThrow(/their side’s d6/);
  });

  test('keeps track of who has yet to act', () => {
    const table = party().hero('Odo').battle();
    const waiting = () => yetToAct(table, 'party').map(({ name }) => name);
    const pass = { type: 'combat.pass', actorIds: table.ids('Odo') };
    table.rolling(1).attack('Ila');
    table.command(pass);
    expect(waiting()).toEqual(['Brann']);
    table.command(pass);
    table.afflict('Brann', 'Paralysed');
    expect(waiting()).toEqual(['Odo']);
    table.rolling(6, 1).next(2);
    expect(waiting()).toEqual(['Ila', 'Odo']);
  });
});

describe('a tie', () => {
  test('lets the slain strike back, and fells them as the round ends', () => {
    const table = party().battle([{}], TIE);
    table.damage('Orc', 9);
    table.heal('Orc', 3);
    expect([table.hp('Orc'), table.standing('Orc')]).toEqual([0, 'fighting']);
    table.next();
    table.rolling(15, 6).attack('Orc', 'Ila');
    table.damage('Ila', 4);
    expect(table.actor('Ila').hero.fallen).toBe(false);
    table.rolling(6, 1).next();
    expect(table.standing('Orc')).toBe('defeated');
    expect(table.actor('Ila').hero.fallen).toBe(true);
  });

  test.each(['the fight ends', 'it is taken out first'])('still counts the slain if %s', (how) => {
    const table = party().battle([{}], TIE);
    table.damage('Orc', 9);
    table.damage('Ila', 10);
    if (how !== 'the fight ends') table.remove('Orc');
    table.do({ type: 'fight.end' });
    const { foes } = table.history.find(({ body }) => body.kind === 'fight').body;
    expect(foes.map(({ standing }) => standing)).toEqual(['defeated']);
    expect(table.actor('Ila').hero.fallen).toBe(true);
  });

  test('tells the recap of the slain when the fight is ended in the middle of it', () => {
    const table = party().prepare(session(1));
    table.do({ type: 'session.start', sessionId: 'night-1' });
    table.battle([{}], TIE).damage('Orc', 9);
    table.damage('Ila', 10);
    const fightId = table.fight.id;
    const moments = table.do({ type: 'fight.end' }).history.flatMap(({ body }) => body.event ?? []);
    expect(moments).toMatchObject([
      { what: 'fell', name: 'Ila', fightId },
      { what: 'fight', creatures: [{ standing: 'defeated' }] },
    ]);
  });

  test('keeps nobody up once the fight is paused', () => {
    const table = party().battle([{}], TIE);
    table.damage('Ila', 10);
    table.do({ type: 'fight.pause' });
    expect(table.actor('Ila').hero.fallen).toBe(true);
  });
});

describe('surprise', () => {
  test('costs a side the first round, for which nothing is rolled', () => {
    const table = party().battle([{}], { surprise: 'party', partyRoll: null, foesRoll: null });
    expect(table.turn).toBe('The foes, round 1');
    table.rolling(4, 2).next();
    expect(table.turn).toBe('The party, round 2');
  });

  test.each([
    [[3, 2], 'The foes are surprised, and the first round is the other side’s'],
    [[3, 3], 'Nobody is surprised'],
    [[1, 2], 'Both sides are surprised, so neither gains by it'],
  ])('rolled as %j', (faces, told) => {
    const table = party().rolling(...faces);
    expect(table.battle([{}], { surprise: 'roll' }).told).toContain(told);
    expect(table.turn).toBe('The party, round 1');
  });

  test('that was rolled elsewhere is obeyed, and not rolled again', () => {
    const table = party().rolling();
    table.prepare({ kind: 'fight', id: 'f', name: 'F', roster: [{ id: 'a', creatureId: 'orc' }] });
    table.do({ type: 'fight.start', plannedId: 'f', entrants: [{ id: 'a', surprised: true }] });
    table.rolling(5, 1).next();
    expect(table.turn).toBe('The party, round 2');
  });
});

describe('the players’ screen', () => {
  test('names the sides, and does not guess at the next round', () => {
    const table = party().battle();
    expect(screen(table).sides).toEqual({ up: 'The party', next: 'The foes' });
    table.next();
    expect(screen(table).sides).toEqual({ up: 'The foes', next: null });
  });

  test('tells of a tie for as long as it lasts', () => {
    const table = party().battle([{}], TIE);
    expect(screen(table).event).toBe('Both sides strike at once.');
    table.rolling(6, 1).next(2);
    expect(screen(table).event).toBeNull();
  });

  test('does not hint at hidden foes, by a tie or by their turn', () => {
    const table = party().battle([{ visibility: 'hidden' }], TIE);
    const before = screen(table);
    expect(before).toMatchObject({ event: null, sides: { up: 'The party', next: null } });
    table.next();
    expect(screen(table, before)).toEqual(before);
  });

  test('does not give a beaten side a new round for the sake of one who hides', () => {
    const table = party().battle([{}, { id: 'spy', name: 'Spy', visibility: 'hidden' }]);
    table.next();
    table.damage('Orc', 9);
    const before = screen(table);
    table.rolling(1, 6).next();
    expect(screen(table, before)).toEqual(before);
  });
});
