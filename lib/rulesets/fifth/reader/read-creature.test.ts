import { describe, expect, test } from 'vitest';
import { readCreature } from '.';
import { improvise } from '../improvise';

const attack = (name, kind = 'Melee') => ({
  name,
  text: `${kind} Weapon Attack: +4 to hit. Hit: 1d6 piercing damage.`,
});
const HOWL = { name: 'Dread Howl (Recharge 6)', text: 'DC 12 Wis save or be frightened.' };
const OWN = [
  attack('Bite (Eel Form Only)'),
  attack('Claws'),
  attack('Bone Dart', 'Ranged'),
  HOWL,
  { name: 'Sulk', text: 'It sulks.' },
];

const read = (lists) =>
  readCreature({ ...improvise({ name: 'Eel', hp: 9, ac: 9, xp: 0 }), actions: OWN, ...lists });

function ways(text) {
  const [{ routines = [] }] = read({ actions: [{ name: 'Multiattack', text }, ...OWN] }).actions;
  return routines.map(({ attacks }) =>
    attacks.map(({ action, count }) => `${count} ${action}`).join(', '),
  );
}

describe('a multiattack', () => {
  test.each([
    'The eel makes three attacks: two with its claws and one with its bite.',
    'Old Mag makes two Claw attacks and one Bite attack.',
    'The eel makes two claw attacks. It also makes one bite attack.',
    'The eel makes two attacks with its claws, uses Sulk, and makes a bite attack.',
    'Two claws and a bite.',
    'Claw ×2, Bite',
  ])('of "%s" is two claws and a bite', (text) => {
    expect(ways(text)).toEqual(['2 Claws, 1 Bite']);
  });

  test.each([
    ['Mag attacks twice with her darts.', ['2 Bone Dart']],
    ['The eel makes two melee attacks or one ranged attack.', ['2 Bite', '2 Claws', '1 Bone Dart']],
    ['The eel makes two melee attacks, each with a different weapon.', ['1 Bite, 1 Claws']],
    [
      'The eel makes two melee attacks, only one of which can be a bite.',
      ['1 Claws, 1 Bite', '2 Claws'],
    ],
    [
      'The eel makes two attacks: one with its bite and one with its claws or two with its darts.',
      ['1 Bite, 1 Claws', '2 Bone Dart'],
    ],
    [
      'The eel makes two attacks: one with its bite and one with its claws or one with its dart.',
      ['1 Bite, 1 Claws', '1 Bite, 1 Bone Dart'],
    ],
    ['The eel makes two claw attacks. Or it uses Bone Dart twice.', ['2 Claws', '2 Bone Dart']],
    [
      'The eel can use its Dread Howl. It makes two claw attacks.',
      ['2 Claws', '2 Claws, 1 Dread Howl'],
    ],
    [
      'The eel makes two claw attacks. It can replace one attack with a use of Dread Howl.',
      ['2 Claws', '1 Claws, 1 Dread Howl'],
    ],
    [
      'The eel makes two claw attacks. If it is wet, it can also make a bite attack.',
      ['2 Claws', '2 Claws, 1 Bite'],
    ],
    ['The eel makes two claw attacks. It can use Sulk in place of one claw attack.', ['2 Claws']],
  ])('of "%s"', (text, expected) => expect(ways(text)).toEqual(expected));

  test.each([
    'The eel makes three attacks: one with its bite and one with its claws.',
    'The eel makes two wing attacks.',
    'The eel makes 1d4 claw attacks.',
    'The eel makes 4000000000 claw attacks.',
    'The eel makes a bite attack against each creature in reach.',
    'The eel makes two claw attacks. Both have advantage.',
    "The eel makes two claw attacks. They can't have the same target.",
    'The eel can use its Dread Howl. A flurry of claws follows.',
    'One ally makes one melee attack.',
    'The eel tells a thrall to make one melee attack.',
  ])('of "%s" is left to the GM', (text) => expect(ways(text)).toEqual([]));
});

test('a legendary, bonus or lair action may be one of its attacks', () => {
  const lunge = [{ name: 'Lunge', text: 'The eel moves up to its speed and makes a bite attack.' }];
  const creature = read({ legendaryActions: lunge, bonusActions: lunge, lairActions: lunge });
  for (const list of ['legendaryActions', 'bonusActions', 'lairActions']) {
    expect(creature[list][0].routines).toEqual([{ attacks: [{ action: 'Bite', count: 1 }] }]);
  }
});

test('the count of legendary actions is read, or else kept', () => {
  const legendaryActions = [{ name: 'Note', text: 'The eel can take two legendary actions.' }];
  expect(read({ legendaryActions }).legendaryCount).toBe(2);
  expect(read({ legendaryCount: 5 }).legendaryCount).toBe(5);
  expect(read({}).legendaryCount).toBeUndefined();
});

test('swallowing borrows the figures of the bite', () => {
  const text =
    'The eel makes one bite attack against a creature it holds. If the attack hits, the target is swallowed. While swallowed, it is blinded.';
  expect(read({ actions: [{ name: 'Gulp', text }, ...OWN] }).actions[0]).toEqual({
    name: 'Gulp',
    text,
    toHit: 4,
    range: 'melee',
    damage: [{ dice: '1d6', type: 'piercing' }],
    effect: { name: 'Swallowed', harmful: true, implies: ['Blinded'] },
  });
});

describe('extra damage from a trait', () => {
  const text = 'If the eel dives and then hits with a claw, it deals an extra 2d4 damage.';
  const traits = [{ name: 'Dive (1/Turn)', text }];

  test('is a choice on the attack that it names', () => {
    expect(read({ traits }).actions.map(({ choices }) => choices)).toEqual([
      undefined,
      [{ label: 'Dive', damage: [{ dice: '1d6+2d4', type: 'piercing' }] }],
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('is not offered where a multiattack would deal it twice', () => {
    const actions = [{ name: 'Multiattack', text: 'Two claws.' }, ...OWN];
    expect(read({ traits, actions }).actions.filter(({ choices }) => choices)).toEqual([]);
  });
});

test('reading again changes nothing, and forgets what the text no longer says', () => {
  const once = read({ actions: [{ name: 'Multiattack', text: 'Two claws.' }, ...OWN] });
  expect(readCreature(once)).toEqual(once);
  const clawless = { ...once, actions: once.actions.filter(({ name }) => name !== 'Claws') };
  expect(readCreature(clawless).actions[0]).toEqual({ name: 'Multiattack', text: 'Two claws.' });
});
