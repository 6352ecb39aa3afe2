import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { RecapPage } from '@/components/prep/recap/recap-page';

export const metadata: Metadata = { title: 'Recap' };

interface Props {
  params: Promise<{ sessionId: string }>;
}

export default async function SessionRecapPage({ params }: Props): Promise<ReactElement> {
  return <RecapPage sessionId={(await params).sessionId} />;
}
