import type { Creature } from '../creature';
import { everyAction, withEveryAction } from '../reskin/every-action';
import { withEveryPart } from '../reskin/every-part';
import { titleOf } from './tidy';

/** One plain word, which no pattern gives a meaning. */
const STAND_IN = 'Ownname';

/**
 * Reads a creature with its name out of the way. The comma and the "and" of "Vorr, Ash and Flame"
 * would be taken for grammar, and the last word of "Old Red Claw" for an attack.
 */
export function withNameHidden(
  creature: Creature,
  read: (creature: Creature) => Creature,
): Creature {
  const name = creature.name.replace(/^the /i, '').trim();
  // An action may share the name, and a multiattack must still find it.
  const isInUse = everyAction(creature).some(
    (entry) => titleOf(entry.name) === name || `${entry.name} ${entry.text}`.includes(STAND_IN),
  );
  if (/^[a-z]*$/i.test(name) || !/\p{L}/u.test(name) || isInUse) return read(creature);

  const hidden = withEveryAction(creature, (entry) => ({
    ...entry,
    name: entry.name.replaceAll(name, STAND_IN),
    text: entry.text.replaceAll(name, STAND_IN),
  }));
  const restore = (words: string): string => words.replaceAll(STAND_IN, () => name);
  return withEveryAction(read(hidden), (entry) =>
    withEveryPart(entry, { text: restore, words: restore }),
  );
}
