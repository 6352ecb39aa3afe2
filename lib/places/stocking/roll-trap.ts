import type { DiceSource } from '@/lib/dice';
import type { RuleSet } from '@/lib/engine/rule-set';
import type { Tag } from '@/lib/prep/records/front';
import { trapSchema, type Trap } from '@/lib/prep/records/trap';

export interface TrapPlace {
  tags: readonly Tag[];
  depth: number;
  /** It is set on a hoard, and not on the room. */
  guardsTreasure: boolean;
}

export type RolledTrap = Omit<Trap, 'kind' | 'id' | 'siteId' | 'roomId'>;

export function rollTrap(_place: TrapPlace, _rules: RuleSet, _dice: DiceSource): RolledTrap {
  return trapSchema
    .omit({ kind: true, id: true, siteId: true, roomId: true })
    .parse({ name: 'Trap' });
}

/** Where a hoard lies, in a sentence that suits how it is kept. */
export function rollHidingPlace(
  _keeping: 'guarded' | 'hidden' | 'trapped',
  _dice: DiceSource,
): string {
  return '';
}
