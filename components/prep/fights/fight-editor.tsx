'use client';

import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Reading } from '@/components/ledger/prize-draft';
import type { FightTerms } from '@/components/rulesets/tracker-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { PlannedTerms } from '@/components/table/fight-view';
import { Button } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { newRecordId } from '@/lib/client/prep';
import type { Outlook } from '@/lib/prep/outlook';
import { plannedFightSchema, type PlannedFight } from '@/lib/prep/records/planned-fight';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { OutlookRow } from './difficulty-chip';
import { RosterFields } from './roster-fields';
import { SentenceInput } from './sentence-input';
import { useOutlook } from './use-outlook';
import { USUAL_WAVE_ROUND, WaveFields, waveName } from './wave-fields';

interface FightEditorProps {
  fight?: PlannedFight;
  onSave(fight: PlannedFight): void;
  onClose(): void;
}

function blankFight(): PlannedFight {
  return { ...plannedFightSchema.parse({ kind: 'fight', id: newRecordId(), name: '?' }), name: '' };
}

function placeOf([field, index]: readonly PropertyKey[]): string | undefined {
  if (typeof index !== 'number') return undefined;
  return field === 'waves' ? waveName(index) : `Roster, line ${index + 1}`;
}

interface SummaryProps {
  partySize: number;
  outlooks: Outlook[];
  hasWaves: boolean;
}

function Summary({ partySize, outlooks, hasWaves }: SummaryProps): ReactElement | null {
  const { ratesFights } = usePanels().ways;
  const countsVary = new Set(outlooks.map(({ foes }) => foes)).size > 1;
  if (!ratesFights && !countsVary) return null;
  if (partySize === 0) {
    return <p className="text-soft text-[13px]">With heroes present, the difficulty shows here.</p>;
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <OutlookRow outlooks={outlooks} />
      {hasWaves && <span className="text-faint text-xs">Waves counted</span>}
    </div>
  );
}

export function FightEditor({ fight, onSave, onClose }: FightEditorProps): ReactElement {
  const [draft, setDraft] = useState(() => fight ?? blankFight());
  const { TermsFields } = usePanels();
  const [termsProblem, setTermsProblem] = useState<string>();
  const [wantsRule, setWantsRule] = useState(false);
  const { partySize, outlooks } = useOutlook(draft);
  const { waves } = draft;
  const showsRule = wantsRule || Boolean(fight?.rule);

  function change(fields: Partial<PlannedFight>): void {
    setDraft({ ...draft, ...fields });
  }

  function addWave(): void {
    const wave = { id: newRecordId(), note: '', round: USUAL_WAVE_ROUND, roster: [] };
    change({ waves: [...waves, wave] });
  }

  function changeTerms({ value, problem }: Reading<FightTerms>): void {
    setTermsProblem(problem);
    if (value) change({ terms: value });
  }

  return (
    <PlannedTerms value={draft.terms ?? {}}>
      <DraftDialog
        noun="fight"
        isNew={!fight}
        draft={draft}
        schema={plannedFightSchema.refine(() => !termsProblem, termsProblem)}
        placeOf={placeOf}
        summary={<Summary partySize={partySize} outlooks={outlooks} hasWaves={waves.length > 0} />}
        onSave={onSave}
        onClose={onClose}
      >
        <Field label="Name">
          <Input
            placeholder="Ambush at the ford"
            value={draft.name}
            onChange={(event) => change({ name: event.target.value })}
          />
        </Field>
        {TermsFields && <TermsFields terms={draft.terms ?? {}} onChange={changeTerms} />}
        <div className="grid grid-cols-1 gap-1">
          <h3 className="label">Roster</h3>
          <RosterFields
            roster={draft.roster}
            partySize={partySize}
            searchLabel="Add a creature"
            onChange={(roster) => change({ roster })}
          />
        </div>
        {waves.map((wave, index) => (
          <WaveFields
            key={wave.id}
            name={waveName(index)}
            wave={wave}
            partySize={partySize}
            onChange={(fields) => change({ waves: waves.with(index, { ...wave, ...fields }) })}
            onRemove={() => change({ waves: waves.toSpliced(index, 1) })}
          />
        ))}
        {showsRule && (
          <Field label="The one rule" hint="It stays in view in the tracker.">
            <SentenceInput
              autoFocus={wantsRule}
              placeholder="Anyone who ends a turn in the river is swept 10 feet downstream."
              value={draft.rule}
              onChange={(event) => change({ rule: event.target.value })}
            />
          </Field>
        )}
        <div className="-ml-2 flex gap-1">
          <Button tone="quiet" icon={Plus} onClick={addWave}>
            Add a wave
          </Button>
          {!showsRule && (
            <Button tone="quiet" icon={Plus} onClick={() => setWantsRule(true)}>
              Add the one rule
            </Button>
          )}
        </div>
      </DraftDialog>
    </PlannedTerms>
  );
}
