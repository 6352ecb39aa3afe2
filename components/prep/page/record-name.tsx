'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Peek } from '@/components/ui/peek';
import { useCampaign } from '@/lib/client/use-campaign';
import type { RecordLink } from '@/lib/prep/markdown/record-link';
import { usePage } from './page-context';
import { RecordCard } from './record-card';

/** A linked record's name, with its card on hover or focus. */
export function RecordName({ target, shown }: Pick<RecordLink, 'target' | 'shown'>): ReactElement {
  const { home } = useCampaign();
  const { prep, nameOf } = usePage();
  const record = prep.records.get(target);
  const words: ReactNode = shown ?? nameOf(target);
  if (!record) return <span className="text-soft italic">{words}</span>;
  if (record.kind === 'session') {
    return (
      <Link href={`${home}/sessions/${record.id}`} className="named">
        {words}
      </Link>
    );
  }
  return (
    <Peek card={<RecordCard record={record} />}>
      <span tabIndex={0} className="named cursor-help rounded-sm">
        {words}
      </span>
    </Peek>
  );
}
