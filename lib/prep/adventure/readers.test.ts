import { expect, test } from 'vitest';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { parseTree } from '../markdown';
import { bestiaryOf } from './bestiary';
import { passagesOf } from './passage';
import { checksIn } from './read-checks';
import { foesIn } from './read-foes';
import { prizeIn, prizesIn } from './read-prize';
import { foesText, rosterOf } from './roster-of-foes';
import { recordFromWords, withBox, withRecord } from './selection';

const rulesOf = (id) => RULE_SETS.find((rules) => rules.id === id);
const rules = rulesOf('fifth');
const names = ['Bandit', 'Bandit Captain', 'Wolf', 'Guard', 'Swarm of Rats', 'Soldier'];
const bestiary = bestiaryOf(names.map((name, maxHp) => ({ id: `c${maxHp}`, name, maxHp })));
const passage = (markdown) => passagesOf(parseTree(markdown), () => '')[0];
const foes = (markdown, isRoster = false) =>
  foesIn(passage(markdown), { isCreature: (name) => !!bestiary.idOf(name), isRoster });

test.each([
  ['Six **bandits** wait.', '6 bandits'],
  ['**Three wolves** wait.', '3 wolves'],
  ['Half a dozen **wolves** wait.', '6 wolves'],
  ['A pair of **guards** wait.', '2 guards'],
  ['1d4+1 **wolves** come.', '1d4+1 wolves'],
  ['Two tired harbour **guards** (Ib and Old Nan) doze.', '2 guards (Ib and Old Nan)'],
  ['Vessa, a **bandit captain**, and two **bandits** wait.', '1 bandit captain (Vessa), 2 bandits'],
  ['Inside, a **wolf** sleeps.', '1 wolf'],
  ['The guards sleep, but four **guards** do not.', '4 guards'],
  ['It holds two **swarms of rats** (MM).', '2 swarms of rats'],
  ['Two **mudlings** lurk here.', '2 mudlings'],
  ['Two **levers** stand here.', ''],
  ['The **bandits** left long ago.', ''],
  ['Six bandits once lived here.', ''],
])('“%s” has the foes “%s”', (markdown, wanted) => {
  expect(foesText(foes(markdown))).toBe(wanted);
});

test.each([
  ['two bandits guard the door', '2 bandits'],
  ['Bandits (6), wolf, guards x2', '6 bandits, 1 wolf, 2 guards'],
  ['Bandit ambush: 4 bandits', '4 bandits'],
  ['Wolf: 2', '2 wolves'],
  ['**Wolf:** it is hungry', '1 wolf'],
  ['A **guard** and 3 wolves', '1 guard, 3 wolves'],
  ['a bandit captain and 3 wolves', '1 bandit captain, 3 wolves'],
])('as a roster, “%s” needs no bold', (markdown, wanted) => {
  expect(foesText(foes(markdown, true))).toBe(wanted);
});

test('named foes have their own lines, and one that the bestiary lacks borrows numbers', () => {
  const roster = rosterOf(foes('Three **bandits** (Ib) and two **warriors** attack.'), bestiary);
  expect(roster).toMatchObject([
    { creatureId: 'c0', name: 'Ib', alias: 'Bandit', count: '1' },
    { creatureId: 'c0', name: '', count: '2' },
    { creatureId: 'c3', name: 'Warrior', count: '2' },
  ]);
});

const FUMES =
  'Make a DC 13 Constitution saving throw or take 7 (2d6) poison damage and be poisoned for 1 hour.';

test.each([
  ['fifth', 'Con', '2d6 poison', 'Poisoned'],
  ['oddwater', 'Might', '2d6 nature', 'Poison'],
  ['whitebox', 'Save', '2d6 poison', 'Poisoned'],
])('a save is put in the words of %s', (id, using, damage, condition) => {
  const [{ check }] = checksIn(FUMES, '', rulesOf(id));
  expect(check).toMatchObject({ save: { using, dc: 13 }, damage, condition, ends: 'After 1 hour' });
});

test.each([
  [
    'Make a DC 14 Dexterity save, taking 10 (3d6) fire damage on a failure, or half as much on a success.',
    { save: { using: 'Dex', dc: 14 }, damage: '3d6 fire', halfOnSuccess: true, failure: '' },
  ],
  [
    'Make a DC 12 Dexterity saving throw or slip, taking 2d6 cold damage and landing prone.',
    { damage: '2d6 cold', condition: 'Prone', failure: 'slip' },
  ],
  [
    'Make a DC 12 Wisdom save or drop the lamp and be frightened for 1 minute.',
    { condition: 'Frightened', ends: 'After 1 minute', failure: 'drop the lamp' },
  ],
  [
    'Make a DC 11 Dexterity save. On a failure, the hero takes 3 (1d6) fire damage.',
    { damage: '1d6 fire', failure: '' },
  ],
  [
    'It takes a DC 15 Strength (Athletics) check to lift the gate.',
    { attempt: { using: 'Athletics', dc: 15 }, success: 'Lift the gate' },
  ],
  [
    'Call for a Stealth check (DC 12). On a failure, the dog barks.',
    { attempt: { using: 'Stealth', dc: 12 }, failure: 'The dog barks' },
  ],
  [
    'A passive Perception of 14 or higher notices the wire.',
    { passive: 14, attempt: null, failure: '' },
  ],
])('“%s” is a check', (text, wanted) => {
  expect(checksIn(text, '', rules).map(({ check }) => check)).toMatchObject([wanted]);
});

