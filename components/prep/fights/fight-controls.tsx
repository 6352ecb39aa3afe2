'use client';

import { useState, type ReactElement } from 'react';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { usePrepActions } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { FinishedChip } from './finished-chip';
import { ResumeButton } from './resume-button';

function useRuns({ id }: PlannedFight): { running?: Fight; finishedId?: string } {
  const { fights, progress } = useTable().state;
  const running = fights.findLast(({ plannedId }) => plannedId === id);
  if (running) return { running };
  return {
    finishedId: progress.fightsFinished.findLast(({ plannedId }) => plannedId === id)?.fightId,
  };
}

function progressOf({ id, round }: Fight, onTheTable: string | null): string {
  if (round === 0) return 'Being set up';
  return id === onTheTable ? `Round ${round}` : `Paused in round ${round}`;
}

/** Its round, or that it is over. Nothing before it has been run. */
export function FightProgress({ fight }: { fight: PlannedFight }): ReactElement | null {
  const { now } = useTable().state;
  const { running, finishedId } = useRuns(fight);
  if (running) return <Chip tone="red">{progressOf(running, now.fightId)}</Chip>;
  return finishedId ? <FinishedChip fightId={finishedId} name={fight.name} /> : null;
}

interface StartButtonProps {
  fight: PlannedFight;
  sessionId: string | undefined;
  /** The fight that the night comes to next. */
  isNext?: boolean;
}

export function StartButton({ fight, sessionId, isNext }: StartButtonProps): ReactElement {
  const { whenSaved } = usePrepActions();
  const { running, finishedId } = useRuns(fight);
  const [isStarting, setStarting] = useState(false);

  async function start(): Promise<void> {
    // The server reads the roster from the prep, which may have been edited a moment ago.
    await whenSaved();
    setStarting(true);
  }

  return (
    <>
      {running ? (
        <ResumeButton tone="go" fightId={running.id} />
      ) : (
        <Button tone={isNext && !finishedId ? 'go' : 'plain'} onClick={start}>
          {finishedId ? 'Run again' : 'Start fight'}
        </Button>
      )}
      {isStarting && (
        <StartFightDialog
          planned={fight}
          sessionId={sessionId}
          onClose={() => setStarting(false)}
        />
      )}
    </>
  );
}
