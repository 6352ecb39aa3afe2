'use client';

import type { ReactNode } from 'react';
import type { Span } from '@/lib/prep/markdown';

/** A mark in the left margin of its nearest positioned ancestor, for the findings on a record, or
 * for those that start within `span` of its Markdown. */
export function MarginMark(_props: {
  recordId: string;
  span?: Pick<Span, 'start' | 'end'>;
}): ReactNode {
  return null;
}
