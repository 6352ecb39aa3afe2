import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { Doorway } from '@/components/account/doorway';
import { EntryForm } from '@/components/account/entry-form';
import { SavedTheme } from '@/components/account/saved-theme';
import { findGm } from '@/lib/server/accounts/authorise';
import { hasAnyGm } from '@/lib/server/accounts/invites';

export const metadata: Metadata = { title: 'Sign in' };

const FORGOTTEN = (
  <details>
    <summary className="named inline-block py-1">Forgotten your password?</summary>
    <p className="mt-1">On the computer that runs Tablewright, in its folder, type:</p>
    <code className="text-soft mt-1 block">npm start -- reset-password NAME</code>
  </details>
);

export default async function SignIn(): Promise<ReactElement> {
  if (await findGm(await headers())) redirect('/');

  if (!(await hasAnyGm())) {
    return (
      <Doorway
        title="Nearly there"
        lead="Open the one-time link in the terminal where you started Tablewright. It creates your account, and keeps anyone else on this network from claiming the table."
        footnote="Lost the link? Start Tablewright again for a new one."
      />
    );
  }
  return (
    <Doorway title="Tablewright" lead="Sign in to take your seat." footnote={FORGOTTEN}>
      <SavedTheme />
      <EntryForm />
    </Doorway>
  );
}
