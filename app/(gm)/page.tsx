import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { HomePage } from '@/components/home/home-page';
import { canInvite } from '@/lib/server/accounts/invites';
import { lastFailure } from '@/lib/server/backups/keeper';
import { signedInGm } from './signed-in-gm';

export const metadata: Metadata = { title: 'Campaigns' };

export default async function Home(): Promise<ReactElement> {
  const gm = await signedInGm();
  const backups = lastFailure() ? 'failing' : 'fine';
  return <HomePage gmName={gm.name} backups={(await canInvite(gm.id)) ? backups : undefined} />;
}
