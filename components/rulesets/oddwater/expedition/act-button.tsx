'use client';

import { useRef, type ComponentProps, type ReactElement } from 'react';
import { useOnePress } from '@/components/party/use-one-press';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { NEXT_KEY } from './keys';

/** How the Expedition page sets a button apart. Other pages give none. */
export interface Emphasis {
  /** The obvious next thing: it is amber, and takes `NEXT_KEY`. */
  isNext?: boolean;
  hotkey?: string;
}

interface ActButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'>, Emphasis {
  act(): unknown;
}

/** Acts once, however it is pressed: by a double click, or by a key that is held down. */
export function ActButton({ act, isNext, hotkey, tone, ...rest }: ActButtonProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);

  function press({ repeat }: KeyboardEvent): void {
    if (repeat) return;
    button.current?.scrollIntoView({ block: 'nearest' });
    button.current?.click();
  }

  useHotkeys({ ...(hotkey && { [hotkey]: press }), ...(isNext && { [NEXT_KEY]: press }) });
  return (
    <Button
      ref={button}
      tone={isNext ? 'go' : tone}
      hotkey={isNext ? NEXT_KEY : hotkey}
      {...useOnePress(act)}
      {...rest}
    />
  );
}
