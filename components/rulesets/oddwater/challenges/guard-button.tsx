'use client';

import { useState, type ReactElement } from 'react';
import { ResumeButton } from '@/components/prep/fights/resume-button';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { usePrepActions } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';

interface GuardButtonProps {
  guard: PlannedFight;
  sessionId: string | undefined;
}

/** A guarded chest is not opened. It offers its fight. */
export function GuardButton({ guard, sessionId }: GuardButtonProps): ReactElement {
  const { fights } = useTable().state;
  const { whenSaved } = usePrepActions();
  const [isStarting, setStarting] = useState(false);
  const running = fights.findLast(({ plannedId }) => plannedId === guard.id);

  async function start(): Promise<void> {
    // The server reads the roster from the prep, which may have been edited a moment ago.
    await whenSaved();
    setStarting(true);
  }

  return (
    <span>
      {running ? (
        <>
          <span className="text-soft">Guarded by {guard.name}</span>{' '}
          <ResumeButton fightId={running.id} />
        </>
      ) : (
        <button
          type="button"
          aria-haspopup="dialog"
          title="Start this fight"
          onClick={start}
          className="rollable min-h-6 text-left"
        >
          Guarded by {guard.name}
        </button>
      )}
      {isStarting && (
        <StartFightDialog
          planned={guard}
          sessionId={sessionId}
          onClose={() => setStarting(false)}
        />
      )}
    </span>
  );
}
