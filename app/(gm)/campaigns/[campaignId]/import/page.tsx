import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Import } from '@/components/import/import';

export const metadata: Metadata = { title: 'Import' };

export default function ImportPage(): ReactElement {
  return <Import />;
}
