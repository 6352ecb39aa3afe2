'use client';

import Link from 'next/link';
import { use, type ReactElement } from 'react';
import { RollMark } from '@/components/random-tables/roll-button';
import { Peek } from '@/components/ui/peek';
import { useAnyRecord, useBinnedNames } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { RecordLink } from '@/lib/prep/markdown/record-link';
import { pathTo } from '@/lib/prep/path-to';
import { npcWords, publicWords } from '@/lib/prep/recap/public-names';
import { openInDrawer } from '../links/open-in-drawer';
import { useTitle } from '../links/use-title';
import { CardContext } from './card-context';
import { IsSpoken } from './spoken';

/** A linked record's name, with its card on hover or focus. */
export function RecordName({ target, shown }: Pick<RecordLink, 'target' | 'shown'>): ReactElement {
  const { home } = useCampaign();
  const cardOf = use(CardContext);
  const record = useAnyRecord(target);
  const title = useTitle(record);
  const binned = useBinnedNames(target);
  const isSpoken = use(IsSpoken);
  if (record === undefined) return <span className="text-soft">{shown ?? '…'}</span>;
  if (record === null) {
    const name = binned && (isSpoken ? npcWords(binned, shown) : (shown ?? binned.name));
    return (
      <span title="Deleted" className="text-soft italic">
        {name ?? shown ?? 'something deleted'}
      </span>
    );
  }
  const words = isSpoken && 'name' in record ? publicWords(record, shown) : (shown ?? title);
  const link = (
    <Link
      href={home + pathTo(record)}
      prefetch={false}
      onNavigate={(event) => openInDrawer(record) && event.preventDefault()}
      className="named rounded-sm"
    >
      {words}
    </Link>
  );
  const hasCard = cardOf && !['session', 'page', 'recap'].includes(record.kind);
  return (
    <>
      {hasCard ? <Peek card={cardOf(record)}>{link}</Peek> : link}
      {record.kind === 'randomTable' && <RollMark table={record} />}
    </>
  );
}
