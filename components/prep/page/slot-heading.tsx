'use client';

import clsx from 'clsx';
import { MessageSquareText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { setSlotNote, type PageSlot } from '@/lib/prep/markdown';
import { isBlank } from '@/lib/prep/readiness/blank';
import { InPlaceEditor } from '../editing/in-place-editor';
import { Row, type RowAction } from '../editing/row';
import { useEditing } from '../editing/use-editing';
import { MarginMark } from '../readiness/margin-mark';
import { usePage } from './page-context';

interface SlotHeadingProps {
  slot: PageSlot;
  actions?: RowAction[];
  className?: string;
  /** Stands at the right. */
  children?: ReactNode;
}

/** A slot's fixed label, with the GM's note beside it. */
export function SlotHeading({
  slot,
  actions = [],
  className,
  children,
}: SlotHeadingProps): ReactElement | null {
  const { page, rewrite } = usePage();
  const [{ control, open }, opener] = useEditing();
  if (!slot.name) return null;
  const label = slot.note ? 'Edit the note' : 'Add a note beside the heading';
  return (
    <Row
      name={slot.name}
      actions={[{ label, icon: MessageSquareText, run: () => open() }, ...actions]}
      className={clsx('flex min-h-5 break-after-avoid items-center gap-2.5', className)}
    >
      <h2 className="label max-w-full shrink-0 wrap-anywhere">{slot.name}</h2>
      <div className="text-soft min-w-0 grow text-[13px] leading-5 italic">
        {control ? (
          <InPlaceEditor
            {...control}
            fields={[
              {
                key: 'note',
                label: `Note beside ${slot.name}`,
                value: slot.note,
                example: 'in any order',
              },
            ]}
            onSave={({ note }) =>
              rewrite(`the note beside ${slot.name}`, setSlotNote(page, slot.name, note))
            }
          />
        ) : (
          slot.note && (
            <button
              ref={opener}
              type="button"
              title={label}
              onClick={() => open()}
              className="hover:bg-ink/5 -mx-1.5 -my-0.5 block cursor-text! rounded-md px-1.5 py-0.5 text-left wrap-anywhere italic"
            >
              {slot.note}
            </button>
          )
        )}
      </div>
      {children}
      {!isBlank(page) && <MarginMark recordId={page.id} slot={slot.name} />}
    </Row>
  );
}
