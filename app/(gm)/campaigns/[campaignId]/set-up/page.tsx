import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SetUp } from '@/components/set-up/set-up';

export const metadata: Metadata = { title: 'Set the table' };

export default function SetUpPage(): ReactElement {
  return <SetUp />;
}
