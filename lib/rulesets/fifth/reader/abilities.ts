import { ABILITIES, ABILITY_NAMES, type Ability } from '../creature';

/** A pattern for an ability's name, in full or short. */
export const ABILITY = `(?:${[...Object.values(ABILITY_NAMES), ...ABILITIES].join('|')})`;

export function abilityNamed(word: string | undefined): Ability | undefined {
  return ABILITIES.find((ability) => word?.toLowerCase().startsWith(ability));
}
