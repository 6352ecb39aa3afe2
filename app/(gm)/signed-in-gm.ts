import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { findGm } from '@/lib/server/accounts/authorise';
import type { SignedInGm } from '@/lib/server/accounts/login';

/** A page that reads the database calls this itself: Next can render a page without its layout. */
export const signedInGm = cache(async (): Promise<SignedInGm> => {
  return (await findGm(await headers())) ?? redirect('/sign-in');
});
