'use client';

import type { ReactNode } from 'react';

/** The notes that link to a record. */
export function LinkedNotes(_props: { recordId: string }): ReactNode {
  return null;
}
