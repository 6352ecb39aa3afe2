import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { NpcList } from '@/components/prep/npcs/npc-list';

export const metadata: Metadata = { title: 'NPCs' };

export default function NpcListPage(): ReactElement {
  return <NpcList />;
}
