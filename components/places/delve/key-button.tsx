'use client';

import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';

interface KeyButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  onPress(): void;
}

/** A button that listens for its own key. Holding the key down presses it once. */
export function KeyButton({ onPress, className, ...look }: KeyButtonProps): ReactElement {
  const { hotkey, disabled } = look;
  useHotkeys(hotkey && !disabled ? { [hotkey]: ({ repeat }) => repeat || onPress() } : {});
  return (
    <Button
      {...look}
      aria-keyshortcuts={hotkey}
      onClick={({ currentTarget }) => {
        // Or Enter, which shows the room's box, would press this again.
        currentTarget.blur();
        onPress();
      }}
      className={clsx('px-2!', className)}
    />
  );
}
