import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

const CELL = 'col-start-1 row-start-1 px-1.5 py-0.5 wrap-anywhere whitespace-pre-wrap';

/** A field in the type of the text around it, as tall as an unseen copy of what it holds. */
export function GrowingText({
  value,
  className,
  ...rest
}: ComponentProps<'textarea'> & { value: string }): ReactElement {
  return (
    <span className={clsx('grid grid-cols-1', className)}>
      <span
        aria-hidden
        data-text={`${value || (rest.placeholder ?? '')} `}
        className={clsx(CELL, 'invisible before:content-[attr(data-text)]')}
      />
      <textarea
        rows={1}
        value={value}
        className={clsx(
          CELL,
          'bg-page text-ink ring-line focus:ring-amber resize-none overflow-hidden rounded-md ring outline-none placeholder:font-normal placeholder:italic focus:ring-2',
        )}
        {...rest}
      />
    </span>
  );
}
