import type { ReactElement, ReactNode } from 'react';
import { KeepSignedIn } from '@/components/account/keep-signed-in';
import { SavedTheme } from '@/components/account/saved-theme';
import { RestoreNotice } from '@/components/backups/restore-notice';
import { QueryProvider } from '@/lib/client/query-provider';
import { lastRestoreId } from '@/lib/server/backups/last-restore';
import { signedInGm } from './signed-in-gm';

export default async function GmLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactElement> {
  await signedInGm();
  return (
    <QueryProvider>
      <SavedTheme />
      <RestoreNotice restoreId={lastRestoreId()} />
      <KeepSignedIn />
      {children}
    </QueryProvider>
  );
}
