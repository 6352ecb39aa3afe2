import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { FightPage } from '@/components/prep/fight-page/fight-page';

export const metadata: Metadata = { title: 'The fight' };

interface Props {
  params: Promise<{ fightId: string }>;
}

export default async function PageOfFight({ params }: Props): Promise<ReactElement> {
  return <FightPage fightId={(await params).fightId} />;
}
