import { describe, expect, test } from 'vitest';
import { company } from '../testing';

const go = (details = {}) => ({ type: 'attempt', challengeId: 'gate', ...details });

function suffer(table, failure, details = {}) {
  table.challenge({ form: 'hazard', chance: 100, failure }).command(go({ roll: 1, ...details }));
  return table.lastReceipt;
}

describe('harm', () => {
  test('nonlethal injury stops at 1 HP and revives nobody, and the receipt shows the real change', () => {
    const table = company().hero('Ada');
    table.set('Finch', { hp: 4 });
    table.damage('Ada', 99);
    const { working } = suffer(table, { injury: '1d8', harms: 'everyone' }, { injury: 7 });
    expect(['Maud', 'Finch', 'Ada'].map((name) => table.hp(name))).toEqual([13, 1, 0]);
    expect(working.slice(-2)).toEqual(['Maud: 20 → 13 HP', 'Finch: 4 → 1 HP, as it is not lethal']);
  });

  test('a lethal one kills, and falls on whoever tried', () => {
    const table = company();
    suffer(table, { injury: '25', isLethal: true }, { heroId: table.id('Finch') });
    expect([table.hp('Maud'), table.actor('Finch').hero.fallen]).toEqual([20, true]);
    expect(table.refuses(go({ heroId: table.id('Finch') }))).toBe(
      'It takes a living, active hero to try.',
    );
  });

  test('a status stays on the hero', () => {
    const table = company();
    suffer(table, { status: 'Poison' });
    expect(table.conditions('Maud')).toEqual(['Poison']);
  });

  test('a loss stops at what is in stock, and the receipt shows the real change', () => {
    const table = company().give({ coin: 12, items: [{ name: 'Rations', count: 5 }] });
    const items = [
      { name: 'rations', count: 2 },
      { name: 'Rope', count: 1 },
    ];
    const { lines, working } = suffer(table, { loss: { gold: 30, items } });
    expect(lines.map(({ amount }) => amount)).toEqual([-12, -2]);
    expect(working.slice(1)).toEqual([
      'Loss: 30 gold, but the Company had only 12 gold',
      'Loss: 2 × rations',
      'Loss: Rope, but the Company had none',
    ]);
  });
});

describe('a chest', () => {
  const chest = { form: 'chest', prize: { gold: 10 }, bonusItem: 'Healing Draught' };

  function open(table, face, body = chest) {
    table.challenge(body).rolling(face).command(go());
    return table.stock('Healing Draught');
  }

  function withSupplyCache() {
    const table = company().give({ coin: 120 });
    table.command({ type: 'buyBenefit', benefitId: 'supply-cache' });
    return table;
  }

  test('gives its bonus on a 6, or on a 5 or 6 with Supply Cache', () => {
    expect([4, 5, 6].map((face) => open(company(), face))).toEqual([0, 0, 1]);
    expect([4, 5, 6].map((face) => open(withSupplyCache(), face))).toEqual([0, 1, 1]);
  });

  test('has the same odds and the same one item at any tier', () => {
    expect([5, 6].map((face) => open(company(), face, { ...chest, tier: 'master+' }))).toEqual([
      0, 1,
    ]);
  });

  test('turns the bonus into overflow gold when the stack is full, with no new roll', () => {
    const table = company().give({ items: [{ name: 'Healing Draught', count: 5 }] });
    expect(open(table, 6, { ...chest, tier: 'advanced' })).toBe(5);
    expect(table.gold).toBe(18 + 8);
    expect(table.lastReceipt.working).toContain(
      'Healing Draught: the stack is full at 5, so 1 becomes 8 gold',
    );
  });

  test('counts what else it holds toward that stack', () => {
    const table = company().give({ items: [{ name: 'Healing Draught', count: 4 }] });
    const prize = { items: [{ name: 'Healing Draught', count: 1 }] };
    expect([open(table, 6, { ...chest, prize }), table.gold]).toEqual([5, 8]);
  });

  test('that is fought for pays through its fight only', () => {
    const table = company().prepare({ kind: 'fight', id: 'lair', name: 'The lair' });
    table.challenge({ ...chest, fightId: 'lair' });
    expect(table.refuses(go())).toBe('The gate pays only through its fight, The lair.');
  });
});
