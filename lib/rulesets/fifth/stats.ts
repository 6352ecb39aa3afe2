import { sameName } from '@/lib/engine/words';
import {
  ABILITIES,
  abilityModifier,
  SKILLS,
  type Ability,
  type Action,
  type Defences,
} from './creature';
import type { FifthStats } from './types';

/** A hero's and a creature's numbers, read the same way. What a sheet leaves out counts as +0. */

export function actionsOf(stats: FifthStats): Action[] {
  return stats.kind === 'hero' ? stats.sheet.actions : stats.block.actions;
}

/** An action that the tracker can resolve. Any other is left to the GM as text. */
export function isRollable(action: Action): boolean {
  return action.toHit !== undefined || action.save !== undefined;
}

export function initiativeBonus(stats: FifthStats): number {
  return stats.kind === 'hero'
    ? stats.sheet.initiative
    : abilityModifier(stats.block.abilities.dex);
}

export function saveBonus(stats: FifthStats, ability: Ability): number {
  if (stats.kind === 'hero') return stats.sheet.saves[ability] ?? 0;
  return stats.block.saves[ability] ?? abilityModifier(stats.block.abilities[ability]);
}

/** Takes "Dex" or "Dexterity". */
export function abilityNamed(name: string): Ability | undefined {
  return ABILITIES.find((ability) => sameName(ability, name.slice(0, 3)));
}

export function checkBonus(stats: FifthStats, using: string): number {
  if (stats.kind === 'hero') {
    return sameName(using, 'Perception') ? stats.sheet.passivePerception - 10 : 0;
  }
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
