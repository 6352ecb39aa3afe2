'use client';

import { Fragment, type ReactElement } from 'react';
import { linesOf } from '@/lib/prep/outlook';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Invitation } from '../editing/add-button';
import { TextToEdit } from '../editing/editable';
import { useEditing } from '../editing/use-editing';
import { RosterText } from '../fights/roster-text';
import { arrivalOf } from '../fights/roster-words';
import { ForcesEditor } from './forces-editor';

interface ForcesProps {
  fight: PlannedFight;
  partySize: number;
}

/** Who comes, and when. */
export function Forces({ fight, partySize }: ForcesProps): ReactElement {
  const [{ control, open }, opener] = useEditing();
  if (control) return <ForcesEditor {...control} fight={fight} partySize={partySize} />;
  if (linesOf(fight).length === 0) {
    return (
      <Invitation ref={opener} action="Add the monsters" onClick={() => open()}>
        Who is there at the start, and any waves that follow. A count can follow the party’s size.
      </Invitation>
    );
  }

  const arrivals = [
    { id: 'start', when: 'At the start', note: '', roster: fight.roster },
    ...fight.waves.map((wave) => ({ ...wave, when: arrivalOf(wave) })),
  ];
  return (
    <TextToEdit label="Edit the roster and waves" opener={opener} open={open}>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5">
        {arrivals.map(({ id, when, note, roster }) => (
          <Fragment key={id}>
            <dt className="font-semibold whitespace-nowrap">{when}</dt>
            <dd>
              <RosterText roster={roster} partySize={partySize} />
              {note && <span className="text-soft italic">, {note}</span>}
            </dd>
          </Fragment>
        ))}
      </dl>
    </TextToEdit>
  );
}
