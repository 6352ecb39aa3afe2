'use client';

import type { ReactNode } from 'react';

/** The strip above a one-sheet that picks up where the last night ended. */
export function LastTime(_props: { sessionId: string }): ReactNode {
  return null;
}
