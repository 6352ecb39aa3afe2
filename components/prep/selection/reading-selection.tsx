'use client';

import { use, type ReactElement, type RefObject } from 'react';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { sheetWith } from '@/lib/prep/adventure/accept';
import { withBox, withRecord, type MadeRecord } from '@/lib/prep/adventure/selection';
import { changed, created } from '@/lib/prep/change';
import type { WrittenRecord } from '@/lib/prep/records';
import { namesIn } from '@/lib/prep/session-prep';
import { PageContext } from '../page/page-context';
import { SelectionBar } from './selection-bar';
import { passageOf, useSelectedRange } from './use-selected-range';

interface ReadingSelectionProps {
  record: WrittenRecord;
  reading: RefObject<HTMLElement | null>;
}

/** The blocks of text that have selected words. Each says where it stands in the Markdown. */
function blocksIn(range: Range): HTMLElement[] {
  const { startContainer: start } = range;
  const text = (start instanceof Element ? start : start.parentElement)?.closest('[data-start]');
  return [...(text?.parentElement?.children ?? [])]
    .filter((block) => block instanceof HTMLElement)
    .filter((block) => Number(block.dataset.start) >= 0 && range.intersectsNode(block))
    .filter((block) => passageOf(range, [block]).text !== '');
}

export function ReadingSelection({ record, reading }: ReadingSelectionProps): ReactElement | null {
  const range = useSelectedRange(() => reading.current);
  const prep = use(PageContext)?.prep;
  const store = usePrepStore();
  const { edit } = usePrepActions();
  const blocks = range ? blocksIn(range) : [];
  if (!range || blocks.length === 0) return null;
  const [start, end] = [Number(blocks[0]?.dataset.start), Number(blocks.at(-1)?.dataset.end)];
  const selected = { ...passageOf(range, blocks), start, end };
  const isInBox = blocks.some((block) => block.matches('.node-readAloud'));

  function onBox(): void {
    const markdown = withBox(record.markdown, selected, newRecordId(), namesIn(store.view.records));
    if (edit('making a read-aloud', [changed(record, { markdown })]))
      window.getSelection()?.empty();
  }

  function onRecord(made: MadeRecord, isNew: boolean): boolean {
    const markdown = withRecord(record.markdown, selected, made, namesIn(store.view.records));
    const isMade = edit(`adding ${made.name}`, [
      ...(isNew ? [created(made)] : []),
      changed(record, { markdown }),
      ...(prep ? [sheetWith(prep, markdown, [made])] : []),
    ]);
    if (isMade) window.getSelection()?.empty();
    return isMade;
  }

  return (
    <SelectionBar
      range={range}
      passage={selected}
      onBox={isInBox ? undefined : onBox}
      onRecord={onRecord}
    />
  );
}
