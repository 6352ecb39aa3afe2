'use client';

import type { ReactNode } from 'react';

export function RoomGroups(_: { room: import('@/lib/prep/records/room').Room }): ReactNode {
  return null;
}
