'use client';

import dynamic from 'next/dynamic';
import { useEffect, type ReactElement } from 'react';
import { useStore } from '@/lib/client/store';
import { loadInventor, newcomerId } from './newcomer';

const NewcomerCard = dynamic(async () => (await import('./newcomer-card')).NewcomerCard);

function putAway(): void {
  newcomerId.set(null);
}

/** Where the frame shows an NPC who has just been invented. */
export function NewcomerCorner(): ReactElement | null {
  const npcId = useStore(newcomerId);
  useEffect(() => {
    // Fetched once the page is up, so that names come at once. If it fails, `name` tries again.
    loadInventor().catch(() => undefined);
    return putAway;
  }, []);
  return npcId ? <NewcomerCard key={npcId} npcId={npcId} onClose={putAway} /> : null;
}
