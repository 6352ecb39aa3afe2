import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Ledger } from '@/components/ledger/book/ledger';

export const metadata: Metadata = { title: 'Ledger' };

export default function LedgerPage(): ReactElement {
  return <Ledger />;
}
