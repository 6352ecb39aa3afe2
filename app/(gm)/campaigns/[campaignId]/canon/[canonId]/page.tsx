import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { CanonView } from '@/components/prep/canon/canon-view';

export const metadata: Metadata = { title: 'Canon' };

interface Props {
  params: Promise<{ canonId: string }>;
}

export default async function CanonPage({ params }: Props): Promise<ReactElement> {
  return <CanonView canonId={(await params).canonId} />;
}
