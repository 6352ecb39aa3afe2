'use client';

import type { ReactElement } from 'react';
import { Page } from '@/components/ui/page';

export function ExpeditionPage(): ReactElement {
  return <Page title="Expedition">{null}</Page>;
}
