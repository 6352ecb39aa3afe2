import { produce } from 'immer';
import { expect, test } from 'vitest';
import { skirmish } from '../testing';

function withWave(round) {
  const table = skirmish();
  table.add('ogre', null, { name: 'Troll', wave: { round } });
  return table;
}

test('a wave waits for its round, and acts in it', () => {
  const table = withWave(3);
  table.next(7);
  expect(table.order).not.toContain('Troll');
  table.rolling(6).next();
  expect(table.order).toEqual(['Pim', 'Ogre', 'Isolde', 'Troll', 'Rat']);
  expect([table.turn, table.fight.waves]).toEqual(['Pim, round 3', []]);
});

test('a wave with no round waits for the GM, and comes once', () => {
  const table = withWave(null);
  table.next(13);
  const bringIn = { type: 'fight.wave', waveId: table.fight.waves[0].id, action: 'bringIn' };
  table.rolling(1).do(bringIn);
  expect([table.turn, table.order.at(-1)]).toEqual(['Ogre, round 4', 'Troll']);
  expect(table.refusal(bringIn)).toBe('That wave has arrived already.');
});

test('a wave that never came is not in the record', () => {
  const table = withWave(9);
  table.do({ type: 'fight.end' });
  expect(table.history[0].body.foes.map(({ name }) => name)).toEqual(['Ogre', 'Rat']);
});

test('a wave cannot be set for a round that has begun', () => {
  expect(() => withWave(1)).toThrow('Round 1 has begun already.');
});

test("a wave's round can be changed, and its note is told as it arrives", () => {
  const table = skirmish();
  table.add('rat', null, { wave: { round: 5 } });
  table.state = produce(table.state, ({ fights }) => {
    fights[0].waves[0].note = 'out of the font';
  });
  const timing = { type: 'fight.timeWave', waveId: table.fight.waves[0].id };
  expect(table.refusal({ ...timing, round: 1 })).toMatch(/has begun already/);
  table.do({ ...timing, round: 2 });
  table.rolling(1).next(table.order.length);
  expect(table.told).toContain('A wave of 1 creature arrives: Rat, out of the font');
  expect(table.fight.arrived).toEqual({ round: 2, waves: ['Rat, out of the font'] });
});
