'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useSend, useTable } from '@/lib/client/use-table';
import { placedOfKind } from '@/lib/prep/session-edits';
import type { SessionPrep } from '@/lib/prep/session-prep';

/** The night's planned fights that the tracker never ran, each one press from paying. */
export function Unfought({ prep }: { prep: SessionPrep }): ReactElement[] {
  const { progress, fights } = useTable().state;
  const send = useSend();
  const foughtIds = [...progress.fightsFinished, ...fights].map(({ plannedId }) => plannedId);
  return placedOfKind(prep, 'fight')
    .filter(({ id }) => !foughtIds.includes(id))
    .map(({ id, name }) => (
      <div key={id} role="group" aria-label={name} className="flex items-center gap-2">
        <p className="min-w-0 grow wrap-anywhere">
          {name} <span className="text-soft">· not run in the tracker</span>
        </p>
        <Button
          title="For a fight on paper, or one that they talked their way through"
          // The second half of a double click would fall on the next fight's button.
          onClick={({ detail: clicks }) =>
            clicks < 2 &&
            send({ type: 'fight.winOnPaper', plannedId: id, sessionId: prep.session.id })
          }
        >
          Count as won
        </Button>
      </div>
    ));
}
