'use client';

import { X } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useSpareEscape } from '@/components/table/use-spare-escape';
import { IconButton } from '@/components/ui/button';
import { useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { MetChip } from '../met-chip';
import { NpcStats } from '../npc-stats';
import { NpcTraits } from '../npc-traits';

interface NewcomerCardProps {
  npcId: string;
  onClose(): void;
}

/** Enough to play someone just invented. It leaves the keyboard where it was, as play goes on. */
export function NewcomerCard({ npcId, onClose }: NewcomerCardProps): ReactElement | null {
  const { home } = useCampaign();
  const npc = useRecord('npc', npcId);
  useSpareEscape(npc ? onClose : null);
  if (!npc) return null;
  return (
    <section
      aria-label="New NPC"
      className="floating relative grid grid-cols-1 gap-2 px-4 py-3 md:-ml-32"
    >
      <div role="status" className="grid gap-1 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 pr-6">
          <Link
            href={`${home}/npcs/${npc.id}`}
            onClick={onClose}
            className="named font-title text-xl font-semibold"
          >
            {npc.name}
          </Link>
          <MetChip npcId={npc.id} />
        </p>
        <NpcTraits npc={npc} />
      </div>
      <div className="border-t pt-2">
        <NpcStats npc={npc} onJoined={onClose} />
      </div>
      <IconButton
        icon={X}
        label="Put the card away"
        onClick={onClose}
        className="absolute top-2 right-1.5"
      />
    </section>
  );
}
