import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Party } from '@/components/party/party';

export const metadata: Metadata = { title: 'Party' };

export default function PartyPage(): ReactElement {
  return <Party />;
}
