import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';
import { DialogButtons } from './dialog';
import { Problem } from './field';

interface SubmitRowProps {
  problem: string | null;
  /** What Enter does. */
  children: ReactNode;
}

/** The foot of a dialog's form. */
export function SubmitRow({ problem, children }: SubmitRowProps): ReactElement {
  return (
    <>
      <Problem>{problem}</Problem>
      <DialogButtons>
        <Button type="submit" tone="go" hotkey="Enter">
          {children}
        </Button>
      </DialogButtons>
    </>
  );
}
