'use client';

import type { ReactNode } from 'react';
import type { Npc } from '@/lib/prep/records/npc';

/** Puts an NPC's public face on the players' screen. */
export function ShowNpcButton(_props: { npc: Npc }): ReactNode {
  return null;
}
