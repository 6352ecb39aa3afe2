import { at } from '../values';
import type { Actor } from './actor';

export function initiativeOf(actor: Actor): number {
  const ability = actor.words('attributes.init.ability') || 'dex';
  const isNewer = actor
    .itemsOfType('class')
    .some((item) => at(item, 'system.source.rules') === '2024');
  const alert = isNewer ? actor.proficiency : 5;
  const dabbles = actor.flag('jackOfAllTrades') && !isNewer;
  if (actor.flag('initiativeAdv') || actor.figure('attributes.init.roll.mode')) {
    actor.notes.add('Advantage or disadvantage on initiative is left out.');
  }
  // Before version 2.1 the bonus was kept as `value`, and `bonus` was a number.
  const isOldest = typeof actor.get('attributes.init.bonus') !== 'string';
  return (
    (isOldest ? actor.bonus('attributes.init.value') : 0) +
    actor.modifier(ability) +
    actor.bonus(
      'attributes.init.bonus',
      `abilities.${ability}.bonuses.check`,
      'bonuses.abilities.check',
    ) +
    (actor.flag('initiativeAlert') ? alert : 0) +
    (dabbles ? Math.floor(actor.proficiency / 2) : 0)
  );
}
