import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { WrapUp } from '@/components/ledger/wrap-up/wrap-up';

export const metadata: Metadata = { title: 'Wrap-up' };

interface Props {
  params: Promise<{ sessionId: string }>;
}

export default async function WrapUpPage({ params }: Props): Promise<ReactElement> {
  return <WrapUp sessionId={(await params).sessionId} />;
}
