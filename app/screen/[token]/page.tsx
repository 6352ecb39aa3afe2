import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { LiveScreen } from '@/components/screen/live-screen';
import { findScreen } from '@/lib/server/screen/find-screen';

interface ScreenPageProps {
  params: Promise<{ token: string }>;
}

export default async function ScreenPage({ params }: ScreenPageProps): Promise<ReactElement> {
  const { token } = await params;
  const screen = await findScreen(token);
  if (!screen) notFound();
  return <LiveScreen token={token} first={screen.snapshot} />;
}
