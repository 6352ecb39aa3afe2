import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { OpenTonight } from '@/components/frame/open-tonight';

export const metadata: Metadata = { title: 'Tonight' };

export default function CampaignPage(): ReactElement {
  return <OpenTonight />;
}
