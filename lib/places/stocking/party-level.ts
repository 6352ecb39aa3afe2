import { sum } from '@/lib/engine/numbers';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { Party } from '@/lib/engine/state/party';

/**
 * The depth that suits the party: its heroes' mean level, or null if it has none. A level is
 * stocked for many nights, so those who are absent from this one count.
 */
export function partyLevel({ heroes }: Party, rules: Rulebook): number | null {
  const levels = heroes
    .filter(({ companion, inReserve, fallen }) => !companion && !inReserve && !fallen)
    .map(({ sheet }) => rules.describeHero(sheet).level);
  if (levels.length === 0) return null;
  return Math.round(sum(levels) / levels.length);
}
