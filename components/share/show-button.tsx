'use client';

import clsx from 'clsx';
import { MonitorCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { useScreen } from '@/lib/client/use-screen';
import type { Subject } from '@/lib/screen/showing';

interface ShowButtonProps {
  subject: Subject;
  isOnScreen: boolean;
  /** What players would see. */
  title?: string;
}

/** Puts something from the prep on the players' screen. */
export function ShowButton({ subject, isOnScreen, title }: ShowButtonProps): ReactElement {
  const { act } = useScreen();
  const { whenSaved } = usePrepActions();

  async function show(): Promise<void> {
    // The screen reads the saved record, which may lack an alias that has only just been typed.
    await whenSaved();
    await act({ type: 'show', subject });
  }

  return (
    <Button
      tone="show"
      icon={isOnScreen ? MonitorCheck : undefined}
      title={title}
      onClick={show}
      className={clsx(isOnScreen && 'bg-teal/12 border-teal!')}
    >
      {isOnScreen ? 'Players see this' : 'Show players'}
    </Button>
  );
}
