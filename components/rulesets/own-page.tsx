'use client';

import { notFound, useParams } from 'next/navigation';
import type { ReactElement } from 'react';
import { usePanels } from './use-panels';

export function OwnPage(): ReactElement {
  const { rulePage } = useParams<{ rulePage: string }>();
  const { Page } = usePanels().pages?.find(({ slug }) => slug === rulePage) ?? notFound();
  return <Page />;
}
