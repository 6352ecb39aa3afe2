'use client';

import type { ReactElement } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { useDisputes } from '@/lib/client/prep';

const DisputeCard = onDemand(async () => (await import('./dispute-card')).DisputeCard);

/** Offers the choice wherever two tabs changed the same field of a record. */
export function Disputes(): ReactElement[] {
  return useDisputes().disputes.map((dispute, index) => (
    <DisputeCard key={index} dispute={dispute} />
  ));
}
