import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SiteList } from '@/components/places/list/site-list';

export const metadata: Metadata = { title: 'Places' };

export default function PlacesPage(): ReactElement {
  return <SiteList />;
}
