import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { AccountPage } from '@/components/account/account-page';
import { canInvite } from '@/lib/server/accounts/invites';
import { signedInGm } from '../signed-in-gm';

export const metadata: Metadata = { title: 'Account' };

export default async function Account(): Promise<ReactElement> {
  const gm = await signedInGm();
  return <AccountPage gmName={gm.name} canInvite={await canInvite(gm.id)} />;
}
