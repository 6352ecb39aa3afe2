import { refuse } from '../refusal';
import type { Reskinning } from './contract';

function unsupported(): never {
  return refuse('These rules have no creatures but their own.');
}

const NO_RESKINS: Reskinning<unknown> = {
  tweakable: [],
  retell: (block) => block,
  withoutFiction: (block) => block,
  adopt: unsupported,
};

/** Has each block read as the rule set's own shape on its way in. */
export function untypedReskinning<Block>(
  typed: Reskinning<Block> | undefined,
  read: (block: unknown) => Block,
): Reskinning<unknown> {
  if (!typed) return NO_RESKINS;
  const { editing } = typed;
  return {
    tweakable: typed.tweakable.map((figure) => ({
      ...figure,
      read: (block) => figure.read(read(block)),
      apply: (block, tweak) => figure.apply(read(block), tweak),
    })),
    retell: (block, naming) => typed.retell(read(block), naming),
    withoutFiction: (block) => typed.withoutFiction(read(block)),
    adopt: (block, identity) => typed.adopt(read(block), identity),
    editing: editing && {
      ...editing,
      apply: ({ block, original }, changes) =>
        editing.apply({ block: read(block), original: read(original) }, changes),
    },
  };
}
