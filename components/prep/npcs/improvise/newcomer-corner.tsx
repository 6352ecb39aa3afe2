'use client';

import { usePathname } from 'next/navigation';
import { useEffect, type ReactElement } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { useStore } from '@/lib/client/store';
import { loadInventor, newcomerId } from './newcomer';

const NewcomerCard = onDemand(async () => (await import('./newcomer-card')).NewcomerCard);

function putAway(): void {
  newcomerId.set(null);
}

/** Where the frame shows an NPC who has just been invented. */
export function NewcomerCorner(): ReactElement | null {
  const npcId = useStore(newcomerId);
  const pathname = usePathname();
  useEffect(() => {
    // Fetched once the page is up, so that names come at once. If it fails, `name` tries again.
    loadInventor().catch(() => undefined);
  }, []);
  // The card belongs to the page on which they were invented.
  useEffect(() => putAway, [pathname]);
  return npcId ? <NewcomerCard key={npcId} npcId={npcId} onClose={putAway} /> : null;
}
