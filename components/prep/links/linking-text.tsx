'use client';

import type { ComponentProps, ReactElement } from 'react';
import type { PickedLink } from '@/lib/prep/markdown/picked-links';
import { GrowingText } from '../editing/growing-text';

interface LinkingTextProps extends Omit<ComponentProps<'textarea'>, 'onChange' | 'ref'> {
  value: string;
  /** `picked` is the record whose name has just been put in place of `@`. */
  onText(text: string, picked?: PickedLink): void;
}

/** Plain text in which `@` links a record or creates it. `withLinks` turns the picks to Markdown. */
export function LinkingText({ onText, ...rest }: LinkingTextProps): ReactElement {
  return <GrowingText {...rest} onChange={({ target }) => onText(target.value)} />;
}
