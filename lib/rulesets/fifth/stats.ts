import type { Actor } from '@/lib/engine/actors';
import { sameName } from '@/lib/engine/words';
import {
  ABILITIES,
  abilityModifier,
  initiativeOf,
  SKILLS,
  type Ability,
  type Action,
  type ActionList,
  type Creature,
  type Defences,
} from './creature';
import type { HeroSheet } from './hero';
import type { FifthStats } from './types';

/** A hero's and a creature's numbers, read the same way. What a sheet leaves out counts as +0. */

/** Their own, whatever shape they are in. The engine checked them before it stored them. */
export function ownStats({ hero, stats }: Actor): FifthStats {
  return hero
    ? { kind: 'hero', sheet: stats as HeroSheet }
    : { kind: 'creature', block: stats as Creature };
}

/** Those that they fight with just now. */
export function statsOf(actor: Actor): FifthStats {
  return actor.shape ? { kind: 'creature', block: actor.shape.stats as Creature } : ownStats(actor);
}

export function actionsOf(stats: FifthStats, list: ActionList = 'actions'): Action[] {
  if (stats.kind === 'creature') return stats.block[list] ?? [];
  return list === 'actions' ? stats.sheet.actions : [];
}

export function traitsOf(actor: Actor): Action[] {
  return actionsOf(statsOf(actor), 'traits');
}

export function initiativeBonus(stats: FifthStats): number {
  return stats.kind === 'hero' ? stats.sheet.initiative : initiativeOf(stats.block);
}

export function saveBonus(stats: FifthStats, ability: Ability): number {
  if (stats.kind === 'hero') return stats.sheet.saves[ability] ?? 0;
  return stats.block.saves[ability] ?? abilityModifier(stats.block.abilities[ability]);
}

/** Takes "Dex" or "Dexterity". */
export function abilityNamed(name: string): Ability | undefined {
  return ABILITIES.find((ability) => sameName(ability, name.slice(0, 3)));
}

/** Undefined for a save or a skill that the GM has left blank. */
export function bonusOnSheet(
  sheet: HeroSheet,
  using: string,
  step: 'attempt' | 'save',
): number | undefined {
  const ability = step === 'save' ? abilityNamed(using) : undefined;
  if (ability) return sheet.saves[ability];
  if (sameName(using, 'Perception')) return sheet.passivePerception - 10;
  return Object.entries(sheet.skills ?? {}).find(([skill]) => sameName(skill, using))?.[1];
}

export function checkBonus(stats: FifthStats, using: string): number {
  if (stats.kind === 'hero') return bonusOnSheet(stats.sheet, using, 'attempt') ?? 0;
  const { skills, abilities } = stats.block;
  const trained = Object.entries(skills).find(([skill]) => sameName(skill, using));
  if (trained) return trained[1];
  const skill = Object.entries(SKILLS).find(([name]) => sameName(name, using));
  const ability = skill?.[1] ?? abilityNamed(using);
  return ability ? abilityModifier(abilities[ability]) : 0;
}

export function defencesOf(stats: FifthStats): Defences {
  if (stats.kind === 'creature') return stats.block.defences;
  const types = stats.sheet.resistances;
  return {
    immune: [],
    resistant: [{ text: types.join(', '), types, nonmagicalOnly: false }],
    vulnerable: [],
  };
}
