import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { NpcPage } from '@/components/prep/npcs/page/npc-page';

export const metadata: Metadata = { title: 'NPC' };

interface Props {
  params: Promise<{ npcId: string }>;
}

export default async function OneNpcPage({ params }: Props): Promise<ReactElement> {
  return <NpcPage npcId={(await params).npcId} />;
}
