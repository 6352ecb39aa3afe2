'use client';

import type { ReactElement } from 'react';
import { useAtHand } from '@/components/prep/page/at-hand';
import { Field, Select } from '@/components/ui/field';
import { useRecord, useSessionPrep } from '@/lib/client/prep';
import { placedOfKind } from '@/lib/prep/session-edits';
import { itemNames } from '@/lib/rulesets/oddwater/house';
import { useHouse } from '../../use-oddwater';
import { ApproachFields } from './approach-fields';
import { blankApproach, type DraftProps } from './draft';
import { MoveToBounty } from './move-to-bounty';
import { Amount, Rows, Suggesting } from './parts';

function BonusItemField({ draft, onChange }: DraftProps): ReactElement {
  const names = itemNames(useHouse());
  return (
    <Field label="Bonus item" hint="Found on a d6 of 6, or of 5 or 6 with Supply Cache.">
      <Suggesting
        placeholder="none"
        names={names}
        value={draft.bonusItem}
        onChange={(bonusItem) => onChange({ bonusItem })}
      />
    </Field>
  );
}

function ChestFields({
  draft,
  onChange,
  sessionId,
}: DraftProps & { sessionId: string | undefined }): ReactElement {
  const prep = useSessionPrep(sessionId);
  const guard = useRecord('fight', draft.fightId);
  const atHand = useAtHand().filter((record) => record.kind === 'fight');
  const tonight = [...new Set([...atHand, ...(prep ? placedOfKind(prep, 'fight') : [])])];
  const fights =
    !guard || tonight.some(({ id }) => id === guard.id) ? tonight : [guard, ...tonight];
  const hint =
    fights.length === 0
      ? 'Add a fight under Monsters, and it can guard this chest.'
      : 'A guarded chest pays through its fight alone: put its contents in that fight’s bounty.';
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Guarded by" hint={hint}>
        <Select
          value={draft.fightId ?? ''}
          onChange={({ target }) => onChange({ fightId: target.value || null })}
        >
          <option value="">Nothing</option>
          {draft.fightId && !guard && <option value={draft.fightId}>A deleted fight</option>}
          {fights.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      {guard && <MoveToBounty draft={draft} guard={guard} onChange={onChange} />}
      {draft.fightId === null && <BonusItemField draft={draft} onChange={onChange} />}
    </div>
  );
}

/** The few fields that each form cannot do without. With no session, no fight can guard a chest. */
export function FormFields({
  sessionId,
  ...props
}: DraftProps & { sessionId?: string }): ReactElement {
  const hasFightAtHand = useAtHand().some(({ kind }) => kind === 'fight');
  const { draft, onChange } = props;
  switch (draft.form) {
    case 'check':
      return (
        <Rows
          noun="Approach"
          addLabel="Add an approach"
          blank={blankApproach}
          fewest={1}
          most={10}
          value={draft.approaches}
          onChange={(approaches) => onChange({ approaches })}
        >
          {(row) => <ApproachFields key={row.value.id} {...row} />}
        </Rows>
      );
    case 'puzzle':
      return (
        <div className="grid gap-1">
          <p className="label">Answer</p>
          <Rows
            noun="Answer"
            addLabel="Accept another answer"
            blank={() => ''}
            fewest={1}
            most={20}
            value={draft.answers}
            onChange={(answers) => onChange({ answers })}
          >
            {(row) => (
              <Suggesting aria-label="Answer" placeholder="An echo" className="grow" {...row} />
            )}
          </Rows>
        </div>
      );
    case 'hazard':
      return (
        <Field label="Percent chance that it strikes" hint="It strikes on a d100 of this or less.">
          <Amount
            value={draft.chance}
            onChange={(chance) => onChange({ chance })}
            className="w-20"
          />
        </Field>
      );
    case 'chest':
      return sessionId || hasFightAtHand ? (
        <ChestFields {...props} sessionId={sessionId} />
      ) : (
        <BonusItemField {...props} />
      );
  }
}
