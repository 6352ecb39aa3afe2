import { expect, test } from 'vitest';
import { TestTable } from '@/lib/engine/testing/test-table';
import { proposeEdge } from '@/lib/rulesets/fifth/combat/edge';
import { remindersFor } from '@/lib/rulesets/fifth/guards/reminders';
import { fifth } from '@/lib/rulesets/fifth/rules';
import { spellNamed } from '@/lib/rulesets/fifth/spells/spell-book';
import { spellMove } from '@/lib/rulesets/fifth/spells/spell-move';
import { cast, react, SHEET, use } from '@/lib/rulesets/fifth/testing';
import { buildLibrary } from './fifth-library';

const { creatures } = buildLibrary();
const BESTIARY = Object.fromEntries(creatures.map((creature) => [creature.id, creature]));

const dealing = (type) => [{ dice: '10', type }];
const saving = (ability, name) => ({ ability, dc: 30, half: false, effect: name && { name } });
const ACTIONS = [
  { name: 'Sword', toHit: 5, range: 'melee', damage: dealing('slashing') },
  { name: 'Bow', toHit: 5, range: 'ranged', damage: dealing('piercing') },
  { name: 'Sling', toHit: 5, range: 'ranged', damage: dealing('bludgeoning') },
  { name: 'Blast', damage: dealing('fire'), save: saving('dex') },
  { name: 'Fumes', damage: dealing('poison'), save: saving('con') },
  { name: 'Trip', save: saving('str', 'Prone') },
  { name: 'Dizzy', save: saving('con', 'Prone') },
  { name: 'Turn', save: saving('wis') },
].map((action) => ({ ...action, text: '' }));

function against(...foes) {
  const table = new TestTable(fifth, BESTIARY, {});
  table.do({ type: 'hero.add', name: 'Pim', sheet: { ...SHEET, spellDc: 15, actions: ACTIONS } });
  table.start({ Pim: 25 });
  for (const foe of foes) table.add(foe, 10);
  return table;
}

const lost = (table, name) => table.actor(name).maxHp - table.hp(name);

test('a rakshasa ignores spells up to 6th level, by the slot that is spent', () => {
  const table = against('rakshasa', 'ogre').rolling(1);
  cast(table, 'Pim', 'fireball', ['Rakshasa', 'Ogre'], { slot: 6, total: 30 });
  expect([lost(table, 'Rakshasa'), lost(table, 'Ogre')]).toEqual([0, 30]);
  expect(table.told).toContain('Fireball has no effect on Rakshasa');

  cast(table, 'Pim', 'fire bolt', ['Rakshasa']);
  expect(table.prompts).toEqual([]);
  expect(table.told).toContain('Fire Bolt has no effect on Rakshasa');

  cast(table.rolling(1, 19), 'Pim', 'fireball', ['Rakshasa'], { slot: 7, total: 30 });
  expect(lost(table, 'Rakshasa')).toBe(15);
});

test('a rakshasa welcomes healing, and is not put to sleep', () => {
  const table = against('rakshasa');
  table.set('Rakshasa', { hp: 5 });
  cast(table, 'Pim', 'cure wounds', ['Rakshasa'], { total: 5 });
  cast(table, 'Pim', 'sleep', ['Rakshasa'], { total: 40 });
  expect([table.hp('Rakshasa'), table.conditions('Rakshasa')]).toEqual([10, []]);
});

test('an area that is kept up does nothing to a rakshasa either', () => {
  const table = against('rakshasa');
  cast(table, 'Pim', 'moonbeam');
  table.next();
  table.rolling(5, 5).answer('roll');
  expect(table.told).toContain('Moonbeam has no effect on Rakshasa');
  expect(lost(table, 'Rakshasa')).toBe(0);
});

test.each([
  ['fireball', 20, 0],
  ['fireball', 1, 15],
  ['cone of cold', 20, 15],
  ['sacred flame', 1, 31],
])('an assassin under %s, with a save of %i, loses %i of 31', (spell, face, hp) => {
  const table = against('assassin').rolling(face);
  cast(table, 'Pim', spell, ['Assassin'], { total: 31 });
  expect(lost(table, 'Assassin')).toBe(hp);
});

test('what is absorbed heals, after the save, and a reaction takes that back', () => {
  const table = against('iron-golem');
  table.set('Iron Golem', { hp: 100 });
  cast(table.rolling(20, 20), 'Pim', 'fireball', ['Iron Golem'], { total: 31 });
  expect(table.hp('Iron Golem')).toBe(115);
  react(table, 'miss');
  expect(table.hp('Iron Golem')).toBe(100);
});

test('typed damage is absorbed too, but never raises the defeated', () => {
  const table = against('shambling-mound');
  table.damage('Shambling Mound', '20 slashing + 8 lightning');
  expect(lost(table, 'Shambling Mound')).toBe(12);
  table.damage('Shambling Mound', '200 slashing + 8 lightning');
  expect(table.hp('Shambling Mound')).toBe(0);
});

test.each([
  ['tarrasque', 'Tarrasque', 'lightning bolt', { total: 30 }],
  ['tarrasque', 'Tarrasque', 'ray of frost', {}],
  ['stone-golem', 'Stone Golem', 'polymorph', { creature: { creatureId: 'frog' } }],
])('%s: %s is proof against %s', (id, name, spell, details) => {
  const table = against(id);
  cast(table, 'Pim', spell, [name], details);
  expect(table.told).toContain(`${spellNamed(spell).name} has no effect on ${name}`);
  expect([lost(table, name), table.prompts]).toEqual([0, []]);
});

