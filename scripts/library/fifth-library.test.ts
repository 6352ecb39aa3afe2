import { expect, test } from 'vitest';
import { averageOf, findDice } from '@/lib/dice';
import { abilityModifier } from '@/lib/rulesets/fifth/creature';
import { printedAverages } from '@/lib/rulesets/fifth/reader';
import { buildLibrary } from './fifth-library';

const { creatures, spells, conditions } = buildLibrary();
const creature = (id) => creatures.find((each) => each.id === id);
const entries = creatures.flatMap(({ id, traits, actions, reactions, legendaryActions }) =>
  [...traits, ...actions, ...reactions, ...legendaryActions].map((action) => ({
    ...action,
    key: `${id}: ${action.name.replace(/ \(.*/, '')}`,
  })),
);
const keysWhere = (holds) => entries.filter(holds).map(({ key }) => key);

test('the library holds the SRD and nothing else', () => {
  expect([creatures.length, spells.length, conditions.length]).toEqual([322, 319, 15]);
  expect(new Set(creatures.map(({ id }) => id)).size).toBe(322);
  expect(new Set(spells.map(({ id }) => id)).size).toBe(319);
  expect(creature('cave-bear')).toBeUndefined();
  expect(keysWhere(({ name }) => /^Variant|^Lair/.test(name))).toEqual([]);
});

test('the errata are applied, and XP follows the corrected CR', () => {
  expect(creature('bone-devil')).toMatchObject({ cr: 9, xp: 5000 });
  expect(creature('giant-elk').ac).toBe(14);
  expect(creature('horned-devil')).toMatchObject({ hp: 178, hitDice: '17d10+85' });
  expect(creature('shrieker').conditionImmunities).toEqual(['blinded', 'deafened', 'frightened']);
  expect(conditions.find(({ name }) => name === 'Exhaustion').text).toContain('Level 6');
  const worthless = creatures.filter(({ xp }) => xp === 0).map(({ id }) => id);
  expect(worthless).toEqual(['frog', 'sea-horse', 'shrieker']);
});

const WEAPONS = 'bludgeoning piercing slashing';

test.each([
  ['zombie', '', '', 'poison', 'poisoned'],
  ['skeleton', 'bludgeoning', '', 'poison', 'exhaustion poisoned'],
  ['ghoul', '', '', 'poison', 'charmed exhaustion poisoned'],
  ['ghast', '', 'necrotic', 'poison', 'charmed exhaustion poisoned'],
  ['wight', '', `necrotic ${WEAPONS}`, 'poison', 'exhaustion poisoned'],
  ['ice-devil', '', WEAPONS, 'cold fire poison', 'poisoned'],
  [
    'mummy-lord',
    'fire',
    '',
    `necrotic poison ${WEAPONS}`,
    'charmed exhaustion frightened paralyzed poisoned',
  ],
])('the %s has the SRD’s defences', (id, ...wanted) => {
  const { defences, conditionImmunities } = creature(id);
  const lists = [defences.vulnerable, defences.resistant, defences.immune].map((list) =>
    list.flatMap(({ types }) => types),
  );
  expect([...lists, conditionImmunities].map((list) => list.join(' '))).toEqual(wanted);
});

test.each([
  ['basilisk', { ac: 15 }],
  ['adult-brass-dragon', { speed: '40 ft., burrow 30 ft., fly 80 ft.' }],
  ['young-blue-dragon', { speed: '40 ft., burrow 20 ft., fly 80 ft.' }],
  ['crocodile', { speed: '20 ft., swim 30 ft.' }],
  ['giant-wasp', { speed: '10 ft., fly 50 ft.' }],
  ['hunter-shark', { senses: 'blindsight 30 ft.' }],
  ['half-red-dragon-veteran', { skills: { Athletics: 5, Perception: 2 } }],
  ['spy', { skills: { 'Sleight of Hand': 4 } }],
  ['werewolf', { skills: { Stealth: 3 } }],
  ['swarm-of-spiders', { conditionImmunities: expect.arrayContaining(['grappled']) }],
])('the %s has %j', (id, figures) => {
  expect(creature(id)).toMatchObject(figures);
});

test('whatever cannot be poisoned takes no poison damage, and passive Perception adds up', () => {
  const takesPoison = ({ defences }) => !defences.immune.some(({ text }) => text === 'poison');
  const unpoisoned = creatures.filter((each) => each.conditionImmunities.includes('poisoned'));
  expect(unpoisoned.filter(takesPoison)).toEqual([]);
  const isOff = ({ passivePerception, skills, abilities }) =>
    passivePerception !== 10 + (skills.Perception ?? abilityModifier(abilities.wis));
  expect(creatures.filter(isOff)).toEqual([]);
});

