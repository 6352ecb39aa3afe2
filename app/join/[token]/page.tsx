import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Doorway } from '@/components/account/doorway';
import { EntryForm } from '@/components/account/entry-form';
import { buttonLook } from '@/components/ui/button';
import { findInvite } from '@/lib/server/accounts/invites';

export const metadata: Metadata = { title: 'Create your account' };

interface JoinProps {
  params: Promise<{ token: string }>;
}

export default async function Join({ params }: JoinProps): Promise<ReactElement> {
  const { token } = await params;
  const invite = await findInvite(token);

  if (!invite) {
    return (
      <Doorway
        title="This link no longer works"
        lead="It has been used already, or has expired. If you made an account with it, sign in. Otherwise you need a new link."
      >
        <Link href="/sign-in" className={`${buttonLook('go')} justify-self-center`}>
          Sign in
        </Link>
      </Doorway>
    );
  }

  const lead = invite.forFirstGm
    ? 'Choose a name and a password. They keep your prep from the players on this network.'
    : 'You are invited to run games here. Your campaigns will be yours alone.';
  return (
    <Doorway title="Welcome to Tablewright" lead={lead} footnote="Players never need an account.">
      <EntryForm token={token} />
    </Doorway>
  );
}
