'use client';

import { Gauge, Plus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Reading } from '@/components/ledger/prize-draft';
import type { FightTerms } from '@/components/rulesets/tracker-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { PlannedTerms } from '@/components/table/fight-view';
import { Button } from '@/components/ui/button';
import { Checkbox, Field } from '@/components/ui/field';
import { LineField } from '@/components/ui/line-field';
import { newRecordId, useRecords } from '@/lib/client/prep';
import { useCreatureList } from '@/lib/client/use-library';
import { newPageOf } from '@/lib/prep/fight-page';
import { linesOf, type Outlook } from '@/lib/prep/outlook';
import { plannedFightSchema, type PlannedFight } from '@/lib/prep/records/planned-fight';
import type { Unplaced } from '@/lib/prep/typed/unplaced';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { useSessionInView } from '../page/page-context';
import { BRIEFING_LINES, BRIEFING_ORDER, type BriefingLine } from './briefing-lines';
import { DraftBuilder } from './builder';
import { OutlookRow } from './difficulty-chip';
import { ForcesFields, placeAmongForces, withNewWave } from './forces-fields';
import { SentenceInput } from './sentence-input';
import { readRosterLine } from './typed-roster';
import { useOutlook } from './use-outlook';

interface FightEditorProps {
  fight?: PlannedFight;
  /** Other ways to get a fight, offered until the GM begins to write this one. */
  instead?: ReactNode;
  onSave(fight: PlannedFight): void;
  onClose(): void;
}

function blankFight(): PlannedFight {
  return { ...plannedFightSchema.parse({ kind: 'fight', id: newRecordId(), name: '?' }), name: '' };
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

export function FightEditor({ fight, instead, onSave, onClose }: FightEditorProps): ReactElement {
  const [draft, setDraft] = useState(() => fight ?? blankFight());
  const { TermsFields } = usePanels();
  const [newWaveId, setNewWaveId] = useState<string>();
  const [termsProblem, setTermsProblem] = useState<string>();
  const [wanted, setWanted] = useState<BriefingLine[]>([]);
  const [isBuilding, setBuilding] = useState(false);
  const session = useSessionInView();
  const creatures = useCreatureList()?.creatures ?? [];
  const fights = useRecords('fight');
  const { partySize, outlooks } = useOutlook(draft);
  const { waves } = draft;
  const shown = BRIEFING_ORDER.filter((line) => wanted.includes(line) || fight?.[line]);
  const isBlank = !draft.name && linesOf(draft).length === 0 && !shown.some((line) => draft[line]);

  function change(fields: Partial<PlannedFight>): void {
    setDraft({ ...draft, ...fields });
  }

  function readName(): Unplaced[] | undefined {
    const read = !fight && draft.roster.length === 0 && readRosterLine(draft.name, creatures);
    if (!read) return undefined;
    change({ name: read.name, roster: read.roster });
    return read.unplaced;
  }

  function addWave(): void {
    const id = newRecordId();
    setNewWaveId(id);
    change(withNewWave(draft, id));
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
        placeOf={placeAmongForces}
        summary={<Summary partySize={partySize} outlooks={outlooks} hasWaves={waves.length > 0} />}
        onSave={onSave}
        onClose={onClose}
      >
        <LineField
          label="Name"
          placeholder="Ambush at the ford"
          value={draft.name}
          onChange={(event) => change({ name: event.target.value })}
          onRead={readName}
        />
        {TermsFields && <TermsFields terms={draft.terms ?? {}} onChange={changeTerms} />}
        <ForcesFields
          fight={draft}
          partySize={partySize}
          newWaveId={newWaveId}
          tool={
            <Button icon={Gauge} onClick={() => setBuilding(true)}>
              Build the encounter
            </Button>
          }
          onChange={change}
        />
        {shown.map((line) => (
          <Field
            key={line}
            label={BRIEFING_LINES[line].label}
            hint="It stays in view in the tracker."
          >
            <SentenceInput
              autoFocus={wanted.includes(line)}
              placeholder={BRIEFING_LINES[line].example}
              value={draft[line]}
              onChange={(event) => change({ [line]: event.target.value })}
            />
          </Field>
        ))}
        <div className="-ml-2 flex flex-wrap items-center gap-1">
          <Button tone="quiet" icon={Plus} onClick={addWave}>
            Add a wave
          </Button>
          {BRIEFING_ORDER.filter((line) => !shown.includes(line)).map((line) => (
            <Button
              key={line}
              tone="quiet"
              icon={Plus}
              onClick={() => setWanted([...wanted, line])}
            >
              {BRIEFING_LINES[line].add}
            </Button>
          ))}
          {session && fights && !fight?.pageOf && (
            <Checkbox
              checked={draft.pageOf !== null}
              onChange={({ target }) =>
                change({ pageOf: target.checked ? newPageOf(fights, session.id) : null })
              }
              className="ml-auto pl-2 text-[13px]"
            >
              Give it a page for notes and a map
            </Checkbox>
          )}
        </div>
        {isBlank && instead}
        {isBuilding && (
          <DraftBuilder fight={draft} onChange={change} onClose={() => setBuilding(false)} />
        )}
      </DraftDialog>
    </PlannedTerms>
  );
}
