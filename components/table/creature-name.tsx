'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Peek } from '@/components/ui/peek';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreature } from '@/lib/client/use-library';

function CreatureCard({ creatureId }: { creatureId: string }): ReactElement {
  const { StatBlock } = usePanels();
  const creature = useCreature(creatureId);
  return creature ? <StatBlock creature={creature} /> : <p className="text-faint">Opening…</p>;
}

interface CreatureNameProps {
  creatureId: string;
  children: ReactNode;
}

/** Shows the stat block on hover or focus, and leads to the bestiary. */
export function CreatureName({ creatureId, children }: CreatureNameProps): ReactElement {
  const { home } = useCampaign();
  return (
    <Peek card={<CreatureCard creatureId={creatureId} />}>
      <Link
        href={`${home}/bestiary?creature=${creatureId}`}
        prefetch={false}
        className="named"
        onClick={(event) => event.stopPropagation()}
      >
        {children}
      </Link>
    </Peek>
  );
}
