'use client';

import { Forward } from 'lucide-react';
import { useTransition, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useRecord } from '@/lib/client/prep';
import { listOf } from '@/lib/engine/words';
import { areTogether } from '@/lib/prep/excerpt-edits';
import { useSessionActions } from './use-session-actions';
import { useUnused } from './use-unused';

export const CARRY_FORWARD = 'Move unused scenes and rewards to the next session';

/** It shows only while the session has something left over, and names what that is. */
export function CarryForwardButton({ sessionId }: { sessionId: string }): ReactElement | null {
  const session = useRecord('session', sessionId);
  const unused = useUnused(sessionId);
  const { carry } = useSessionActions();
  const [isMoving, startMoving] = useTransition();
  if (!session || !unused) return null;
  const { scenes, rewards, excerpts } = unused;
  // A location speaks for all that is in it.
  const outermost = excerpts.filter(
    (inner) =>
      !excerpts.some((outer) => outer.path.length < inner.path.length && areTogether(outer, inner)),
  );
  const names = [...scenes, ...outermost, ...rewards].map(({ name }) => name);
  return (
    <div className="grid justify-items-start gap-2 print:hidden">
      <p className="text-soft wrap-anywhere">
        <span className="text-ink">Left over:</span> {listOf(names)}.
      </p>
      <Button
        icon={Forward}
        disabled={isMoving}
        onClick={() => startMoving(() => carry(session, unused))}
        className="whitespace-normal!"
      >
        {CARRY_FORWARD}
      </Button>
    </div>
  );
}
