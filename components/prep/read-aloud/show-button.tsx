import clsx from 'clsx';
import { MonitorCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';

interface ShowButtonProps {
  showing: { isOnScreen: boolean; show(): void };
  className?: string;
}

export function ShowButton({ showing, className }: ShowButtonProps): ReactElement {
  const { isOnScreen, show } = showing;
  return (
    <Button
      tone="show"
      icon={isOnScreen ? MonitorCheck : undefined}
      onClick={show}
      className={clsx(isOnScreen && 'bg-teal/12 border-teal!', className)}
    >
      {isOnScreen ? 'Players see this' : 'Show players'}
    </Button>
  );
}
