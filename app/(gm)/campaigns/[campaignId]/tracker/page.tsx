import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Tracker } from '@/components/tracker/tracker';

export const metadata: Metadata = { title: 'Tracker' };

export default function TrackerPage(): ReactElement {
  return <Tracker />;
}
