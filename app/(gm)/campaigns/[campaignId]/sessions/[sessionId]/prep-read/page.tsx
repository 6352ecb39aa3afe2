import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { PrepRead } from '@/components/prep/prep-read/prep-read';

export const metadata: Metadata = { title: 'Prep read' };

interface Props {
  params: Promise<{ sessionId: string }>;
}

export default async function PrepReadPage({ params }: Props): Promise<ReactElement> {
  return <PrepRead sessionId={(await params).sessionId} />;
}
