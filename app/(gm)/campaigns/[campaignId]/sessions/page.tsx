import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SessionList } from '@/components/prep/sessions/session-list';

export const metadata: Metadata = { title: 'Sessions' };

export default function SessionListPage(): ReactElement {
  return <SessionList />;
}
