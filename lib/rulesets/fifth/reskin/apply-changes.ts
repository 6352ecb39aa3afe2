import { averageOf } from '@/lib/dice';
import { checked } from '@/lib/engine/parse-once';
import type { Bases } from '@/lib/engine/reskin/contract';
import { abilityModifier, ACTION_LISTS, type Creature, type Defences } from '../creature';
import { xpForCr } from '../experience';
import { IMPROVISED } from '../improvise';
import { readCreature, readDefence } from '../reader';
import { changesSchema, type Changes } from './changes-schema';
import { entriesOf } from './entries';

const OWN_SOURCE = 'This campaign';

/** Either figure, given alone, brings the other into line. */
function hitPoints(base: Creature, { hp, hitDice }: Changes): Pick<Creature, 'hp' | 'hitDice'> {
  if (hitDice !== undefined) return { hp: hp ?? Math.max(1, averageOf(hitDice)), hitDice };
  // A table that rolls hit points would otherwise never meet the new figure.
  if (hp !== undefined) return { hp, hitDice: String(hp) };
  return { hp: base.hp, hitDice: base.hitDice };
}

function defences(base: Creature, changes: Changes): Defences {
  return {
    immune: changes.immune?.map(readDefence) ?? base.defences.immune,
    resistant: changes.resistant?.map(readDefence) ?? base.defences.resistant,
    vulnerable: changes.vulnerable?.map(readDefence) ?? base.defences.vulnerable,
  };
}

function perception({ skills, abilities }: Creature): number {
  return skills.Perception ?? abilityModifier(abilities.wis);
}

/** A bonus of the base's own moves with Dexterity, as passive Perception does with Wisdom. */
function initiative(base: Creature, changes: Changes): Pick<Creature, 'initiative'> {
  if (changes.initiative !== undefined) return { initiative: changes.initiative };
  if (base.initiative === undefined) return {};
  const { dex } = base.abilities;
  const gain = abilityModifier(changes.abilities?.dex ?? dex) - abilityModifier(dex);
  return { initiative: base.initiative + gain };
}

function withFigures(base: Creature, changes: Changes): Creature {
  const { subtype = base.subtype, acNote = base.acNote } = changes;
  const { legendaryCount = base.legendaryCount } = changes;
  const skills = Object.entries(changes.skills ?? base.skills).flatMap(([skill, bonus]) =>
    bonus === undefined ? [] : [[skill, bonus] as const],
  );
  const changed: Creature = {
    ...base,
    size: changes.size ?? base.size,
    type: changes.type ?? base.type,
    ...(subtype !== undefined && { subtype }),
    alignment: changes.alignment ?? base.alignment,
    ac: changes.ac ?? base.ac,
    ...(acNote !== undefined && { acNote }),
    ...hitPoints(base, changes),
    speed: changes.speed ?? base.speed,
    ...initiative(base, changes),
    abilities: { ...base.abilities, ...changes.abilities },
    saves: changes.saves ?? base.saves,
    skills: Object.fromEntries(skills),
    defences: defences(base, changes),
    conditionImmunities: changes.conditionImmunities ?? base.conditionImmunities,
    senses: changes.senses ?? base.senses,
    languages: changes.languages ?? base.languages,
    cr: changes.cr ?? base.cr,
    ...(legendaryCount !== undefined && { legendaryCount }),
    source: base.source === IMPROVISED ? OWN_SOURCE : base.source,
  };
  const followed = base.passivePerception + perception(changed) - perception(base);
  return { ...changed, passivePerception: changes.passivePerception ?? followed };
}

function withEntries(creature: Creature, bases: Bases<Creature>, changes: Changes): Creature {
  const lists = ACTION_LISTS.filter((list) => changes[list]);
  if (lists.length === 0) return creature;
  const worded = { ...creature };
  for (const list of lists) {
    worded[list] = entriesOf(bases, list, changes[list])
      .filter(({ isRemoved }) => !isRemoved)
      .map(({ name, text }) => ({ name, text }));
  }
  // All are read, not only the changed, since a multiattack or a trait speaks of other entries.
  const read = readCreature(worded);
  // A count that the GM typed outranks one that an entry mentions.
  return changes.legendaryCount ? { ...read, legendaryCount: changes.legendaryCount } : read;
}

function withXp(creature: Creature, base: Creature): Creature {
  const { cr, actions } = creature;
  // At CR 0 it turns on whether there is an attack, which an entry may have brought or taken.
  if (cr === base.cr && (cr !== 0 || actions === base.actions)) return creature;
  const hasAttack = actions.some(({ toHit }) => toHit !== undefined);
  return { ...creature, xp: xpForCr(cr, hasAttack) };
}

export function applyChanges(bases: Bases<Creature>, stored: unknown): Creature {
  const changes = checked(changesSchema, stored);
  const figured = withFigures(bases.block, changes);
  return withXp(withEntries(figured, bases, changes), bases.block);
}
