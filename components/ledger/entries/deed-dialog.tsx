import type { ReactElement } from 'react';
import { GiveCoinEntry, SplitEntry } from './coin-entries';
import type { Deed, DeedProps } from './deed';
import { HolderEntry } from './holder-entry';
import { ItemEntry } from './item-entry';
import { RewardEntry } from './reward-entry';

export function DeedDialog({ deed, ...rest }: DeedProps & { deed: Deed }): ReactElement {
  if ('item' in deed && deed.item !== undefined) {
    return <ItemEntry {...deed} item={deed.item} {...rest} />;
  }
  switch (deed.kind) {
    case 'split':
      return <SplitEntry {...rest} />;
    case 'give':
      return <GiveCoinEntry holder={deed.holder} {...rest} />;
    case 'opening':
    case 'gain':
    case 'spend':
    case 'lose':
      return <HolderEntry kind={deed.kind} holder={deed.holder} {...rest} />;
    default:
      return <RewardEntry {...rest} />;
  }
}
