'use client';

import {
  useEffect,
  useRef,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import type { Reading } from '@/components/ledger/prize-draft';
import type { FightTerms } from '@/components/rulesets/tracker-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { PlannedTerms } from '@/components/table/fight-view';
import { Problem } from '@/components/ui/field';
import { UnreadFields, useSaveAfterReading } from '@/components/ui/unread';
import { useUnloadWarning } from '@/components/ui/use-unload-warning';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { plannedFightSchema, type PlannedFight } from '@/lib/prep/records/planned-fight';
import { AddButton } from '../editing/add-button';
import { EditorFoot } from '../editing/editor-foot';
import type { EditorControl } from '../editing/in-place-editor';
import { useLeaving } from '../editing/use-leaving';
import { ForcesFields, placeAmongForces, withNewWave } from '../fights/forces-fields';

function problemWith(fight: PlannedFight): string | undefined {
  const fault = plannedFightSchema.safeParse(fight).error?.issues[0];
  return fault && [placeAmongForces(fault.path), fault.message].filter(Boolean).join(': ');
}

interface ForcesEditorProps extends EditorControl {
  fight: PlannedFight;
  partySize: number;
}

/** Leaving it saves but does not close it: the GM may only be reading a stat block below. */
export function ForcesEditor({ fight, partySize, onClose }: ForcesEditorProps): ReactElement {
  const { save } = usePrepActions();
  const { TermsFields } = usePanels();
  const [draft, setDraft] = useState<{ base: PlannedFight; edited: PlannedFight }>();
  const [newWaveId, setNewWaveId] = useState<string>();
  const [termsProblem, setTermsProblem] = useState<string>();
  const [wasRefused, setRefused] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const isClosed = useRef(false);
  const { base, edited } = draft ?? { base: fight, edited: fight };
  const problem = termsProblem ?? problemWith(edited);

  function change(fields: Partial<PlannedFight>): void {
    setDraft({ base, edited: { ...edited, ...fields } });
  }

  function addWave(): void {
    const id = newRecordId();
    setNewWaveId(id);
    change(withNewWave(edited, id));
  }

  function changeTerms({ value, problem: fault }: Reading<FightTerms>): void {
    setTermsProblem(fault);
    if (value) change({ terms: value });
  }

  function keep(): boolean {
    setRefused(problem !== undefined);
    if (problem || isClosed.current) return false;
    const isKept = !draft || save(edited, 'editing the roster', base);
    if (isKept) setDraft(undefined);
    return isKept;
  }

  function close(): void {
    isClosed.current = true;
    onClose('escaped');
  }

  const [unread, finish] = useSaveAfterReading(() => {
    if (keep()) close();
  });

  // React carries events out of a dialog that was opened from here, so each asks where it began.
  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    if (event.target === form.current) finish();
  }

  function onKeyDown({ key, target, nativeEvent }: KeyboardEvent): void {
    const isInside = target instanceof Node && form.current?.contains(target);
    if (key === 'Escape' && isInside && !nativeEvent.isComposing) finish();
  }

  const onBlur = useLeaving(keep, draft !== undefined);
  useUnloadWarning(problem !== undefined);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);

  return (
    <PlannedTerms value={edited.terms ?? {}}>
      <form
        ref={form}
        noValidate
        tabIndex={-1}
        aria-label="Roster and waves"
        onBlur={onBlur}
        onSubmit={onSubmit}
        onKeyDown={onKeyDown}
        className="card grid grid-cols-1 gap-3 outline-none"
      >
        <UnreadFields value={unread}>
          <ForcesFields
            fight={edited}
            partySize={partySize}
            newWaveId={newWaveId}
            onChange={change}
          />
        </UnreadFields>
        <div className="-ml-1.5">
          <AddButton onClick={addWave}>Add a wave</AddButton>
        </div>
        {TermsFields && <TermsFields terms={edited.terms ?? {}} onChange={changeTerms} />}
        <Problem>{wasRefused && problem}</Problem>
        <EditorFoot
          floats={false}
          saveKey="Enter"
          onDiscard={draft || problem ? close : undefined}
          onDone={() => finish()}
        />
        {/* Without a submit button, Enter does nothing in a form of several fields. */}
        <button type="submit" hidden />
      </form>
    </PlannedTerms>
  );
}
