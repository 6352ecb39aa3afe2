import { expect, test } from 'vitest';
import { findDice } from '@/lib/dice';
import { CONDITIONS } from '@/lib/rulesets/fifth/conditions';
import { SPELL_RULES, spellNamed } from '@/lib/rulesets/fifth/spells/spell-book';
import { spellRuleSchema } from '@/lib/rulesets/fifth/spells/spell-rule';
import { ABILITY_NAMES, ACTION_LISTS } from '@/lib/rulesets/fifth/terms';
import { buildLibrary } from './fifth-library';

const { creatures, spells } = buildLibrary();
const pairs = spells.map((spell) => ({
  spell,
  rule: spellNamed(spell.name),
  text: `${spell.text} ${spell.higherLevels ?? ''}`.toLowerCase().replaceAll(' + ', '+'),
}));
const namesWhere = (holds) => pairs.filter(holds).map(({ spell }) => spell.name);
const effectsOf = (rule) => [rule.effect, rule.area].filter(Boolean);
const ticksOf = (rule) => effectsOf(rule).flatMap(({ eachTurn }) => eachTurn ?? []);
const damageOf = (rule) => [rule, ...ticksOf(rule)].flatMap(({ damage }) => damage ?? []);
const isApplied = (rule) => Boolean(rule.aim ?? rule.area ?? rule.summons);

test('every spell has one entry that fits the schema, and no name leads to two', () => {
  expect(SPELL_RULES.map(({ name }) => name)).toEqual(spells.map(({ name }) => name));
  for (const rule of SPELL_RULES) {
    // Parsing drops a misspelt field of an effect, which the comparison then misses.
    expect(spellRuleSchema.parse(rule)).toEqual(rule);
    for (const name of [rule.name, ...(rule.aliases ?? [])]) expect(spellNamed(name)).toBe(rule);
  }
});

test('level, concentration, reaction and duration are as printed', () => {
  const ROUNDS = { round: 1, minute: 10, hour: 600, day: 14400 };
  for (const { spell, rule } of pairs) {
    const [, count, unit] = /(\d+) (round|minute|hour|day)/.exec(spell.duration) ?? [];
    expect({
      name: rule.name,
      level: rule.level,
      concentration: rule.concentration ?? false,
      isReaction: rule.isReaction ?? false,
      rounds: rule.lasts && (rule.lasts.rounds ?? rule.lasts.minutes * 10),
    }).toEqual({
      name: spell.name,
      level: spell.level,
      concentration: spell.concentration,
      isReaction: spell.castingTime.includes('reaction'),
      rounds: count && count * ROUNDS[unit],
    });
  }
});

test('each save, attack, die, damage type and condition is in the text of its spell', () => {
  const missing = pairs.flatMap(({ rule, text }) => {
    const saves = [
      ...[rule, ...ticksOf(rule)].map(({ save }) => save),
      rule.effect?.saveOnDamage,
    ].filter(Boolean);
    const words = [
      ...saves.map(({ ability }) => `${ABILITY_NAMES[ability]} sav`),
      ...damageOf(rule).flatMap(({ dice, type }) => [dice, `${type} damage`]),
      ...(rule.effect?.implies ?? []),
      ...(rule.spares ?? []),
      rule.attack && `${rule.attack} spell attack`,
      rule.charms && "can't be charmed",
      rule.heal ?? rule.tempHp ?? rule.pool,
      rule.higher?.dice,
      rule.effect?.extraDamage?.dice,
    ].filter(Boolean);
    const isThere = (word) => new RegExp(`\\b${word.replace('+', '\\+')}(?!\\d)`, 'i').test(text);
    return words.filter((word) => !isThere(word)).map((word) => `${rule.name}: ${word}`);
  });
  // The hound's bite is described without those words.
  expect(missing).toEqual(['Faithful Hound: melee spell attack']);
});

test('a save halves the damage where the text says so, and nowhere else', () => {
  const halves = ({ text }) => /half as much|takes half/.test(text);
  const differs = (pair) =>
    pair.rule.save && pair.rule.damage && halves(pair) !== Boolean(pair.rule.save.half);
  // Its halving is that of a later round, which is the GM's.
  expect(namesWhere(differs)).toEqual(['Storm of Vengeance']);
});

test('damage and healing grow where the text adds dice, and with the modifier where it says', () => {
  const rolls = (rule) => damageOf(rule).length > 0 || rule.heal || rule.pool;
  const grows = (text) => /(increases?( by)?|additional|add) \d+d\d/.test(text);
  expect(namesWhere(({ rule, text }) => rolls(rule) && grows(text) && !rule.higher)).toEqual([]);
  const adds = ({ rule, text }) =>
    text.includes(`${rule.heal ?? rule.damage?.[0].dice}+your spellcasting`);
  expect(
    namesWhere((pair) => rolls(pair.rule) && adds(pair) !== Boolean(pair.rule.addsModifier)),
  ).toEqual([]);
});

test('the only spells with dice of damage that are left wholly to the GM are the irregular', () => {
  const hurts = (text) => /\dd\d+ (\w+ (or \w+ )?)?damage/.test(text);
  expect(namesWhere(({ rule, text }) => hurts(text) && !isApplied(rule))).toEqual([
    'Contact Other Plane',
    'Control Water',
    'Dimension Door',
    'Dream',
    'Forbiddance',
    'Glyph of Warding',
    'Meld into Stone',
    'Prismatic Wall',
    'Symbol',
    'Wish',
  ]);
});

test('whatever is rolled has a target, and whatever is implied is a condition', () => {
  const rolled = (rule) => rule.attack ?? rule.save ?? rule.damage ?? rule.heal ?? rule.pool;
  expect(namesWhere(({ rule }) => (rolled(rule) ?? rule.effect) && !rule.aim)).toEqual([]);
  expect(namesWhere(({ rule }) => rule.waits && !rule.repeats)).toEqual([]);
  const named = SPELL_RULES.flatMap(effectsOf).flatMap(({ name, implies = [], immuneTo = [] }) => [
    ...(name ? [name] : []),
    ...implies,
    ...immuneTo,
  ]);
  expect(named.filter((name) => !CONDITIONS.some((known) => known.name === name))).toEqual([]);
});

test('every die in the text of a spell can be clicked', () => {
  const written = (text) => text.match(/\d ?d ?[\dl]|\bd ?\d/g)?.length ?? 0;
  const texts = ({ spell }) => [spell.text, spell.higherLevels ?? ''];
  const isGarbled = (text) => findDice(text).length !== written(text);
  expect(namesWhere((pair) => texts(pair).some(isGarbled))).toEqual([]);
});

test('every spell that a stat block names has an entry, if the SRD has the spell', () => {
  const named = creatures
    .flatMap((creature) => ACTION_LISTS.flatMap((list) => creature[list] ?? []))
    .flatMap(({ spellcasting }) => spellcasting?.spells ?? [])
    .map(({ name }) => name);
  expect(named.length).toBeGreaterThan(300);
  expect(named.filter((name) => !spellNamed(name) && name !== 'ray of sickness')).toEqual([]);
});

test('a spell that heals, raises or kills is applied, or says what is left to do', () => {
  const changesHp =
    /restores? (up to )?\d+ hit|regains? [^.]*hit points|(returns|restored) to life|or fewer, it dies/;
  const isSilent = ({ rule, text }) => changesHp.test(text) && !isApplied(rule) && !rule.byHand;
  // One takes months, and the other can do anything.
  expect(namesWhere(isSilent)).toEqual(['Clone', 'Wish']);
});
