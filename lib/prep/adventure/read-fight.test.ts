import { expect, test } from 'vitest';
import { parseTree } from '../markdown';
import { bestiaryOf } from './bestiary';
import { passagesOf } from './passage';
import { fightOfSentences, fightReader } from './read-fight';
import { foesText } from './roster-of-foes';

const names = ['Bandit', 'Wolf', 'Guard', 'Ogre', 'Spy', 'Giant Bat', 'Bat', 'Swarm of Bats'];
const bestiary = bestiaryOf(names.map((name, maxHp) => ({ id: `c${maxHp}`, name, maxHp })));
const isCreature = (name) => !!bestiary.idOf(name);

function fight(markdown) {
  const read = fightReader({ isCreature, isInCast: isCreature, isAllPlain: !/\*/.test(markdown) });
  const passages = passagesOf(parseTree(markdown), () => '');
  const { foes, waves, others } = fightOfSentences(passages.flatMap(read));
  return [
    foesText(foes),
    ...waves.map((wave) => `round ${wave.round}: ${foesText(wave.foes)} [${wave.note}]`),
    ...others.map((other) => `also ${other}`),
  ].join('; ');
}

test.each([
  [
    'Ida Marsh (a **spy**) fights with 1d4 giant bats and a swarm of bats.',
    '1 spy (Ida Marsh), 1d4 giant bats, 1 swarm of bats',
  ],
  ['Ida Marsh (a spy) fights with two wolves.', '1 spy (Ida Marsh), 2 wolves'],
  ['An **ogre** named Gulp sleeps here.', '1 ogre (Gulp)'],
  ['In the Mill (an **ogre**) all is quiet.', '1 ogre'],
  ['An ogre and two **wolves** sleep here.', '1 ogre, 2 wolves'],
  ['An **ogre** sleeps. Four wolves guard the door.', '1 ogre, 4 wolves'],
  ['Two **bandits** wait. Two more bandits hide in the loft.', '2 bandits, 2 bandits'],
  ['Three **bandits** wait. One bandit attacks from the roof.', '3 bandits'],
  ['Three **bandits** wait. The three bandits attack at dusk.', '3 bandits'],
  ['Two **wolves** lurk by a guard post.', '2 wolves'],
  ['Two **bandits** (Ib the Wolf) wait.', '2 bandits (Ib the Wolf)'],
  ['Four **bandits** guard the bell.', '4 bandits'],
  ['There are no guards here. She once saw an ogre.', '; also ogre'],
])('“%s” is “%s”', (markdown, wanted) => {
  expect(fight(markdown)).toBe(wanted);
});

test.each([
  ['On round 3, two more bandits arrive by raft.', 'round 3: 2 bandits [by raft]'],
  ['In the second round an ogre and two wolves join the fight.', 'round 2: 1 ogre, 2 wolves []'],
  ['\n\nAfter two rounds, an **ogre** bursts in.', 'round 3: 1 ogre [in]'],
  ['Two more arrive on round 4.', 'round 4: 2 bandits [Two more arrive on round 4]'],
  [
    'If the bell rings, 1d4 guards come.',
    'round null: 1d4 guards [If the bell rings, 1d4 guards come]',
  ],
  ['They have killed two guards.', 'also 2 guards'],
  ['Their pet wolf bites whoever comes near.', 'also wolf'],
])('after three bandits, “%s” is “%s”', (more, wanted) => {
  expect(fight(`Three **bandits** attack. ${more}`)).toBe(`3 bandits; ${wanted}`);
});

test('one sentence may hold the fight and its wave, and a wave alone is the fight', () => {
  expect(fight('Two **wolves** attack, and an ogre arrives on foot in round 2.')).toMatch(
    /^2 wolves; round 2: 1 ogre /,
  );
  expect(fight('When the door opens, two **wolves** rush out.')).toBe('2 wolves');
});
