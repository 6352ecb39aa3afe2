'use client';

import type { ReactNode } from 'react';

export function SiteMap(): ReactNode {
  return null;
}
