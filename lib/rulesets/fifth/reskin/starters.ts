import { averageOf, signed, withBonus } from '@/lib/dice';
import { capitalised } from '@/lib/engine/words';
import { abilityModifier, type Ability, type ActionList, type Creature } from '../creature';
import { splitActionName } from '../describe';
import type { Wording } from './entries';
import { proficiencyOf } from './typed-lists';

// Wordings that the reader understands, with figures to suit the creature, for a GM to type over.

export interface Starter extends Wording {
  /** What the menu calls it. */
  label: string;
}

/** `it` is how a sentence speaks of the creature: "the Wickling". */
type Writer = (creature: Creature, it: string) => Starter;

function bonusOf(creature: Creature, ability: Ability): number {
  return abilityModifier(creature.abilities[ability]) + proficiencyOf(creature);
}

function dcOf(creature: Creature, ability: Ability): number {
  return 8 + bonusOf(creature, ability);
}

/** With no average before them, the dice can be changed without a sum to redo. */
function diceOf({ cr }: Creature, sides: number, crPerDie: number): string {
  return `${1 + Math.floor(cr / crPerDie)}d${sides}`;
}

function hit(creature: Creature, ability: Ability, reach: string, type: string): string {
  const dice = withBonus(diceOf(creature, 8, 6), abilityModifier(creature.abilities[ability]));
  const damage = averageOf(dice) > 0 ? dice : '1';
  return `Weapon Attack: ${signed(bonusOf(creature, ability))} to hit, ${reach}, one target. Hit: ${damage} ${type} damage.`;
}

function saveForHalf(creature: Creature, dice: string): string {
  return `must make a DC ${dcOf(creature, 'con')} Dexterity saving throw, taking ${dice} fire damage on a failed save, or half as much damage on a successful one.`;
}

function firstAttack({ actions }: Creature): string | undefined {
  const attack = actions.find(({ toHit }) => toHit !== undefined);
  return attack && splitActionName(attack.name).title.toLowerCase();
}

const melee: Writer = (creature) => {
  const { str, dex } = creature.abilities;
  const text = `Melee ${hit(creature, dex > str ? 'dex' : 'str', 'reach 5 ft.', 'slashing')}`;
  return { label: 'Melee weapon attack', name: 'Strike', text };
};

const ranged: Writer = (creature) => ({
  label: 'Ranged weapon attack',
  name: 'Shot',
  text: `Ranged ${hit(creature, 'dex', 'range 60/240 ft.', 'piercing')}`,
});

const area: Writer = (creature, it) => ({
  label: 'Area with a save',
  name: 'Blast (Recharge 5-6)',
  text: `Each creature within 15 feet of ${it} ${saveForHalf(creature, diceOf(creature, 6, 1))}`,
});

const fright: Writer = (creature, it) => ({
  label: 'Save or a condition',
  name: 'Glare',
  text: `One creature within 30 feet of ${it} must succeed on a DC ${dcOf(creature, 'cha')} Wisdom saving throw or be frightened until the end of its next turn.`,
});

const multiattack: Writer = (creature, it) => ({
  label: 'Multiattack',
  name: 'Multiattack',
  text: `${capitalised(it)} makes two ${firstAttack(creature) ?? 'strike'} attacks.`,
});

const oneAttack: Writer = (creature, it) => ({
  label: 'One of its attacks',
  name: 'Quick Attack',
  text: `${capitalised(it)} makes one ${firstAttack(creature) ?? 'strike'} attack.`,
});

const costlyArea: Writer = (creature, it) => ({
  label: 'Area that costs two',
  name: 'Flare (Costs 2 Actions)',
  text: `Each creature within 10 feet of ${it} ${saveForHalf(creature, diceOf(creature, 6, 6))}`,
});

const spellcasting: Writer = (creature, it) => ({
  label: 'Spellcasting',
  name: 'Spellcasting',
  text: [
    `${capitalised(it)} is a 3rd-level spellcaster whose casting ability is Intelligence (spell save DC ${dcOf(creature, 'int')}, ${signed(bonusOf(creature, 'int'))} to hit with spell attacks).`,
    'Cantrips (at will): fire bolt, light',
    '1st level (4 slots): burning hands, shield',
    '2nd level (2 slots): hold person',
  ].join('\n'),
});

const regeneration: Writer = (_, it) => ({
  label: 'Regeneration',
  name: 'Regeneration',
  text: `${capitalised(it)} regains 5 hit points at the start of its turn. If it takes fire damage, this trait doesn't function at the start of its next turn.`,
});

const legendaryResistance: Writer = (_, it) => ({
  label: 'Legendary resistance',
  name: 'Legendary Resistance (3/Day)',
  text: `When ${it} fails a saving throw, it can choose to succeed.`,
});

const lairDamage: Writer = (creature) => ({
  label: 'Lair action that deals damage',
  name: 'Eruption',
  text: `The floor splits open. Each creature within 10 feet of the crack ${saveForHalf(creature, diceOf(creature, 6, 6))}`,
});

const lairCondition: Writer = (creature) => ({
  label: 'Lair action with a condition',
  name: 'Upheaval',
  text: `The whole lair lurches. Each creature on its floor must succeed on a DC ${dcOf(creature, 'con')} Strength saving throw or be knocked prone.`,
});

const WRITERS: Record<ActionList, Writer[]> = {
  traits: [spellcasting, regeneration, legendaryResistance],
  actions: [melee, ranged, area, fright, multiattack],
  bonusActions: [oneAttack, melee, fright],
  reactions: [oneAttack, fright],
  legendaryActions: [oneAttack, costlyArea, fright],
  lairActions: [lairDamage, lairCondition],
};

export function startersFor(list: ActionList, creature: Creature, it: string): Starter[] {
  return WRITERS[list].map((write) => write(creature, it));
}
