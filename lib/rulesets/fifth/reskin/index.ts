import type { Naming, Reskinning } from '@/lib/engine/reskin/contract';
import { renamer } from '@/lib/engine/reskin/rename-text';
import type { Creature } from '../creature';
import { applyChanges } from './apply-changes';
import { everyAction, withEveryAction } from './every-action';
import { withEveryPart } from './every-part';
import { renameInChanges } from './rename-changes';
import { TWEAKABLE } from './tweaks';

function retell(creature: Creature, naming: Naming): Creature {
  const prose = everyAction(creature)
    .map(({ text }) => text)
    .join('\n');
  const rename = renamer({ name: creature.name, prose, kind: creature.type }, naming);
  return withEveryAction(creature, (action) =>
    withEveryPart(action, { text: rename, words: rename }),
  );
}

export const reskinning: Reskinning<Creature> = {
  tweakable: TWEAKABLE,
  retell,
  // Its stat blocks are all rules.
  withoutFiction: (creature) => creature,
  adopt: (creature, { id, name }) => ({ ...creature, id, name }),
  editing: { blank: { speed: '30 ft.' }, apply: applyChanges, rename: renameInChanges },
};
