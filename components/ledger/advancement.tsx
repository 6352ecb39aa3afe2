import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import type { Hero } from '@/lib/engine/state/party';

/** How a hero's XP stands against their next level. */
export function Advancement({ hero }: { hero: Hero }): ReactElement {
  const { state, rules } = useTable();
  const { canLevel, note } = rules.advancement(hero.sheet, balanceOf(state.party, hero.id, 'xp'));
  return canLevel ? (
    <Chip tone="amber">{note}</Chip>
  ) : (
    <span className="text-faint text-[13px]">{note}</span>
  );
}
