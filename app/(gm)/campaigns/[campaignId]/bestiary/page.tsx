import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Bestiary } from '@/components/bestiary/bestiary';

export const metadata: Metadata = { title: 'Bestiary' };

export default function BestiaryPage(): ReactElement {
  return <Bestiary />;
}
