import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { HomePage } from '@/components/home/home-page';
import { signedInGm } from './signed-in-gm';

export const metadata: Metadata = { title: 'Campaigns' };

export default async function Home(): Promise<ReactElement> {
  const gm = await signedInGm();
  return <HomePage gmName={gm.name} />;
}
