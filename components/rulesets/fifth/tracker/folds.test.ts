import { expect, test } from 'vitest';
import { skirmish, use } from '@/lib/rulesets/fifth/testing';
import { readArea } from './area-draft';
import { isImmuneTo, PRESETS, readEffect } from './effect-draft';

const PLAIN = { note: '', secret: false, duration: { kind: 'untilRemoved' }, overrule: false };

function effect(table, who, name, draft = {}, given = {}) {
  return readEffect(table, draft, { ...PLAIN, targetIds: table.ids(who), name, ...given });
}

function area(table, who, amount, draft) {
  return readArea(table, draft, { targetIds: table.ids(...who), amount, magical: false });
}

test('a condition with no effect, and damage with no save, are left to the shared commands', () => {
  const table = skirmish();
  expect(effect(table, 'Pim', 'Prone', { ac: '' })).toBeNull();
  expect(area(table, ['Pim'], '5', { dc: '' })).toBeNull();
});

test("a spell's name gives its effect, for as long as the spell lasts", () => {
  const table = skirmish();
  table.do(effect(table, 'Isolde', 'Bless').value);
  expect(table.working).toContain('for 10 rounds');
  use(table, 'Isolde', 'Sword', ['Wracker']);
  expect(table.state.now.prompts[0].request.notation).toBe('d20+5+1d4');
});

test.each(PRESETS)('$name can be given by name', ({ name }) => {
  const table = skirmish();
  table.do(effect(table, 'Pim', name).value);
  expect(table.conditions('Pim')).toContain(name);
});

test("targets given one by one share their source's concentration, and lose it together", () => {
  const table = skirmish();
  const draft = { sourceId: table.id('Isolde') };
  for (const who of ['Pim', 'Wracker']) table.do(effect(table, who, 'Bless', draft).value);
  expect(table.conditions('Pim')).toEqual(['Bless']);
  table.damage('Isolde', 4);
  table.answer({ passed: false });
  expect([table.conditions('Pim'), table.conditions('Wracker')]).toEqual([[], []]);
});

test('an effect made on the spot changes AC, asks for its save, and ends on damage', () => {
  const table = skirmish();
  const draft = { ac: '-2', ability: 'wis', dc: '14', saveDie: '-1d4', endsOnDamage: 'yes' };
  table.do(effect(table, 'Pim', 'hexed', draft).value);
  expect(table.rules.armourOf(table, table.actor('Pim')).working).toBe('AC 12 (14, −2 Hexed)');
  table.next();
  expect(table.prompts).toEqual(['Pim: Wis save to end Hexed, DC 14, with Hexed']);
  table.damage('Pim', 1);
  expect([table.conditions('Pim'), table.prompts]).toEqual([[], []]);
});

test.each([
  [{ ac: 'two' }, 'The change to AC must be a whole number from -20 to 20.'],
  [{ ability: 'wis' }, 'Give the save a DC, from 1 to 40.'],
  [{ concentration: 'yes' }, 'Choose the source, who concentrates.'],
])('%j is refused', (draft, problem) => {
  expect(effect(skirmish(), 'Pim', 'Hexed', draft)).toEqual({ problem });
});

test('an immunity holds until the GM overrules it', () => {
  const table = skirmish();
  expect(isImmuneTo(table.actor('Shade'), 'Prone')).toBe(true);
  table.afflict('Shade', 'Prone');
  expect(table.conditions('Shade')).toEqual([]);
  table.afflict('Shade', 'Prone', { overrule: true });
  expect(table.told).toEqual(["Shade's immunity is overruled by hand", 'Shade gains Prone']);
});

test("an area rolls once, rolls monsters' saves and asks for heroes', in one undo step", () => {
  const table = skirmish().rolling(6, 5, 12);
  const draft = { dc: '14', condition: 'Grappled' };
  const { stepId } = table.do(area(table, ['Pim', 'Wracker'], '2d6 fire', draft).value);
  expect(table.prompts).toEqual(['Pim: Dex save against Fire, DC 14']);
  expect(table.answer(13).stepId).toBe(stepId);
  expect([table.hp('Wracker'), table.conditions('Wracker')]).toEqual([25, []]);
  expect([table.hp('Pim'), table.conditions('Pim')]).toEqual([9, ['Grappled']]);
});

test('an area may leave a condition alone, but needs its DC', () => {
  const table = skirmish().rolling(1);
  expect(area(table, ['Wracker'], '', { condition: 'Prone' }).problem).toMatch(/DC/);
  table.do(area(table, ['Wracker'], '', { dc: '12', condition: 'Prone' }).value);
  expect([table.hp('Wracker'), table.conditions('Wracker')]).toEqual([30, ['Prone']]);
});
