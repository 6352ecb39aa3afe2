'use client';

import { use, type ReactNode } from 'react';
import { SiteLine } from '@/components/places/list/site-line';
import { TableLine } from '@/components/random-tables/table-line';
import { useAnyRecord } from '@/lib/client/prep';
import { CardContext } from '../page/card-context';
import { RecordName } from '../page/record-name';
import { PlacedImage } from './placed-image';

/** A record placed in a text that belongs to no one night. */
export function PlacedCard({ id }: { id: string }): ReactNode {
  const cardOf = use(CardContext);
  const record = useAnyRecord(id);
  if (!record) return null;
  if (record.kind === 'image') return <PlacedImage image={record} />;
  if (record.kind === 'site') return <SiteLine record={record} />;
  if (record.kind === 'randomTable') return <TableLine table={record} />;
  if (!cardOf || !('name' in record)) return <RecordName target={id} shown={null} />;
  return <div className="card text-sm">{cardOf(record)}</div>;
}
