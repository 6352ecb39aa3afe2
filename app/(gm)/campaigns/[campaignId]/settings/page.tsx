import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { CampaignSettings } from '@/components/settings/campaign-settings';

export const metadata: Metadata = { title: 'Settings' };

export default function SettingsPage(): ReactElement {
  return <CampaignSettings />;
}
