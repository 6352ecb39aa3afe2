import { expect, test } from 'vitest';
import { buildCreature } from '@/lib/engine/reskin/own-creature';
import { creatureSchema } from '@/lib/prep/records/creature';
import { readCreature } from '@/lib/rulesets/fifth/reader';
import { everyAction } from '@/lib/rulesets/fifth/reskin/every-action';
import { fifth } from '@/lib/rulesets/fifth/rules';
import { buildLibrary } from './fifth-library';

const { creatures } = buildLibrary();

function reskin(base, tweaks = [], naming = { name: 'Wickling' }) {
  const record = { kind: 'creature', id: 'own', ...naming, baseId: base.id, tweaks };
  return buildCreature(fifth, creatureSchema.parse(record), base).block;
}

const proseOf = (block) =>
  everyAction(block)
    .map(({ name, text }) => `${name}. ${text}`)
    .join(' ');
const WORDS = ['id', 'name', 'text', 'label', 'when', 'note', 'action'];
const figuresOf = (block) =>
  JSON.parse(JSON.stringify(block, (key, value) => (WORDS.includes(key) ? undefined : value)));

test('a reskin changes no number, in the figures or in the prose', () => {
  for (const base of creatures) {
    const own = reskin(base);
    expect(figuresOf(own), base.name).toEqual(figuresOf(base));
    expect(proseOf(own).match(/\d+/g), base.name).toEqual(proseOf(base).match(/\d+/g));
  }
});

test('"the" and a word of the old name is left only where it names something else', () => {
  const left = creatures.flatMap((base) => {
    const words = base.name.toLowerCase().match(/[a-z]{3,}/g);
    const found = proseOf(reskin(base)).match(new RegExp(`\\bthe (${words.join('|')})\\b`, 'i'));
    return found ? `${base.name}: ${found[0]}` : [];
  });
  expect(left).toEqual([
    'Fire Elemental: the fire',
    'Gibbering Mouther: the gibbering',
    'Rust Monster: the Rust',
  ]);
});

test('the old name in full is left only where it names a thing, a spell or a class', () => {
  const left = creatures.filter((base) =>
    new RegExp(`\\b${base.name}\\b`, 'i').test(proseOf(reskin(base))),
  );
  expect(left.map(({ name }) => name)).toEqual(['Druid', 'Mage', 'Spider']);
});

test.each([
  ['Wickling', false],
  ['Creature of the Deep', false],
  ['Guard 2', false],
  ['Old Red Claw', true],
  ['Vorr, Ash and Flame', true],
  ['Dr. Éloïse One-Eye', true],
])('a reskin called %s reads as its new prose does', (name, isProperName) => {
  for (const base of creatures) {
    const own = reskin(base, [], { name, isProperName });
    expect(own, base.name).toEqual(readCreature(own));
  }
});

test.each([
  ['toHit', '+2'],
  ['saveDc', '-1'],
  ['damageType', 'cold'],
  ['damageType', 'poison to acid'],
])('after a tweak of %s to %s, the prose reads as the tracker rolls', (figure, value) => {
  let changed = 0;
  for (const base of creatures) {
    const own = reskin(base, [{ label: 'Odd', figure, value }]);
    if (proseOf(own) !== proseOf(reskin(base))) changed += 1;
    expect(own, base.name).toEqual(readCreature(own));
  }
  expect(changed).toBeGreaterThan(30);
});