test.each([
  ['knight', 'fear', true],
  ['knight', 'charm person', false],
  ['drow', 'hypnotic pattern', true],
  ['duergar', 'bane', true],
  ['duergar', 'Fumes', true],
  ['duergar', 'Trip', false],
  ['deep-gnome-svirfneblin', 'bane', true],
  ['deep-gnome-svirfneblin', 'entangle', false],
  ['goat', 'Trip', true],
  ['goat', 'Dizzy', false],
])('whether a %s saves against %s with advantage is %s', (id, what, hasAdvantage) => {
  const table = against(id).rolling(2, 17);
  (spellNamed(what) ? cast : use)(table, 'Pim', what, [BESTIARY[id].name]);
  // The second d20 is drawn only with advantage.
  expect(/\b17\b/.test(table.working.join())).toBe(hasAdvantage);
});

test('the advantage holds when the save is repeated', () => {
  const table = against('duergar').rolling(1, 1);
  cast(table, 'Pim', 'hold person', ['Duergar']);
  table.next();
  table.rolling(1, 20).next();
  expect(table.conditions('Duergar')).toEqual([]);
});

test('sleep passes over a drow, and spends nothing on it', () => {
  const table = against('drow', 'orc');
  cast(table, 'Pim', 'sleep', ['Drow', 'Orc'], { total: 15 });
  expect([table.conditions('Drow'), table.conditions('Orc')]).toEqual([[], ['Sleep']]);
});

test('a swarm regains no HP, and a stalker is invisible', () => {
  const table = against('swarm-of-rats', 'invisible-stalker');
  table.damage('Swarm of Rats', 5);
  cast(table, 'Pim', 'cure wounds', ['Swarm of Rats'], { total: 5 });
  expect(lost(table, 'Swarm of Rats')).toBe(5);

  const [pim, stalker] = [table.actor('Pim'), table.actor('Invisible Stalker')];
  expect(proposeEdge(pim, stalker, 'melee').edge).toBe('disadvantage');
  expect(proposeEdge(stalker, pim, 'melee').edge).toBe('advantage');
});

test('the log recalls what damage sets off, even damage that does no harm', () => {
  const table = against('black-pudding');
  table.damage('Black Pudding', '5 slashing');
  expect(table.told).toContain("Remember Black Pudding's Split");
  table.damage('Black Pudding', '5 fire');
  expect(table.told).toEqual(['Black Pudding takes 5 fire']);
});

function reminders(table, what, names) {
  const rule = spellNamed(what);
  const caster = { dc: 15, toHit: 5, modifier: 3, level: 5 };
  const move = rule
    ? spellMove(rule, caster, rule.level, false).move
    : ACTIONS.find(({ name }) => name === what);
  const targets = names.map((name) => table.actor(name));
  return remindersFor(table.actor('Pim'), [move], rule, targets);
}

test.each([
  ['knight', 'Sword', ['Parry']],
  ['knight', 'Bow', []],
  ['knight', 'fear', []],
  ['knight', 'Turn', ['Brave']],
  ['azer', 'Sword', ['Heated Body']],
  ['black-pudding', 'Sword', ['Corrosive Form', 'Split']],
  ['black-pudding', 'fireball', []],
  ['stone-giant', 'Sling', ['Rock Catching']],
  ['stone-giant', 'Bow', []],
  ['tarrasque', 'magic missile', ['Reflective Carapace']],
  ['tarrasque', 'fireball', []],
  ['rakshasa', 'Blast', ['Limited Magic Immunity']],
  ['rakshasa', 'Sword', []],
  ['rakshasa', 'Bow', ['Vulnerability']],
  ['archmage', 'fireball', ['Resistance']],
  ['lich', 'Turn', ['Turn Resistance']],
  ['lich', 'bane', []],
  ['bearded-devil', 'fear', ['Steadfast']],
  ['hydra', 'Bow', ['Multiple Heads']],
  ['drow', 'sleep', []],
  ['assassin', 'fireball', []],
])('aiming at a %s with %s names %j', (id, what, titles) => {
  const found = reminders(against(id), what, [BESTIARY[id].name]);
  expect(found.map(({ title }) => title)).toEqual(titles);
});

test('a trait is named once for all who have it, and a reaction only while it can be taken', () => {
  const table = against('azer', 'salamander', 'azer', 'knight');
  table.afflict('Knight', 'Stunned');
  const found = reminders(table, 'Sword', ['Azer A', 'Azer B', 'Knight']);
  expect(found.map(({ title, owners }) => [title, owners.length])).toEqual([['Heated Body', 2]]);
});

test('every trait that speaks of its saves, or of being immune, is read', () => {
  const GUARDS = /advantage on [^.]*saving throws|is immune to|can't be|takes (no|only)|subjected/;
  const unread = creatures
    .flatMap(({ traits }) => traits)
    .filter(
      ({ text, guard, grants, save, cue }) =>
        GUARDS.test(text) && !(guard ?? grants ?? save ?? cue),
    );
  // Two guard against divination, and the cube's is about another's save.
  expect([...new Set(unread.map(({ name }) => name))].sort()).toEqual([
    'Inscrutable',
    'Ooze Cube',
    'Shielded Mind',
  ]);
});
