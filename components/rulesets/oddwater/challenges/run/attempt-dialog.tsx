'use client';

import { useState, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { useTable } from '@/lib/client/use-table';
import type { LiveChallenge } from '../use-challenge';
import { AttemptForm } from './attempt-form';
import type { Choices } from './choices';
import { Verdict, type Made } from './verdict';

interface AttemptDialogProps {
  live: LiveChallenge;
  /** The approach that was pressed. */
  approachId?: string;
  /** The GM has overruled something to get this far. */
  overrule?: boolean;
  sessionId: string | undefined;
  onClose(): void;
}

export function AttemptDialog(props: AttemptDialogProps): ReactElement {
  const { live, approachId, overrule = false, sessionId, onClose } = props;
  const { state } = useTable();
  const [choices, setChoices] = useState<Choices>({
    approachId,
    granted: [],
    overrule,
    // The order of turns matters more to the players than a prize does.
    show: state.now.fightId === null,
  });
  const [made, setMade] = useState<Made>();

  return (
    <Dialog
      title={live.name}
      description={!made && live.challenge.text}
      width={made ? 'usual' : 'wide'}
      onClose={onClose}
    >
      {made ? (
        <Verdict live={live} made={made} onAgain={() => setMade(undefined)} onClose={onClose} />
      ) : (
        <AttemptForm
          live={live}
          sessionId={sessionId}
          choices={choices}
          onChoose={(changes) => setChoices({ ...choices, ...changes })}
          onMade={setMade}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}
