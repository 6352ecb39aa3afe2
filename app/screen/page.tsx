import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactElement } from 'react';
import { CodeForm } from '@/components/screen/code-form';
import { isRequestError } from '@/lib/server/http';
import { CLIENT_ADDRESS_HEADER } from '@/lib/server/http/client-address';
import { redeemCode } from '@/lib/server/screen/tv-code';

interface CodePageProps {
  searchParams: Promise<{ code?: string | string[] }>;
}

export default async function CodePage({ searchParams }: CodePageProps): Promise<ReactElement> {
  const { code } = await searchParams;
  if (typeof code !== 'string' || code === '') return <CodeForm />;

  const address = (await headers()).get(CLIENT_ADDRESS_HEADER) ?? 'unknown';
  const outcome = await redeemCode(code, address).catch((error: unknown) => {
    if (isRequestError(error)) return error;
    throw error;
  });
  if (typeof outcome === 'string') redirect(outcome);
  return <CodeForm typed={code} problem={outcome.message} />;
}
