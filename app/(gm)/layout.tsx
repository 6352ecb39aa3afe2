import type { ReactElement, ReactNode } from 'react';
import { KeepSignedIn } from '@/components/account/keep-signed-in';
import { SavedTheme } from '@/components/account/saved-theme';
import { QueryProvider } from '@/lib/client/query-provider';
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
      <KeepSignedIn />
      {children}
    </QueryProvider>
  );
}
