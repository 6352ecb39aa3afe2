import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Bin } from '@/components/prep/bin/bin';

export const metadata: Metadata = { title: 'Bin' };

export default function BinPage(): ReactElement {
  return <Bin />;
}
