'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Peek } from '@/components/ui/peek';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreature, useCreatureList } from '@/lib/client/use-library';

interface CreatureCardProps {
  creatureId: string;
  /** What it is called in the story, if not by its own name. */
  name?: string;
}

export function CreatureCard({ creatureId, name }: CreatureCardProps): ReactElement {
  const { StatBlock } = usePanels();
  const creature = useCreature(creatureId);
  const isGone = useCreatureList()?.creatures.every(({ id }) => id !== creatureId);
  if (creature) return <StatBlock creature={creature} name={name || undefined} />;
  return <p className="text-faint">{isGone ? 'It is no longer in the bestiary.' : 'Opening…'}</p>;
}

interface CreatureNameProps extends CreatureCardProps {
  children: ReactNode;
}

/** Shows the stat block on hover or focus, and leads to the bestiary. */
export function CreatureName({ creatureId, name, children }: CreatureNameProps): ReactElement {
  const { home } = useCampaign();
  return (
    <Peek card={<CreatureCard creatureId={creatureId} name={name} />}>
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
