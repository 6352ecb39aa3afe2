import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { RecordPage } from '@/components/prep/links/record-page';

export const metadata: Metadata = { title: 'Prep' };

interface Props {
  params: Promise<{ recordId: string }>;
}

export default async function AnyRecordPage({ params }: Props): Promise<ReactElement> {
  return <RecordPage recordId={(await params).recordId} />;
}
