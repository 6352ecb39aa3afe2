'use client';

import type { ReactElement } from 'react';
import { Page } from '@/components/ui/page';

export function BookEditor(): ReactElement {
  return <Page title="Book editor">{null}</Page>;
}
