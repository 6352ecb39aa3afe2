import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

/** A strip of controls that floats over the map. */
export function Bar({ className, ...rest }: ComponentProps<'div'>): ReactElement {
  return (
    <div
      role="group"
      className={clsx(
        'bg-panel pointer-events-auto flex max-w-full flex-wrap items-center gap-1.5 rounded-[10px] border p-1.5 text-[13px] shadow-lg shadow-black/30',
        className,
      )}
      {...rest}
    />
  );
}

interface ChoiceProps extends ComponentProps<'button'> {
  isChosen: boolean;
}

/** One of a few, of which one is in hand. */
export function Choice({ isChosen, ...rest }: ChoiceProps): ReactElement {
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      className={clsx(
        'inline-flex min-h-7 items-center gap-1.5 rounded-[7px] px-2 whitespace-nowrap',
        isChosen
          ? 'bg-amber text-on-amber font-semibold'
          : 'text-soft hover:bg-raised hover:text-ink font-medium',
      )}
      {...rest}
    />
  );
}
