'use client';

import type { ReactNode } from 'react';

/** The facts that can be learned through a scene, an NPC or a place. */
export function RoutesThrough(_props: { viaId: string }): ReactNode {
  return null;
}
