import type { Naming, Reskinning } from '@/lib/engine/reskin/contract';
import { renamer } from '@/lib/engine/reskin/rename-text';
import type { Creature } from '../creature';
import { readChanges, withChanges, type Changes } from './changes';
import { TWEAKABLE } from './tweaks';

/** Only the text that is there is reworded, so that changes gain no field. */
function reworded<Block extends Changes>(block: Block, from: string, to: Naming): Block {
  const { notes, specials } = block;
  const prose = [notes, ...(specials ?? []).map(({ text }) => text)].join('\n');
  const rename = renamer({ name: from, prose }, to);
  // A long name must not push a line past what a stat block can hold.
  return {
    ...block,
    ...(notes && { notes: rename(notes).slice(0, 2000) }),
    ...(specials && {
      specials: specials.map((each) => ({ ...each, text: rename(each.text).slice(0, 1000) })),
    }),
  };
}

export const reskinning: Reskinning<Creature> = {
  tweakable: TWEAKABLE,
  retell: (creature, naming) => reworded(creature, creature.name, naming),
  withoutFiction: (creature) => ({ ...creature, notes: '' }),
  adopt: (creature, { id, name }) => ({ ...creature, id, name }),
  editing: {
    blank: { hitDice: '1' },
    apply: (bases, changes) => withChanges(bases, readChanges(changes)),
    rename: (changes, from, to) => reworded(readChanges(changes), from.name, to),
  },
};
