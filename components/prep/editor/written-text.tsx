'use client';

import type { ReactElement } from 'react';
import { findSlot, parsePage, sourceOf } from '@/lib/prep/markdown';
import type { WrittenRecord } from '@/lib/prep/records';
import { Passage } from '../page/prose';

interface WrittenTextProps {
  record: WrittenRecord;
  /** Only the part under this heading, which is written when the GM first types there. */
  slot?: string;
  /** Names the field: "The recap". */
  label: string;
  /** What to write here, shown while there is nothing. */
  placeholder: string;
}

/** A record's long text. It reads as a page, and a click opens the editor, which saves itself. */
export function WrittenText({ record, slot, placeholder }: WrittenTextProps): ReactElement {
  const blocks =
    slot === undefined ? undefined : (findSlot(parsePage(record.markdown), slot)?.blocks ?? []);
  const markdown =
    blocks?.map((block) => sourceOf(record.markdown, block)).join('\n\n') ?? record.markdown;
  return markdown ? <Passage markdown={markdown} /> : <p className="text-faint">{placeholder}</p>;
}
