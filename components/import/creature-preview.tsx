import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useBuiltCreature } from '@/lib/client/use-library';
import type { OwnCreature } from '@/lib/prep/records/creature';

/** The stat block of a creature that need not have been saved. */
export function CreaturePreview({ creature }: { creature: OwnCreature }): ReactElement | null {
  const { StatBlock } = usePanels();
  const built = useBuiltCreature(creature);
  return built ? <StatBlock creature={built.block} /> : null;
}
