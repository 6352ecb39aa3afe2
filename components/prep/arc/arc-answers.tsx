'use client';

import type { ReactNode } from 'react';
import type { GameSession } from '@/lib/prep/records/session';

/** A night's arc answers, and links back to the earlier ones. */
export function ArcAnswers(_props: { session: GameSession }): ReactNode {
  return null;
}
