import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { CanonList } from '@/components/prep/canon/canon-list';

export const metadata: Metadata = { title: 'Canon' };

export default function CanonListPage(): ReactElement {
  return <CanonList />;
}
