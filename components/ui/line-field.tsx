'use client';

import { useEffect, useRef, useState, type ComponentProps, type ReactElement } from 'react';
import type { Unplaced } from '@/lib/prep/typed/unplaced';
import { Field, Input } from './field';
import { useReadBeforeSaving } from './unread';

interface LineFieldProps extends ComponentProps<'input'> {
  label: string;
  /** The label of the field that keeps the words which no other took, if the form has one. */
  keptIn?: string;
  /** Moves whatever is more than a name into the form's other fields, and returns what fits none. */
  onRead(): Unplaced[] | undefined;
}

/** A name's field that takes a whole line too: "The poor box: 40 gold". */
export function LineField({ label, keptIn, onRead, ...rest }: LineFieldProps): ReactElement {
  const [unplaced, setUnplaced] = useState<Unplaced[]>([]);
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => void notice.current?.scrollIntoView({ block: 'nearest' }), [unplaced]);

  /** False holds up the saving, once, for the GM to see what is left. */
  function read(): boolean {
    const left = onRead();
    if (left) setUnplaced(left);
    return !left?.length;
  }
  useReadBeforeSaving(read);

  return (
    <div className="grid min-w-0 content-start gap-2">
      <Field label={label}>
        <Input
          onKeyDown={({ key }) => key === 'Tab' && read()}
          // Reading makes the form grow, which would take a button from under a click.
          onBlur={({ relatedTarget }) => relatedTarget?.matches('input, textarea') && read()}
          {...rest}
        />
      </Field>
      {unplaced.length > 0 && (
        <div ref={notice} role="alert" className="border-amber border-l-2 pl-3 text-[13px]">
          {unplaced.map(({ words, why }, index) => (
            <p key={index} className="wrap-anywhere">
              Could not place “<strong className="text-amber">{words}</strong>”{why && `: ${why}`}.
            </p>
          ))}
          <p className="text-soft">
            The rest is filled in.{' '}
            {keptIn
              ? `These words are kept in the ${keptIn}.`
              : 'Put these words where they belong, or save without them.'}
          </p>
        </div>
      )}
    </div>
  );
}
