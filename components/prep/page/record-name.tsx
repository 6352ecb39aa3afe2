'use client';

import Link from 'next/link';
import { use, type ReactElement } from 'react';
import { Peek } from '@/components/ui/peek';
import { useAnyRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { RecordLink } from '@/lib/prep/markdown/record-link';
import { pathTo } from '@/lib/prep/path-to';
import { openInDrawer } from '../links/open-in-drawer';
import { useTitle } from '../links/use-title';
import { CardContext } from './card-context';

/** A linked record's name, with its card on hover or focus. */
export function RecordName({ target, shown }: Pick<RecordLink, 'target' | 'shown'>): ReactElement {
  const { home } = useCampaign();
  const RecordCard = use(CardContext);
  const record = useAnyRecord(target);
  const title = useTitle(record);
  if (!record) {
    const words = shown ?? (record === null ? 'something deleted' : '…');
    return <span className="text-soft italic">{words}</span>;
  }
  const link = (
    <Link
      href={home + pathTo(record)}
      prefetch={false}
      onNavigate={(event) => openInDrawer(record) && event.preventDefault()}
      className="named rounded-sm"
    >
      {shown ?? title}
    </Link>
  );
  const hasCard = RecordCard && !['session', 'page', 'recap'].includes(record.kind);
  return hasCard ? <Peek card={<RecordCard record={record} />}>{link}</Peek> : link;
}
