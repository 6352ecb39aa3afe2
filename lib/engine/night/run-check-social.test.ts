import { describe, expect, test } from 'vitest';
import { favourOf } from '../story/favour';
import { party } from '../testing';

const TALK = {
  kind: 'check',
  id: 'talk',
  name: 'Talk',
  attempt: { using: 'Wits', dc: 10 },
  success: 'She gives way',
  failure: 'She seems to mean it',
};

function talking(social, fields = {}) {
  return party()
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla' })
    .prepare({ ...TALK, ...fields, social: { npcId: 'orla', ...social } });
}

function roll(table, totals, circumstances = {}, step = 'attempt') {
  const rollers = Object.entries(totals).map(([name, total]) => ({ id: table.id(name), total }));
  table.do({ type: 'check.run', checkId: 'talk', step, rollers, circumstances });
}

const favour = (table) => favourOf(table.state.progress.favour, 'orla');

describe('against an NPC', () => {
  const PLEA = { against: 'npc', favourWon: 2, favourLost: 1 };

  test('there is one answer and one shift in favour, however many ask', () => {
    const table = talking(PLEA);
    roll(table, { Pim: 10, Isolde: 9 });
    expect(table.told).toContain('She gives way');
    expect(table.told).not.toContain('She seems to mean it');
    expect(favour(table)).toBe(2);
    roll(table, { Pim: 1, Isolde: 9 });
    expect(table.told).toContain('She seems to mean it');
    expect(favour(table)).toBe(1);
  });

  test('their distrust comes off the roll', () => {
    const table = talking(PLEA);
    roll(table, { Pim: 14 }, { distrust: 5 });
    expect(table.working).toEqual(['14, typed in, − 5 (distrust) = 9 vs Wits DC 10']);
    expect(favour(table)).toBe(-1);
  });

  test('a save after the attempt moves no more favour', () => {
    const table = talking(PLEA, { save: { using: 'Luck', dc: 5 } });
    roll(table, { Pim: 1 });
    roll(table, { Pim: 20 }, {}, 'save');
    expect([favour(table), table.told]).toEqual([-1, ['Pim passes Talk']]);
  });

  test('it still answers when the NPC has been deleted', () => {
    const table = talking(PLEA);
    table.prep.delete('orla');
    roll(table, { Pim: 10 });
    expect([favour(table), table.told]).toEqual([0, ['Pim passes Talk', 'She gives way']]);
  });
});

describe('against a hero', () => {
  const LIE = { against: 'hero', penalty: '−2 to haggle', favourWon: 2, favourLost: 2 };

  test('failing tells them something and leaves a penalty, but never a condition or a wound', () => {
    const table = talking(LIE, { condition: 'Charmed', damage: '5', ends: 'at dusk' });
    roll(table, { Pim: 9, Isolde: 10 });
    expect(table.told).toContain('She seems to mean it');
    expect(table.actor('Pim').vitals).toMatchObject({
      hp: 10,
      conditions: [{ name: 'Penalty', note: '−2 to haggle (ends at dusk)' }],
    });
    expect([table.conditions('Isolde'), favour(table)]).toEqual([[], 0]);
  });

  test('with no outcome written, it still tells them something, by the name that they know', () => {
    const table = talking({ against: 'hero' }, { success: '', failure: '' });
    roll(table, { Pim: 9 });
    expect(table.told).toEqual(['Pim fails Talk', 'Orla seems to mean it']);
    expect(table.conditions('Pim')).toEqual([]);
    table.prepare({ kind: 'npc', id: 'orla', name: 'Orla', alias: 'The Widow' });
    roll(table, { Pim: 10 });
    expect(table.told).toEqual(['Pim passes Talk', 'You can tell what the Widow is really after']);
    table.prep.delete('orla');
    roll(table, { Pim: 9 });
    expect(table.told).toEqual(['Pim fails Talk', 'The speaker seems to mean it']);
  });

  test('a penalty is outcome enough', () => {
    const table = talking(LIE, { failure: '' });
    roll(table, { Pim: 9 });
    expect(table.told.join()).not.toContain('seems to mean it');
  });

  test('their distrust is added to the roll', () => {
    const table = talking(LIE);
    roll(table, { Pim: 5 }, { distrust: 5 });
    expect(table.told[0]).toBe('Pim passes Talk');
  });

  test('a second penalty stands beside the first, and the same one is not repeated', () => {
    const table = talking(LIE);
    roll(table, { Pim: 1 });
    table.prepare({ ...TALK, social: { ...LIE, penalty: 'rattled' } });
    roll(table, { Pim: 1 });
    roll(table, { Pim: 1 });
    expect(table.actor('Pim').vitals.conditions[0].note).toBe('−2 to haggle; rattled');
  });
});
