import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { OneSheet } from '@/components/prep/one-sheet/one-sheet';

export const metadata: Metadata = { title: 'One-sheet' };

interface Props {
  params: Promise<{ sessionId: string }>;
}

export default async function OneSheetPage({ params }: Props): Promise<ReactElement> {
  return <OneSheet sessionId={(await params).sessionId} />;
}
