import { Refusal } from '@/lib/engine/refusal';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { HeroDraft } from './hero-form';

/** What a new hero starts with unless the GM says otherwise. Null while their sheet is half typed. */
export function usualOpeningXp({ sheet, companion }: HeroDraft, rules: Rulebook): number | null {
  if (companion?.share === 0) return 0;
  if (sheet === undefined) return null;
  try {
    return rules.startingXp(rules.check('hero', sheet));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
