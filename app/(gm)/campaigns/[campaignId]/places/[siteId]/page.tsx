import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SitePage } from '@/components/places/site/site-page';

export const metadata: Metadata = { title: 'Site' };

interface Props {
  params: Promise<{ siteId: string }>;
}

export default async function OneSitePage({ params }: Props): Promise<ReactElement> {
  return <SitePage siteId={(await params).siteId} />;
}
