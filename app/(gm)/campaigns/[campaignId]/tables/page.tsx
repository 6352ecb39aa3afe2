import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { TableList } from '@/components/random-tables/table-list';

export const metadata: Metadata = { title: 'Random tables' };

export default function TableListPage(): ReactElement {
  return <TableList />;
}
