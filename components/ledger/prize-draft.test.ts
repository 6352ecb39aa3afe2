import { expect, it } from 'vitest';
import { COINS } from '@/lib/rulesets/fifth/rewards';
import { draftOf, NO_PRIZE, readPrize } from './prize-draft';

const read = (draft) => readPrize({ ...NO_PRIZE, ...draft }, COINS);

it('reads back what it shows', () => {
  const prize = { xp: 50, xpMode: 'split', coin: 123_456, items: [{ name: 'Rope', count: 2 }] };
  expect(readPrize(draftOf(prize, COINS), COINS)).toEqual({ value: prize });
});

it('drops the blank item row, and counts an uncounted item once', () => {
  const items = [
    { name: ' Rope ', count: null },
    { name: '', count: 1 },
  ];
  expect(read({ items }).value.items).toEqual([{ name: 'Rope', count: 1 }]);
});

it.each([
  ['2 potions of healing', 1, 'Potion of healing', 2],
  ['3 silver rings', null, 'Silver ring', 3],
  ['2x Boots of speed', 1, 'Boots of speed', 2],
  ['50 feet of rope', 1, '50 feet of rope', 1],
  ['10-foot pole', 1, '10-foot pole', 1],
  ['100 gp pearl', 1, '100 gp pearl', 1],
  ['7 league boots', 2, '7 league boots', 2],
])('reads the item "%s"', (typed, typedCount, name, count) => {
  expect(read({ items: [{ name: typed, count: typedCount }] }).value.items).toEqual([
    { name, count },
  ]);
});

it.each([
  ['2 potions of healing, silver bell', ['2 Potion of healing', '1 Silver bell']],
  ['sword, shield, +1 dagger', ['1 Sword', '1 Shield', '1 +1 dagger']],
  ['a bow and 20 arrows', ['1 Bow', '20 Arrow']],
  ['Rope, hempen (50 feet)', ['1 Rope, hempen (50 feet)']],
  ['2 lanterns, hooded, 3 torches', ['2 Lantern, hooded', '3 Torch']],
  ['1,000 ball bearings', ['1000 Ball bearing']],
  ['Ruby, worth 1,000 gp', ['1 Ruby, worth 1,000 gp']],
  ['Pack (rope, 2 torches)', ['1 Pack (rope, 2 torches)']],
  ['Flint and steel', ['1 Flint and steel']],
  ['Longsword, +1', ['1 Longsword, +1']],
  ['Seven League Boots', ['1 Seven League Boots']],
])('reads the list "%s"', (name, wanted) => {
  const { items } = read({ items: [{ name, count: 1 }] }).value;
  expect(items.map((item) => `${item.count} ${item.name}`)).toEqual(wanted);
});

it('leaves a saved name whole', () => {
  const prize = { xp: 0, xpMode: 'each', coin: 0, items: [{ name: 'Ring, a gift', count: 1 }] };
  expect(readPrize(draftOf(prize, COINS), COINS)).toEqual({ value: prize });
});

it.each([
  [{ xp: NaN }, 'XP must be a whole number'],
  [{ xp: -5 }, 'not negative'],
  [{ coin: '18 groats' }, 'using pp, gp, ep, sp, cp'],
  [{ coin: '99999999999 gp' }, 'too large'],
  [{ items: [{ name: 'Rope', count: 0 }] }, 'Give Rope a count'],
])('refuses %j', (draft, words) => {
  expect(read(draft).problem).toContain(words);
});
