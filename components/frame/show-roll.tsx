'use client';

import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useScreen } from '@/lib/client/use-screen';

interface ShowRollProps {
  revision: number;
  /** Of two rolls in view, the key shows the newer. */
  hasKey?: boolean;
}

export function ShowRoll({ revision, hasKey = true }: ShowRollProps): ReactElement {
  const { act } = useScreen();
  const [isShown, setIsShown] = useState(false);

  function show(): void {
    void act({ type: 'roll', revision });
    setIsShown(true);
  }
  useHotkeys(hasKey ? { w: show } : {});

  if (isShown) return <Chip tone="teal">Shown to the players</Chip>;
  return (
    <Button tone="show" hotkey={hasKey ? 'w' : undefined} onClick={show}>
      Show players
    </Button>
  );
}
