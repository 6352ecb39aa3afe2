'use client';

import type { ComponentProps, ReactElement } from 'react';
import { Input } from './field';
import { useReadBeforeSaving } from './unread';

interface LineInputProps extends ComponentProps<'input'> {
  /** Moves whatever is more than a name into the form's other fields. */
  onRead(): void;
}

/** A name's field that takes a whole line too: "The poor box: 40 gold". */
export function LineInput({ onRead, ...rest }: LineInputProps): ReactElement {
  useReadBeforeSaving(onRead);
  return (
    <Input
      onKeyDown={({ key }) => key === 'Tab' && onRead()}
      // Reading makes the form grow, which would take a button from under a click.
      onBlur={({ relatedTarget }) => relatedTarget?.matches('input, textarea') && onRead()}
      {...rest}
    />
  );
}
