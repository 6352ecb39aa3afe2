import type { Action, ActionList } from '../creature';
import { readGuard } from './read-guard';
import { readLimits } from './read-limits';
import { readMove } from './read-move';
import { readOptions } from './read-options';
import { readSpellcasting } from './read-spellcasting';
import { readTrait } from './read-trait';
import { titleOf } from './tidy';
import { plainWording } from './wording';

/** No stat block has an entry this long, and the cost of a pattern grows faster than its text. */
const LONGEST_TEXT = 6000;

export function isTooLong({ name, text }: Pick<Action, 'name' | 'text'>): boolean {
  return name.length + text.length > LONGEST_TEXT;
}

/**
 * Reads the numbers out of an entry's prose, which is kept as it came. A wrong automatic result
 * is worse than none, so whatever the reader is unsure of is left out, for the GM to read.
 * What one entry says of another, as a multiattack does, takes `readCreature`.
 */
export function readAction(name: string, text: string, list?: ActionList): Action {
  if (isTooLong({ name, text })) return { name, text };
  const title = titleOf(name);
  const prose = plainWording(text);
  const { cost, ...limits } = readLimits(name, text);
  const isLegendary = !list || list === 'legendaryActions';
  const entry = { name, text, ...limits, ...(isLegendary && cost && { cost }) };

  const spellcasting = readSpellcasting(title, text, limits.uses);
  if (spellcasting) return { ...entry, spellcasting };
  const options = readOptions(text);
  if (options) return { ...entry, options };
  const move = readMove(title, text);
  const mayBeTrait = list ? list === 'traits' : move?.toHit === undefined;
  const guard = list === 'reactions' && readGuard(prose, false);
  return { ...entry, ...move, ...(mayBeTrait && readTrait(title, prose)), ...(guard && { guard }) };
}
