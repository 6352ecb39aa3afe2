import clsx from 'clsx';
import { MonitorCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';

interface ShowButtonProps {
  showing: { isOnScreen: boolean; isBlank?: boolean; show(): void };
  hotkey?: string;
  className?: string;
}

export function ShowButton({ showing, hotkey, className }: ShowButtonProps): ReactElement {
  const { isOnScreen, isBlank, show } = showing;
  return (
    <Button
      tone="show"
      icon={isOnScreen ? MonitorCheck : undefined}
      hotkey={isOnScreen ? undefined : hotkey}
      disabled={isBlank}
      onClick={show}
      className={clsx(isOnScreen && 'bg-teal/12 border-teal!', className)}
    >
      {isOnScreen ? 'Players see this' : 'Show players'}
    </Button>
  );
}
