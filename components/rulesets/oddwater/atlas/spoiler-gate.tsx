'use client';

import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { useSpoilers } from './use-spoilers';

/** Nothing of what it holds is drawn until the warning has been accepted. */
export function SpoilerGate({ children }: { children: ReactNode }): ReactNode {
  const [isShown, setShown] = useSpoilers();
  if (isShown) return children;
  const accept = (
    <Button tone="go" icon={Eye} onClick={() => setShown(true)}>
      Show me inside
    </Button>
  );
  return (
    <EmptyState icon={EyeOff} title="Spoilers ahead" action={accept}>
      Inside are every location, fight, answer and treasure. If you mean to play these books and not
      to run them, stop here. This browser remembers your choice.
    </EmptyState>
  );
}

export function HideSpoilersButton(): ReactElement | null {
  const [isShown, setShown] = useSpoilers();
  if (!isShown) return null;
  return (
    <Button
      tone="quiet"
      icon={EyeOff}
      title="Put the spoiler warning back"
      onClick={() => setShown(false)}
    >
      Hide spoilers
    </Button>
  );
}
