import type { Creature } from '../creature';
import { withEveryAction } from '../reskin/every-action';
import { withMagicalWeapons } from './magical-weapons';
import { readAction } from './read-action';

/** Reads every entry afresh from its name and text, with what entries say of each other. */
export function readCreature(creature: Creature): Creature {
  const read = withEveryAction(creature, ({ name, text }) => readAction(name, text));
  return withEveryAction(read, (action) => withMagicalWeapons([action], read.traits)[0] ?? action);
}
