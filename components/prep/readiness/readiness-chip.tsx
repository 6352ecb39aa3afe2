'use client';

import type { ReactNode } from 'react';

/** The count of findings, which opens their list. It is hidden during play. */
export function ReadinessChip(_props: { sessionId: string }): ReactNode {
  return null;
}
