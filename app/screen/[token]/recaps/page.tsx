import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { RecapBook } from '@/components/screen/recap-book';
import { readRecaps } from '@/lib/server/recap/read-recaps';

export const metadata: Metadata = { title: 'Recaps' };

interface RecapsPageProps {
  params: Promise<{ token: string }>;
}

export default async function RecapsPage({ params }: RecapsPageProps): Promise<ReactElement> {
  const { token } = await params;
  const book = await readRecaps(token);
  if (!book) notFound();
  return <RecapBook token={token} book={book} />;
}
