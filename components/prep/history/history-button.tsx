'use client';

import type { ReactNode } from 'react';

/** Opens a record's earlier versions. */
export function HistoryButton(_props: { recordId: string }): ReactNode {
  return null;
}
