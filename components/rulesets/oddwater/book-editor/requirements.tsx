'use client';

import { useState, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { TextToEdit } from '@/components/prep/editing/editable';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { capitalised } from '@/lib/engine/words';
import { at } from '@/lib/rulesets/oddwater/atlas/edits';
import { locationSchema } from '@/lib/rulesets/oddwater/atlas/location';
import { RequirementRows } from '../challenges/editor/condition-rows';
import { requirementWords } from '../challenges/words';
import { Section } from './section';
import type { LocationProps } from './use-desk';

const DOORS = [
  { door: 'entry', words: 'to come in' },
  { door: 'exit', words: 'to leave' },
] as const;

const doorsSchema = locationSchema.pick({ entry: true, exit: true });

function placeOf([door, place]: readonly PropertyKey[]): string {
  const words = DOORS.find((each) => each.door === door)?.words ?? '';
  return `${capitalised(words)}, requirement ${Number(place) + 1}`;
}

function RequirementsDialog(props: LocationProps & { onClose(): void }): ReactElement {
  const [{ desk, location }] = useState(props);
  const [draft, setDraft] = useState({ entry: location.entry, exit: location.exit });
  return (
    <DraftDialog
      noun="requirements"
      isNew={false}
      draft={draft}
      schema={doorsSchema}
      placeOf={placeOf}
      onSave={(doors) =>
        desk.change(
          `editing the requirements of ${location.name}`,
          at(location.id, (here) => Object.assign(here, doors)),
        )
      }
      onClose={props.onClose}
    >
      {DOORS.map(({ door, words }) => (
        <fieldset key={door} className="min-w-0">
          <legend className="label mb-1.5">What it takes {words}</legend>
          <RequirementRows
            value={draft[door]}
            onChange={(rows) => setDraft({ ...draft, [door]: rows })}
          />
        </fieldset>
      ))}
    </DraftDialog>
  );
}

export function Requirements({ desk, location }: LocationProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const guarded = DOORS.filter(({ door }) => location[door].length > 0);
  const open = (): void => setOpen(true);
  return (
    <Section title="Requirements" tools={<AddButton onClick={open}>Add a requirement</AddButton>}>
      {guarded.length > 0 && (
        <TextToEdit label="Edit the requirements" opener={null} open={open}>
          {guarded.map(({ door, words }) => (
            <p key={door}>
              <span className="text-soft">{capitalised(words)}:</span>{' '}
              {requirementWords({ requirements: location[door] })}
            </p>
          ))}
        </TextToEdit>
      )}
      {isOpen && (
        <RequirementsDialog desk={desk} location={location} onClose={() => setOpen(false)} />
      )}
    </Section>
  );
}
