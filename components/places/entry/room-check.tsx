'use client';

import { Pencil } from 'lucide-react';
import { Fragment, useState, type ReactElement } from 'react';
import { CheckEditor } from '@/components/prep/checks/check-editor';
import {
  gainsLabel,
  gainsOf,
  hasConsequence,
  passiveWords,
  stepsOf,
} from '@/components/prep/checks/check-words';
import { Consequence } from '@/components/prep/checks/consequence';
import { PassiveChip } from '@/components/prep/checks/passive-chip';
import { RollButton } from '@/components/prep/checks/roll-button';
import { useToldCheck } from '@/components/prep/checks/use-told-check';
import { Row, type RowAction } from '@/components/prep/editing/row';
import { DiceText } from '@/components/table/rollable';
import { usePrepActions } from '@/lib/client/prep';
import { timeInWords } from '@/lib/engine/night/hurry';
import type { Check } from '@/lib/prep/records/check';

interface RoomCheckProps {
  check: Check;
  sessionId: string | undefined;
  actions: RowAction[];
}

/** The one-sheet's table is too wide for an entry, so here a check runs down the page. */
export function RoomCheck({ check, sessionId, actions }: RoomCheckProps): ReactElement {
  const { save } = usePrepActions();
  const [editing, setEditing] = useState<Check>();
  const { told, swaying } = useToldCheck(check);
  const gains = gainsOf(told);
  const edit = (): void => setEditing(check);
  const asides = [swaying, check.takes && `Takes ${timeInWords(check.takes)}`].filter(Boolean);

  return (
    <Row name={check.name} actions={[{ label: 'Edit', icon: Pencil, run: edit }, ...actions]}>
      <div role="group" aria-label={check.name} className="text-soft wrap-anywhere">
        <p className="flex flex-wrap items-baseline gap-x-2">
          <button
            type="button"
            title="Edit this check"
            onClick={edit}
            className="text-ink min-h-6 text-left hover:underline"
          >
            <b>{check.name}</b>
          </button>
          {stepsOf(check).map((step, index) => (
            <Fragment key={step}>
              {index > 0 && 'then'}
              <RollButton check={check} step={step} sessionId={sessionId} />
            </Fragment>
          ))}
        </p>
        {check.passive !== null && (
          <p className="py-0.5">
            Passive {passiveWords(check)} <PassiveChip isInFull check={check} />
          </p>
        )}
        {gains && (
          <p>
            <span className="text-faint">{gainsLabel(check)}:</span>{' '}
            <DiceText text={gains} label={check.name} />
          </p>
        )}
        {hasConsequence(told) && (
          <div>
            <span className="text-faint">Failure:</span> <Consequence check={told} />
            {check.ends && ` · ends ${check.ends}`}
          </div>
        )}
        {asides.length > 0 && <p className="text-faint">{asides.join(' · ')}</p>}
      </div>
      {editing && (
        <CheckEditor
          check={editing}
          sessionId={sessionId}
          onSave={(edited) => save(edited, undefined, editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Row>
  );
}
