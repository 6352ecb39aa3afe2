import { expect, test } from 'vitest';
import { expectSurvivesDamage } from '../../testing';
import { namesOf, read } from '../testing';

const fenced = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\``;

const YAML = `name: Kiln Warden
size: Large
type: construct
ac: !!int "15"
ac_class: "[fired clay](items/clay.md)"
hp: 45
hit_dice: 6d10
stats: [16, 8, 14, 10, 13, 7]
saves:
  - constitution: 4
skillsaves:
  - name: "[[Skills#Athletics|Athletics]]"
    desc: "+5"
damage_immunities: fire, poison
cr: 1/2
spells:
  - It is a 1st-level spellcaster (spell save DC 11).
  - 1st level (2 slots): burning hands
actions:
  - name: Tongs
    desc: "*Melee Weapon Attack:* +5 to hit. *Hit:* 10 (2d6 + 3) bludgeoning damage."
  - [Stoke, It glows.]
legendary_description: It can take 2 legendary actions.
legendary_actions:
  - name: Step
    desc: It moves.`;

const WARDEN = {
  layout: 'statBlock',
  name: 'Kiln Warden',
  size: 'Large',
  type: 'construct',
  ac: 15,
  acNote: 'fired clay',
  hp: 45,
  hitDice: '6d10+12',
  abilities: { str: 16, dex: 8, con: 14, int: 10, wis: 13, cha: 7 },
  saves: { con: 4 },
  skills: { athletics: 5 },
  immune: ['fire', 'poison'],
  cr: 0.5,
  traits: [
    {
      name: 'Spellcasting',
      text: 'It is a 1st-level spellcaster (spell save DC 11).\n1st level (2 slots): burning hands',
    },
  ],
  actions: [
    {
      name: 'Tongs',
      text: 'Melee Weapon Attack: +5 to hit. Hit: 10 (2d6 + 3) bludgeoning damage.',
    },
    { name: 'Stoke', text: 'It glows.' },
  ],
  legendaryCount: 2,
  legendaryActions: [{ name: 'Step', text: 'It moves.' }],
};

test.each([
  ['a code block', fenced(YAML)],
  ['a block with no fence', YAML],
  ['a block in a callout', fenced(YAML).replace(/^/gm, '> > ')],
  ['front matter', `---\nstatblock: true\n${YAML}\n---`],
  [
    'front matter that a block shows',
    `---\nstatblock: true\n${YAML}\n---\n${fenced('monster: Kiln Warden')}`,
  ],
  [
    'front matter that a block repeats',
    `---\nstatblock: true\n${YAML}\n---\n# Kiln Warden\n${fenced(YAML)}`,
  ],
  ['front matter with no mark', `---\n${YAML}\n---`],
])('%s', (_, text) => {
  const { creatures, warnings, left } = read(text);
  expect({ creatures, warnings, left }).toEqual({ creatures: [WARDEN], warnings: [], left: [] });
});

test('an adventure keeps its own words', () => {
  expect(read(`# The Pottery\n${fenced(YAML)}\nIt is hot.`).left).toEqual([
    '# The Pottery',
    'It is hot.',
  ]);
});

test('figures in front matter, and entries in the note', () => {
  const { creature } = read(
    '---\nAC: 12\nHP: 9\ncr: 0.25\nstrength: 8\n---\nFat.\n## Actions\n**Bite.** +4 to hit.',
    'Mill Rat.md',
  );
  expect(creature).toMatchObject({
    name: 'Mill Rat',
    abilities: { str: 8 },
    description: 'Fat.',
    actions: [{ name: 'Bite' }],
  });
});

test('a block builds on another in its note', () => {
  const elder =
    'name: Elder\nextends: Kiln Warden\nhp: 90\nactions-:\n  - name: Stoke\nactions+:\n  - name: Roar\n    desc: Loud.';
  const { creatures } = read(`${fenced(YAML)}\n${fenced(elder)}`);
  expect(creatures[1]).toMatchObject({ name: 'Elder', ac: 15, hp: 90 });
  expect(namesOf(creatures[1].actions)).toEqual(['Tongs', 'Roar']);
});

test.each([
  [fenced('monster: Ogre\nname: Grib'), /refers to Ogre/],
  [fenced('layout: Basic Pathfinder 2e Layout\nname: Imp\nac: 17\nhp: 15'), /another game/],
  [fenced('name: [Imp\nac: 1'), /not valid YAML/],
  ['```statblock\nname: Imp', /cut short/],
])('one bad block is reported, and the rest read: %s', (block, message) => {
  expect(read(`${fenced(YAML)}\n${block}`)).toMatchObject({
    creatures: [WARDEN],
    messages: [expect.stringMatching(message)],
  });
});

test('a field that has no place is named', () => {
  expect(read(fenced(`${YAML}\nmood: glum`)).messages).toEqual([
    'These fields were not read: mood.',
  ]);
});

const OLD_SCHOOL = `---
statblock: inline
---
${fenced(`name: Reed Imp
ac: 5 [14]
hit_dice: 2*
hp: 8
hp: 9
thaco: 18 [+2]
stats: ["2*", "9", "5 [14]", "18 [+2]"]
attack: 2 claws / 1 bite
damage: 1d4 all + sleep
moral: 9
nbr: 1d6, Lair 2d8
traits:
  - name: Hiding
    desc: Unseen in reeds.
actions:
  - name: claws
    desc: D20 to hit, 1d4`)}

It steals eels.`;

test('an old-school layout, in a note of its own', () => {
  const { creature, left } = read(OLD_SCHOOL);
  expect(creature).toMatchObject({
    layout: 'statLine',
    hitDice: '2',
    ac: 14,
    hp: 9,
    toHit: 2,
    morale: 9,
    appearing: '1d6',
    attacks: [
      { name: 'Claws', count: 2, damage: '1d4', onHit: 'sleep' },
      { name: 'Bite', count: 1, damage: '1d4', onHit: 'sleep' },
    ],
    description: expect.stringMatching(/^It steals eels\./),
  });
  expect(namesOf(creature.specials)).toEqual(['Attacks in one round', 'Hiding']);
  expect(left).toEqual([]);
});

test('damage', async () => {
  await expectSurvivesDamage(`${OLD_SCHOOL}\n${fenced(YAML)}`);
  await expectSurvivesDamage(`---\n${YAML}\n---\nIt is hot.`, 60);
});

test('a dice button gives its bonus, and a heading over the block is no description', () => {
  const bite = 'Melee Weapon Attack: `dice: d20+4` (+4 to hit), reach 5 ft.';
  const block = `name: Eel\nac: 12\nhp: 9\ncr: 1\nactions:\n  - name: Bite\n    desc: "${bite}"`;
  const [eel] = read(`## Statblock\n\n\`\`\`statblock\n${block}\n\`\`\``, 'Eel.md').creatures;
  expect(eel.actions[0].text).toBe('Melee Weapon Attack: +4 to hit, reach 5 ft.');
  expect(eel.description).toBeUndefined();
});
