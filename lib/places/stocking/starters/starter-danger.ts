import type { Danger, Tag } from '@/lib/prep/records/front';
import { oneOf } from '@/lib/dice/choose';
import { named, textOfTag } from './deal';
import type { StarterOrder } from './order';
import type { StarterText } from './text-schema';
import { GENERAL } from './texts';

type Written = StarterText['dangers'][number];

function dangersOf(tag: Tag): Written[] {
  return (textOfTag(tag)?.dangers ?? []).map(({ impulse, portents, doom }) => ({
    impulse: named(impulse, tag),
    portents: portents.map((portent) => named(portent, tag)),
    doom: named(doom, tag),
  }));
}

/** From what the place is now, if it can be. One whose doom is `taken` is the last resort. */
export function starterDanger(
  tags: readonly Tag[],
  taken: ReadonlySet<string>,
  { dice, newId }: Pick<StarterOrder, 'dice' | 'newId'>,
): Danger {
  const ofAspect = (wanted: Tag['aspect']): Written[] =>
    tags.filter(({ aspect }) => aspect === wanted).flatMap(dangersOf);
  const piles = [ofAspect('nature'), ofAspect('purpose'), GENERAL.dangers];
  const free = piles.map((pile) => pile.filter(({ doom }) => !taken.has(doom)));
  const pile = free.find(({ length }) => length > 0) ?? piles.flat();
  const { impulse, portents, doom } = oneOf(dice, pile);
  return { impulse, portents: portents.map((text) => ({ id: newId(), text })), doom };
}
