'use client';

import type { ReactNode } from 'react';

export function GroupTokens(): ReactNode {
  return null;
}
