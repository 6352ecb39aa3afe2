import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { BackupsPage } from '@/components/backups/backups-page';
import { backupAccess } from '@/lib/server/backups/manage';
import { signedInGm } from '../signed-in-gm';

export const metadata: Metadata = { title: 'Backups' };

export default async function Backups(): Promise<ReactElement> {
  const gm = await signedInGm();
  return <BackupsPage access={await backupAccess(gm.id)} />;
}
