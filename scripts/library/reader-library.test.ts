import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRollable } from '@/lib/rulesets/fifth/combat/plan';
import { ACTION_LISTS, creatureSchema } from '@/lib/rulesets/fifth/creature';
import { describeAction } from '@/lib/rulesets/fifth/describe-action';
import { readCreature } from '@/lib/rulesets/fifth/reader';
import { everyAction, withEveryAction } from '@/lib/rulesets/fifth/reskin/every-action';
import { spellNamed } from '@/lib/rulesets/fifth/spells/spell-book';
import { buildLibrary } from './fifth-library';

const { creatures } = buildLibrary();
const entries = creatures.flatMap((creature) =>
  everyAction(creature).map((action) => ({ ...action, key: `${creature.name}: ${action.name}` })),
);

/** Counting an entry's uses is not reading what it does. */
const isText = ({ routines, options, spellcasting, regeneration, grants, cue, guard, ...move }) =>
  !isRollable(move) &&
  !(routines ?? options ?? spellcasting ?? regeneration ?? grants ?? cue ?? guard);

const hasBareSave = ({ save, damage, toHit }) =>
  save && !save.effect && !save.damage && (toHit !== undefined || !damage);

function section(list) {
  const count = creatures.flatMap((creature) => creature[list] ?? []).length;
  const left = creatures
    .map((creature) => [creature.name, (creature[list] ?? []).filter(isText)])
    .filter(([, actions]) => actions.length > 0);
  const read = count - left.flatMap(([, actions]) => actions).length;
  const lines = left.map(
    ([name, actions]) => `${name}: ${actions.map((each) => each.name).join('; ')}`,
  );
  return count > 0 ? [`# ${list}: ${read} of ${count} read. Left as text:`, ...lines, ''] : [];
}

