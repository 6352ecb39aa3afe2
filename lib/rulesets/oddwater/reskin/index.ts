import type { Naming, Reskinning } from '@/lib/engine/reskin/contract';
import { renamer } from '@/lib/engine/reskin/rename-text';
import type { Creature } from '../creature';
import { TWEAKABLE } from './tweaks';

function retell(creature: Creature, naming: Naming): Creature {
  const prose = [creature, ...creature.actions].map(({ text }) => text).join('\n');
  const alsoCalled = creature.name.split(' ').slice(-1);
  const rename = renamer({ name: creature.name, prose, alsoCalled }, naming);
  // A long name must not push a line past what a stat block can hold.
  const actions = creature.actions.map((action) => ({
    ...action,
    name: rename(action.name).slice(0, 200),
    text: rename(action.text).slice(0, 2000),
  }));
  return { ...creature, text: rename(creature.text).slice(0, 2000), actions };
}

export const reskinning: Reskinning<Creature> = {
  tweakable: TWEAKABLE,
  retell,
  withoutFiction: (creature) => ({ ...creature, text: '' }),
  // Unlike a foe made up at the table, it rises with the tier.
  adopt: (creature, { id, name }) => ({ ...creature, id, name, isImprovised: false }),
};
