import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { capitalised } from '@/lib/engine/words';
import { reactionOf, type Reaction } from '@/lib/places/delve/reaction';

const TONES = {
  hostile: 'red',
  unfriendly: 'red',
  uncertain: 'plain',
  friendly: 'green',
  eager: 'green',
} as const satisfies Record<Reaction, string>;

export function ReactionChip({ total }: { total: number }): ReactElement {
  const reaction = reactionOf(total);
  return (
    <Chip tone={TONES[reaction]} title="Their reaction, on 2d6">
      {capitalised(reaction)} ({total})
    </Chip>
  );
}
