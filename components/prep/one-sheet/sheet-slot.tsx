'use client';

import clsx from 'clsx';
import { Text } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { appendToSlot, SHEET_SLOTS, type PageSlot } from '@/lib/prep/markdown';
import { AddButton, Invitation } from '../editing/add-button';
import type { Closing } from '../editing/in-place-editor';
import { useEditing } from '../editing/use-editing';
import { Blocks, visibleBlocks } from '../page/blocks';
import { NewText } from '../page/new-text';
import { usePage } from '../page/page-context';
import { SlotHeading } from '../page/slot-heading';
import type { SlotGuide } from './slot-guides';

export function SheetSlot({ slot, guide }: { slot: PageSlot; guide?: SlotGuide }): ReactElement {
  const { prep, page } = usePage();
  const [{ control, open }, opener] = useEditing();
  const [added, setAdded] = useState(0);
  const [isAddingLine, setAddingLine] = useState(false);
  const blocks = visibleBlocks(slot.blocks, prep.records);
  const isOpening = slot.name === SHEET_SLOTS.opening;
  const opening = isOpening && blocks[0]?.type === 'readAloud' ? blocks[0] : undefined;
  const isEmpty = blocks.length === 0;
  const offersMore = isOpening
    ? !blocks.some(({ type }) => type === 'readAloud')
    : guide?.pace !== 'once';

  function closeAdder(how: Closing): void {
    if (how === 'entered' && guide?.pace === 'inRuns') setAdded(added + 1);
    else control?.onClose(how);
  }

  return (
    <section
      aria-label={slot.name || undefined}
      className={clsx('grid grid-cols-1 gap-[7px] print:gap-1', isEmpty && 'print:hidden')}
    >
      <SlotHeading
        slot={slot}
        actions={[{ label: 'Add a plain line', icon: Text, run: () => setAddingLine(true) }]}
        className={clsx(opening ? 'min-h-7 pr-40 print:min-h-0 print:pr-0' : '-mb-0.5')}
      >
        {guide && !isEmpty && offersMore && (
          <span className="-my-0.5 -mr-1.5 flex">
            <AddButton
              ref={opener}
              aria-label={isOpening ? 'Add the opening' : guide.action}
              onClick={() => open()}
            >
              Add
            </AddButton>
          </span>
        )}
      </SlotHeading>
      <Blocks blocks={blocks} opening={opening} />
      {isAddingLine && (
        <NewText
          label="Plain line"
          put={(source) => appendToSlot(page, slot.name, source)}
          onClose={() => setAddingLine(false)}
        />
      )}
      {guide && control && <guide.Adder key={added} onClose={closeAdder} />}
      {guide && isEmpty && (!control || guide.isDialog) && (
        <Invitation ref={opener} action={guide.action} onClick={() => open()}>
          {guide.hint}
        </Invitation>
      )}
    </section>
  );
}
