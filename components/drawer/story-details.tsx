'use client';

import type { ReactNode } from 'react';
import type { RecordOf } from '@/lib/prep/records';

/** A fact, thread or note as it stands in a page or on a card. */
export function StoryDetails(_props: { record: RecordOf<'fact' | 'thread' | 'note'> }): ReactNode {
  return null;
}
