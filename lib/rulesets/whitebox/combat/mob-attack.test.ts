import { expect, test } from 'vitest';
import { plainText } from '@/lib/engine/events';
import { WhiteboxTable } from '../testing';

function ambush(settings = {}, kobold = {}) {
  return new WhiteboxTable(settings)
    .hero('Brann', { maxHp: 200, ac: 15 })
    .hero('Ila', { maxHp: 5 })
    .battle([{ name: 'Kobold', hitDice: '1/2', count: 60, ...kobold }], {
      partyRoll: 1,
      foesRoll: 6,
    });
}

const order = (table, details = {}) => ({
  type: 'combat.mobAttack',
  actorId: table.id('Kobold A'),
  ...details,
});

const lines = ({ events }) =>
  events.filter(({ quiet }) => !quiet).map(({ text }) => plainText(text));

test('60 attack in one step and one line, and no blow falls on the dead', () => {
  const table = ambush();
  // Brann is missed, Ila is killed, and the other 58 go for Brann, every other one hitting for 2.
  const rest = Array.from({ length: 29 }, () => [14, 15, 2]).flat();
  table.rolling(14, 10, 6, ...rest).command(order(table));
  expect(lines(table)).toEqual(['60 Kobolds attack: 30 hit for 64 · Brann 58, Ila 6 (dead)']);
  expect(table.working).toHaveLength(60);
  expect([table.hp('Brann'), table.actor('Ila').hero.fallen]).toEqual([142, true]);
  expect(plainText(table.fight.publicEvent)).toBe('Blows fall on Brann, Ila (slain).');
  expect(table.refuses(order(table))).toMatch(/None of them has a blow left/);
});

test('only so many can reach the chosen, and the rest keep their blows', () => {
  const table = ambush();
  table.afflict('Kobold B', 'Asleep');
  table.rolling(19, 5).command(order(table, { reach: 4, targetIds: table.ids('Ila') }));
  expect(lines(table)).toEqual([
    '4 Kobolds attack: 1 hit for 5 · Ila 5 (dead) · nobody left for 3 blows',
  ]);
  table.rolling(...Array(55).fill(1)).command(order(table));
  expect(lines(table)).toEqual(['55 Kobolds attack: none hit']);
});

test('real dice are two numbers, and never 60 prompts', () => {
  const table = ambush({ foeRolls: 'gm' });
  expect(table.refuses(order(table, { hits: 61 }))).toMatch(/60 blows/);
  expect(table.refuses(order(table, { hits: 5, damage: 4 }))).toMatch(/cannot come to 4/);
  expect(table.refuses(order(table, { damage: 4 }))).toMatch(/how many hit/);
  table.command(order(table, { hits: 3, damage: 11 }));
  expect(lines(table)).toEqual(['60 Kobolds attack: 3 hit for 11 · Brann 7, Ila 4']);
  expect(table.prompts).toEqual([]);
});

test('those who lay in wait are seen once they strike', () => {
  const table = ambush({}, { visibility: 'untilActs' });
  const actorId = table.fight.order[0].members[0];
  table.rolling(1, 1).command({ type: 'combat.mobAttack', actorId, reach: 2 });
  const seen = table.fight.combatants.filter(({ visibility }) => visibility === 'shown');
  expect(seen).toHaveLength(4);
});