test('what is left to the GM is listed by name', async () => {
  const bare = entries.filter((entry) => (entry.options ?? [entry]).some(hasBareSave));
  const lines = [
    ...ACTION_LISTS.flatMap(section),
    `# ${bare.length} saves are rolled, with what a failure brings left as text:`,
    ...bare.map(({ key }) => key),
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('./left-as-text.txt');
});

test('every routine names actions that its creature can roll', () => {
  for (const creature of creatures) {
    const titles = creature.actions.filter(isRollable).map(({ name }) => name.replace(/ \(.*/, ''));
    const named = everyAction(creature).flatMap(({ routines = [] }) =>
      routines.flatMap(({ attacks }) => attacks.map(({ action }) => action)),
    );
    expect(titles, creature.name).toEqual(expect.arrayContaining(named));
  }
});

test('every spell that a creature casts is in the spell book', () => {
  const names = entries.flatMap(
    ({ spellcasting }) => spellcasting?.spells.map(({ name }) => name) ?? [],
  );
  expect(names.length).toBeGreaterThan(300);
  expect(names.filter((name) => !spellNamed(name))).toEqual([]);
});

test.each([
  ['Adult Red Dragon: Multiattack', 'Bite + Claw ×2, or Bite + Claw ×2 + Frightful Presence'],
  [
    'Adult Red Dragon: Frightful Presence',
    'DC 19 Wis save or Frightened for 10 rounds (saves again as its turn ends), immune for a day once saved',
  ],
  [
    'Adult Red Dragon: Wing Attack (Costs 2 Actions)',
    'DC 22 Dex save or 2d6+8 bludgeoning and Prone · costs 2 legendary actions',
  ],
  ['Adult Red Dragon: Tail Attack', 'Tail'],
  ['Adult Red Dragon: Legendary Resistance (3/Day)', 'offers to turn a failed save · 3 uses a day'],
  [
    'Brass Dragon Wyrmling: Breath Weapons (Recharge 5-6)',
    'Fire Breath: DC 11 Dex save or 4d6 fire, half damage on a success · Sleep Breath: DC 11 Con save or Unconscious for 10 rounds (ends when it takes damage) · recharges on 5–6',
  ],
  ['Kobold: Pack Tactics', 'reminds you when it attacks'],
  ['Zombie: Undead Fortitude', 'makes a Con save at 0 HP, to be left with 1'],
  ['Mage: Spellcasting', '16 spells, DC 14, +6 to hit, slots 4/3/3/3/1'],
  ['Vampire: Regeneration', 'regains 20 HP as its turn starts, unless it took radiant damage'],
  ['Chain Devil: Multiattack', 'Chain ×2'],
  ['Manticore: Multiattack', 'Bite + Claw ×2, or Tail Spike ×3'],
  ['Boar: Tusk', '+3 to hit, 1d6+1 slashing, or 1d6+1+1d6 slashing (Charge)'],
  [
    'Giant Frog: Swallow',
    "+3 to hit, 1d6+1 piercing, Swallowed, Blinded and Restrained (2d4 acid as the user's turn starts)",
  ],
  [
    'Ice Devil: Wall of Ice (Recharge 6)',
    'DC 17 Dex save or 10d6 cold, half damage on a success; magical · recharges on 6',
  ],
])('%s', (key, line) => {
  expect(describeAction(entries.find((entry) => entry.key === key))).toBe(line);
});

const figuresOf = (creature) =>
  JSON.parse(JSON.stringify(creature, (key, value) => (key === 'text' ? undefined : value)));

test.each([
  ['curly quotes and en dashes', (text) => text.replaceAll("'", '’').replace(/(?<=\d )-/g, '–')],
  ['Markdown emphasis', (text) => text.replace(/Hit:|[\w ]+ Attack:|DC \d+/g, '**$&**')],
  ['no printed averages', (text) => text.replace(/\d+ \((\d+d[^)]+)\)/g, '$1')],
  ['short saves', (text) => text.replace(/(DC \d+ \w{3})\w+ saving throw/g, '$1 save')],
  ['lines wrapped on Windows', (text) => text.replace(/(.{40,}?) (?=[a-z])/g, '$1\r\n')],
])('every creature reads the same with %s', (_, retyped) => {
  for (const creature of creatures) {
    const pasted = withEveryAction(creature, ({ name, text }) => ({ name, text: retyped(text) }));

    expect(figuresOf(readCreature(pasted)), creature.name).toEqual(figuresOf(creature));
  }
});

const WORDS = entries.flatMap(({ text }) => text.split(' '));
const SLIPS = [
  '',
  '0',
  '00',
  '999999999999',
  'd',
  '(',
  ')',
  '.',
  ',',
  ':',
  '@1',
  '$&',
  '\\',
  '\n',
  '*',
  '–',
];
const damage = fc.record({
  at: fc.nat(),
  cut: fc.nat(3),
  put: fc.oneof(
    fc.constantFrom(...SLIPS),
    fc.nat(WORDS.length - 1).map((place) => WORDS[place]),
    fc.string(),
  ),
});

function damaged(text, damages) {
  return damages
    .reduce(
      (words, { at, cut, put }) => words.toSpliced(at % (words.length + 1), cut, put),
      text.split(' '),
    )
    .join(' ');
}

test('damaged text is kept as it came, and what is read from it fits the schema', () => {
  const damages = fc.array(damage, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.nat(creatures.length - 1), damages, fc.boolean(), (place, harms, namesToo) => {
      const broken = withEveryAction(creatures[place], ({ name, text }) => ({
        name: (namesToo && damaged(name, harms)) || name,
        text: damaged(text, harms),
      }));
      const read = readCreature(broken);
      expect(creatureSchema.parse(read)).toEqual(read);
      expect(everyAction(read)).toMatchObject(everyAction(broken));
      expect(everyAction(read).map(describeAction).join()).not.toMatch(/NaN|\[object/);
    }),
    { seed: 5, numRuns: 500 },
  );
});
