import { Refusal } from '@/lib/engine/refusal';
import type { Rulebook } from '@/lib/engine/rule-set';
import { FULL_SHARE, type Hero } from '@/lib/engine/state/party';

export type HeroDraft = Pick<Hero, 'name' | 'player' | 'companion' | 'sheet'>;

/** Asked before sending, so that a form can be cleared for the next hero at once. */
export function heroProblem({ name, companion, sheet }: HeroDraft, rules: Rulebook): string | null {
  if (name.trim() === '') return 'Give them a name.';
  if (sheet === undefined) return 'Fill in their numbers.';
  if (companion && !(companion.share >= 0 && companion.share <= FULL_SHARE)) {
    return `A share is a whole percent, from 0 to ${FULL_SHARE}.`;
  }
  try {
    rules.check('hero', sheet);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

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