test('every grown dragon has legendary resistance and three legendary actions', () => {
  const dragons = creatures.filter(({ id }) => /^(?:adult|ancient)-/.test(id));
  const isWhole = ({ traits, legendaryActions }) =>
    traits.some(({ grants }) => grants === 'legendaryResistance') && legendaryActions.length === 3;
  expect(dragons.filter(isWhole)).toHaveLength(20);
  expect(creature('adult-brass-dragon').legendaryActions[2]).toMatchObject({
    save: { dc: 19 },
    damage: [{ dice: '2d6+6' }],
  });
});

test('every printed average agrees with its dice', () => {
  const averages = entries.flatMap(({ text }) => printedAverages(text));
  expect(averages.length).toBeGreaterThan(700);
  expect(averages.filter(({ agrees }) => !agrees)).toEqual([]);
  expect(creatures.filter(({ hp, hitDice }) => averageOf(hitDice) !== hp)).toEqual([]);
});

test('every die in the text can be clicked, and no DC is garbled', () => {
  const written = (text) => text.match(/\d ?d ?\d|\bd\d/g)?.length ?? 0;
  expect(keysWhere(({ text }) => findDice(text).length !== written(text))).toEqual([]);
  expect(keysWhere(({ text }) => /DC (?:[lIOS]\d|\d[lIOS ]\d|\d[lIOS]\b)/.test(text))).toEqual([]);
});

test('every attack has its bonus and range, and every recharge its face', () => {
  const isAttack = ({ name, text }) =>
    (/to hit/.test(text) && !/Spellcasting/.test(name)) || name === 'Swallow';
  expect(keysWhere((entry) => isAttack(entry) !== (entry.toHit !== undefined))).toEqual([]);
  expect(keysWhere((entry) => isAttack(entry) && !entry.range)).toEqual([]);
  expect(keysWhere(({ name, recharge }) => /Recharge \d/.test(name) && !recharge)).toEqual([]);
});

test('only attacks whose hit deals no damage have none', () => {
  expect(keysWhere(({ toHit, damage }) => toHit !== undefined && !damage)).toEqual([
    'ettercap: Web',
    'giant-spider: Web',
    'guardian-naga: Spit Poison',
    'lamia: Intoxicating Touch',
    'roper: Tendril',
    'rug-of-smothering: Smother',
  ]);
});

test('only defences that turn on more than magic are left to the GM', () => {
  const unsure = creatures.filter(({ defences }) =>
    Object.values(defences)
      .flat()
      .some(({ types }) => types.length === 0),
  );
  expect(unsure.map(({ id }) => id)).toEqual(['archmage', 'rakshasa']);
});

const parts = (...texts) =>
  texts.map((text) => text.split(' ')).map(([dice, type]) => ({ dice, type }));

test.each([
  ['goblin: Scimitar', { toHit: 4, range: 'melee', damage: parts('1d6+2 slashing') }],
  ['adult-red-dragon: Bite', { toHit: 14, damage: parts('2d10+8 piercing', '2d6 fire') }],
  ['balor: Whip', { magical: true, save: { ability: 'str', dc: 20, half: false } }],
  ['pit-fiend: Bite', { damage: parts('4d6+8 piercing') }],
  ['kraken: Tentacle', { toHit: 17 }],
  [
    'bugbear: Javelin',
    {
      choices: [
        { label: 'At range', damage: parts('1d6+2 piercing') },
        { label: 'Surprise Attack', damage: parts('2d6+2+2d6 piercing') },
      ],
    },
  ],
  [
    'swarm-of-rats: Bites',
    { choices: [{ label: 'At half HP or fewer', damage: parts('1d6 piercing') }] },
  ],
  [
    'wyvern: Stinger',
    { damage: parts('2d6+4 piercing'), save: { dc: 15, half: true, damage: parts('7d6 poison') } },
  ],
  [
    'red-dragon-wyrmling: Fire Breath',
    { recharge: 5, damage: parts('7d6 fire'), save: { ability: 'dex', dc: 13, half: true } },
  ],
])('%s', (key, numbers) => {
  expect(entries.find((entry) => entry.key === key)).toMatchObject(numbers);
});

test('the zombies have their fortitude, and only the troll regenerates from 0 HP', () => {
  expect(keysWhere(({ grants }) => grants === 'undeadFortitude')).toEqual([
    'ogre-zombie: Undead Fortitude',
    'zombie: Undead Fortitude',
  ]);
  expect(keysWhere(({ regeneration, cue }) => regeneration && cue === 'death')).toEqual([
    'troll: Regeneration',
  ]);
});

test('venom that leaves its victim stable is read', () => {
  expect(keysWhere(({ atZero }) => atZero?.stabilises)).toEqual(
    keysWhere(({ text }) => /\bstable\b/.test(text)),
  );
  expect(creature('giant-spider').actions[0].atZero).toMatchObject({ type: 'poison' });
});

test('bronze, gold and silver dragons change shape as adults', () => {
  expect(keysWhere(({ key }) => /^adult-.*Change Shape/.test(key))).toEqual(
    ['bronze', 'gold', 'silver'].map((metal) => `adult-${metal}-dragon: Change Shape`),
  );
});
