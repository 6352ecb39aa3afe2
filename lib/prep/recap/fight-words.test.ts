import { expect, test } from 'vitest';
import creatures from '@/content/oddwater/creatures.json';
import { creatureSchema } from '@/lib/rulesets/oddwater/creature';
import { fightWords, kindsAmong } from './fight-words';

const kinds = kindsAmong(creatures.map((each) => creatureSchema.parse(each)));

function told(name, standing) {
  const foes = [{ id: 'foe', name, side: 'foes', standing }];
  return fightWords({ creatures: foes, outcome: 'ended' }, undefined, kinds);
}

test.each([
  ['Veyr, the Sealbound', 'Veyr the Sealbound', 'Veyr the Sealbound'],
  ['Thul, the Woodsman', 'Thul the Woodsman', 'Thul the Woodsman'],
  ['Wormface', 'Wormface', 'Wormface'],
  ['Atir', 'Atir', 'Atir'],
  ['The Gatekeeper', 'the Gatekeeper', 'The Gatekeeper'],
  ['Grik the Troll', 'Grik the Troll', 'Grik the Troll'],
  ['Captain Bugbear', 'Captain Bugbear', 'Captain Bugbear'],
  ['Troll', 'a Troll', 'The Troll'],
  ['Owlbear Cub', 'an Owlbear Cub', 'The Owlbear Cub'],
])('%s is met as “%s”', (name, met, known) => {
  expect(told(name, 'fled')).toBe(`The party fought ${met}. ${known} fled.`);
});
