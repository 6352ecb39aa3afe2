'use client';

import { useMemo, type ReactElement } from 'react';
import type { WrittenRecord } from '@/lib/prep/records';
import { LongText } from './long-text';
import { PlacedCard } from './placed-card';
import type { TextHost } from './text-host';

interface WrittenTextProps {
  /** It need not have been saved: the first typing creates it. */
  record: WrittenRecord;
  /** Only the part under this heading, which is written when the GM first types there. */
  slot?: string;
  /** Names the field: "The recap". */
  label: string;
  /** What to write here, shown while there is nothing. */
  placeholder: string;
}

/** A record's long text. It reads as a page, and a click opens the editor, which saves itself. */
export function WrittenText({ record, slot, label, placeholder }: WrittenTextProps): ReactElement {
  const recordId = record.id;
  const host = useMemo(
    (): TextHost => ({
      recordId,
      slot,
      label,
      placeholderOf: () => placeholder,
      Placed: PlacedCard,
    }),
    [recordId, slot, label, placeholder],
  );
  const hotkey = slot === undefined ? 'e' : undefined;
  return <LongText key={`${recordId} ${slot}`} record={record} host={host} hotkey={hotkey} />;
}
