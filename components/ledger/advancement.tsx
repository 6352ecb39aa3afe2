import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { advancementOf } from '@/lib/engine/party/level-cap';
import type { Hero } from '@/lib/engine/state/party';

/** How a hero's XP stands against their next level. */
export function Advancement({ hero }: { hero: Hero }): ReactElement {
  const { levelCap } = useCampaign().settings;
  const { canLevel, note } = advancementOf(useTable(), hero, levelCap);
  return canLevel ? (
    <Chip tone="amber">{note}</Chip>
  ) : (
    <span className="text-faint text-[13px]">{note}</span>
  );
}