test.each([
  ['A purse holds 45 gp.', { coin: 4500 }],
  ['It holds 1,200 sp and 3 pp.', { coin: 15_000 }],
  ['Three garnets worth 10 gp each.', { coin: 3000 }],
  ['Award 50 XP each.', { xp: 50, xpMode: 'each' }],
  ['Here are two potions of healing.', { items: [{ name: 'Potion of healing', count: 2 }] }],
  ['She has a +1 dagger called Nip.', { items: [{ name: 'Nip (+1 dagger)', count: 1 }] }],
  ['The miller pays 50 gp each.', { coin: 5000, coinEach: true }],
  ['The toll keeper pays 5 gold pieces per character.', { coin: 500, coinEach: true }],
  ['Each hero receives 20 gp and 50 XP.', { coin: 2000, coinEach: true, xpMode: 'each' }],
  ['Four purses hold 5 gp each.', { coin: 2000 }],
  ['A room costs 2 gp.', undefined],
  ['Each has 2d6 gp.', undefined],
  ['It has +2 to hit, and 3 gold rings.', undefined],
])('“%s” gives %j', (text, wanted) => {
  const prize = prizeIn(text, rules)?.prize;
  if (wanted) expect(prize).toMatchObject(wanted);
  else expect(prize).toBeUndefined();
});

test('what must be earned is a prize of its own, and gems are not paid to each hero', () => {
  const text =
    'If the bell is hung, she pays 9 gp each. Two opals (5 gp each) lie here. Award 20 XP.';
  const [earned, rest] = prizesIn(text, rules);
  expect(earned).toMatchObject({ condition: 'If the bell is hung', prize: { coin: 900, xp: 0 } });
  expect(rest.condition).toBe('');
  expect(rest.prize).toEqual({ coin: 1000, xp: 20, xpMode: 'split', items: [] });
  expect(prizeIn('She pays 9 gp for finding it.', rules).condition).toBe('For finding it');
});

test('coin for each hero is never added to coin for all', () => {
  const prizes = prizesIn('She pays 5 gp and 3 sp each, and adds a ring worth 40 gp.', rules);
  expect(prizes.map(({ prize }) => [prize.coin, prize.coinEach])).toEqual([
    [530, true],
    [4000, undefined],
  ]);
});

test('gold is worth the same under rules with one coin', () => {
  expect(prizeIn('45 gp', rulesOf('oddwater')).prize.coin).toBe(45);
});

const made = (kind, text) =>
  recordFromWords(kind, { text, bold: [] }, { rules, bestiary }, { id: 'new' });

test('a selection fills the fields of what it becomes', () => {
  expect(made('npc', 'Ida Marsh, the ferry keeper. She wants her boat back.')).toMatchObject({
    name: 'Ida Marsh',
    role: 'The ferry keeper',
    wants: 'her boat back',
  });
  expect(made('npc', 'Odo: ferryman, gruff, wants his oar')).toMatchObject({
    role: 'Ferryman, gruff',
    wants: 'his oar',
  });
  expect(made('fight', 'four wolves')).toMatchObject({ name: 'Wolves', roster: [{ count: '4' }] });
  expect(made('reward', 'a brass key').items).toEqual([{ name: 'a brass key', count: 1 }]);
  expect(made('fact', `The well is dry. ${'It is deep. '.repeat(30)}`).note).toMatch(/deep\.$/);
});

test.each(['scene', 'fight', 'npc', 'check', 'fact', 'reward'])('any words can be a %s', (kind) => {
  for (const text of ['7', 'x'.repeat(5000), '- a\n\nb', 'DC 0 or 999d999 damage', '… é']) {
    expect(made(kind, text).kind).toBe(kind);
  }
});

test('selected words move into a box, and a line that is only a name becomes its scene', () => {
  const markdown = 'The ford\n\nSecret. You see a *red* door. It is shut. More secrets.\n';
  const inProse = (text) => ({ text, bold: [], start: 10, end: markdown.length - 1 });
  expect(withBox(markdown, inProse('It is shut.'), 'b', () => '')).toBe(
    'The ford\n\nSecret. You see a *red* door.\n\n> [!read-aloud]\n> It is shut.\n\n^b\n\nMore secrets.\n',
  );
  expect(withBox(markdown, inProse('a red door'), 'b', () => '')).toBe(
    `${markdown}\n> [!read-aloud]\n> a red door\n\n^b\n`,
  );
  const title = { text: 'The ford', bold: [], start: 0, end: 8 };
  expect(withRecord(markdown, title, made('scene', 'The ford'), () => '')).toBe(
    markdown.replace('The ford', '![[new]]'),
  );
});

test.each([
  [
    'A DC 14 Wisdom (Perception) check or a DC 12 Intelligence (Investigation) check finds the hatch.',
    [
      { attempt: { using: 'Perception', dc: 14 }, success: 'Finds the hatch', failure: '' },
      { attempt: { using: 'Investigation', dc: 12 }, success: 'Finds the hatch', failure: '' },
    ],
  ],
  [
    'Roll Perception DC 14 or Investigation DC 12, or the alarm rings.',
    [
      { attempt: { using: 'Perception', dc: 14 }, failure: 'The alarm rings' },
      { attempt: { using: 'Investigation', dc: 12 }, failure: 'The alarm rings' },
    ],
  ],
  [
    'It takes DC 12 Athletics or Acrobatics, or they fall.',
    [{ attempt: { using: 'Athletics' }, failure: 'They fall' }],
  ],
  [
    'Make a DC 15 Persuasion check; on a success he leaves, on a failure he shouts or runs.',
    [{ success: 'He leaves', failure: 'He shouts or runs' }],
  ],
])('in “%s”, a second roll is no failure', (text, wanted) => {
  expect(checksIn(text, '', rules).map(({ check }) => check)).toMatchObject(wanted);
});

test('“gold each” is coin for each hero', () => {
  expect(prizeIn('She pays 10 gold each.', rules).prize).toMatchObject({
    coin: 1000,
    coinEach: true,
  });
});
