'use client';

import type { ReactElement, ReactNode } from 'react';
import { SaveState } from '@/components/frame/save-state';
import { PlannedTerms } from '@/components/table/fight-view';
import { Dialog } from '@/components/ui/dialog';
import { Loading } from '@/components/ui/page';
import { useCreatureList } from '@/lib/client/use-library';
import type { Rosters } from '@/lib/prep/outlook';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { useDraftDesk, useSavedDesk, type RosterDesk } from './roster-desk';
import { Workbench } from './workbench';

interface BuilderProps {
  fight: PlannedFight;
  onClose(): void;
}

function BuilderDialog(
  props: BuilderProps & { desk: RosterDesk; saveState?: ReactNode },
): ReactElement {
  const { fight, desk, saveState, onClose } = props;
  const library = useCreatureList();
  return (
    <PlannedTerms value={fight.terms ?? {}}>
      <Dialog
        title={`Build ${fight.name ? `“${fight.name}”` : 'the encounter'}`}
        width="whole"
        onClose={onClose}
      >
        {library ? (
          <Workbench
            fight={fight}
            library={library}
            desk={desk}
            saveState={saveState}
            onClose={onClose}
          />
        ) : (
          <Loading what="the bestiary" />
        )}
      </Dialog>
    </PlannedTerms>
  );
}

/** Saves each change as it is made. */
export function EncounterBuilder(props: BuilderProps): ReactElement {
  return <BuilderDialog {...props} desk={useSavedDesk(props.fight)} saveState={<SaveState />} />;
}

/** Hands each change to the editor that it was opened from. */
export function DraftBuilder({
  onChange,
  ...props
}: BuilderProps & { onChange(rosters: Rosters): void }): ReactElement {
  return <BuilderDialog {...props} desk={useDraftDesk(props.fight, onChange)} />;
}
