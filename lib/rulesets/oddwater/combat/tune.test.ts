import { describe, expect, test } from 'vitest';
import { company, creature } from '../testing';
import { armourOf } from './armour';

describe('a battle keeps the tuning that it started with', () => {
  test('its house values, whatever the GM changes meanwhile', () => {
    const table = company().figures({ 'statuses.Defend.protection': 5 }).battle();
    table.figures({ 'statuses.Defend.protection': 9 }).act('Maud', 'defend');
    expect(armourOf(table, table.actor('Maud')).ac).toBe(17);

    table.do({ type: 'fight.end' });
    table.battle().act('Maud', 'defend');
    expect(armourOf(table, table.actor('Maud')).ac).toBe(21);
  });

  test('its tier and its figures, for a creature that arrives late too', () => {
    const figures = { 'creatures.troll.hp': 10, 'creatures.troll.hpPercent': 100 };
    const table = company().figures(figures).battle([], { tier: 'advanced' });
    table.command({ type: 'setTier', tier: 'master' });
    table.figures({ ...figures, 'creatures.troll.hp': 500 }).add('troll', null);
    expect(table.actor('Troll').maxHp).toBe(22);
  });

  test('its rewards, even when they are paid after Rested has ended', () => {
    const table = company();
    table.command({ type: 'startRested', overrule: true });
    const fightId = table.battle([{}], { tier: 'expert' }).fight.id;
    table.damage('Toad', 999);
    table.do({ type: 'fight.end' });
    table.command({ type: 'endRested' });
    table.do({ type: 'fight.pay', fightId });
    expect(table.xp('Maud')).toBe(31);
  });
});

describe("a fight's tier", () => {
  test("is the Company's, unless the prep or the GM picks another", () => {
    const table = company();
    table.bestiary.toad = creature();
    table.command({ type: 'setTier', tier: 'advanced' });
    const hpAt = (planned, chosen) => {
      const roster = [{ id: 'line', creatureId: 'toad' }];
      table.prepare({ kind: 'fight', id: 'pond', name: 'Pond', roster, terms: planned });
      table.do({
        type: 'fight.start',
        plannedId: 'pond',
        terms: { partyRoll: 9, foesRoll: 2, ...chosen },
      });
      const hp = table.hp('Toad');
      table.do({ type: 'fight.end' });
      return hp;
    };
    expect(hpAt({}, {})).toBe(66);
    expect(hpAt({ tier: 'expert' }, {})).toBe(99);
    expect(hpAt({ tier: 'expert' }, { tier: 'basic' })).toBe(30);
  });

  test('reaches creatures added while setting up, and keeps their wounds and numbers set by hand', () => {
    const table = company();
    table.bestiary.toad = creature({ initiative: 1 });
    table.add('toad', null, { count: 3 });
    table.damage('Toad B', 5);
    table.set('Toad C', { maxHp: 12 });
    table.do({ type: 'fight.start', terms: { tier: 'expert', partyRoll: 2, foesRoll: 12 } });
    expect(['Toad A', 'Toad B', 'Toad C'].map((name) => table.hp(name))).toEqual([99, 94, 12]);
    expect(table.actor('Toad C').ac).toBe(21);
    expect(table.order).toEqual(['Toad A', 'Toad B', 'Toad C', 'Maud', 'Finch']);
  });

  test('must be one of the five', () => {
    expect(company().refusal({ type: 'fight.start', terms: { tier: 'heroic' } })).toBe(
      'That is no tier.',
    );
  });
});
