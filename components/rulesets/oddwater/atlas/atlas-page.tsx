'use client';

import type { ReactElement } from 'react';
import { Page } from '@/components/ui/page';

export function AtlasPage(): ReactElement {
  return <Page title="Atlas">{null}</Page>;
}
