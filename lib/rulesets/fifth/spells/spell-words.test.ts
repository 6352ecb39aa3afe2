import { expect, test } from 'vitest';
import { whatIsApplied } from './describe-spell';
import { findSpellNames } from './find-spell-names';
import { SPELL_RULES, spellNamed } from './spell-book';

test.each([
  [
    'At will: light, mage hand 2/day each: fly (self only), eye bite',
    'light|mage hand|fly|eye bite',
  ],
  [
    "1st level (2 slots): shield of faith*, shield, Melf's acid arrow",
    "shield of faith|shield|Melf's acid arrow",
  ],
  ['1/day: blindness/deafness, toad rain, sleep', 'blindness/deafness|sleep'],
  ['The wracker casts fog cloud, which only a wish spell can lift.', 'fog cloud|wish'],
  ['It can cast fog cloud and sleep, and fears no divination spell.', 'fog cloud|sleep'],
  ['Its spells shed light, fly far, and slow a shield.', ''],
  ['At will: light. In the dark, fear takes it.', 'light'],
])('the spells in "%s" are "%s"', (text, names) => {
  const found = findSpellNames(text).map(({ start, end }) => text.slice(start, end));
  expect(found.join('|')).toBe(names);
});

test.each([
  ['fireball', '8d6 fire, Dex save for half · grows with the slot'],
  ['bless', '+1d4 on attacks · +1d4 on saves · concentration'],
  [
    'hold person',
    'Wis save · paralyzed · Wis save to end it as its turn ends · humanoids only · concentration',
  ],
  ['darkness', 'Concentration'],
  ['misty step', ''],
])('what the tracker applies of %s is "%s"', (name, words) => {
  expect(whatIsApplied(spellNamed(name))).toBe(words);
});

test('no description has a hole in it', () => {
  const holed = SPELL_RULES.map(whatIsApplied).filter((words) =>
    /undefined|false| {2}|: ·/.test(words),
  );
  expect(holed).toEqual([]);
});
