import { hasCondition, type Actor } from '@/lib/engine/actors';
import { isImmune } from '../effects/apply-effect';
import { statsOf } from '../stats';
import { spellNamed } from './spell-book';
import { CREATURE_TYPES } from './spell-rule';

export function typeOf(target: Actor): (typeof CREATURE_TYPES)[number] | undefined {
  const stats = statsOf(target);
  const written = stats.kind === 'creature' ? stats.block.type.toLowerCase() : '';
  return CREATURE_TYPES.find((each) => written.includes(each));
}

/**
 * Why a spell does nothing to someone, for the working. A hero's sheet has no type, and a GM's own
 * creature may have an unheard-of one: the GM who aimed at them is taken at their word.
 */
export function whyUnaffected(spell: string | undefined, target: Actor): string | undefined {
  const { only, spares = [], charms, stoppedByShield } = spellNamed(spell ?? '') ?? {};
  if (charms && isImmune(target, 'Charmed')) return 'cannot be charmed';
  if (stoppedByShield && hasCondition(target, 'Shield')) return 'shield';

  const type = typeOf(target);
  if (!type) return undefined;
  if (only && type !== only) return `${type}, not ${only}`;
  return spares.includes(type) ? type : undefined;
}
