import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { TablePage } from '@/components/random-tables/table-page';

export const metadata: Metadata = { title: 'Random table' };

interface Props {
  params: Promise<{ tableId: string }>;
}

export default async function RandomTablePage({ params }: Props): Promise<ReactElement> {
  return <TablePage tableId={(await params).tableId} />;
}
