'use client';

import { BookOpen, Drama, FileText, Gauge, Pencil, X } from 'lucide-react';
import Link from 'next/link';
import { useId, useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { PlannedTerms } from '@/components/table/fight-view';
import { IconButton } from '@/components/ui/button';
import { onDemand } from '@/components/ui/on-demand';
import { isOnPlainText } from '@/components/ui/plain-click';
import { usePrepActions, useRecordsWith } from '@/lib/client/prep';
import { useRehearse } from '@/lib/client/rehearsal/use-rehearse';
import { useCampaign } from '@/lib/client/use-campaign';
import { pathTo } from '@/lib/prep/path-to';
import { fightPageTitle } from '@/lib/prep/record-words';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Row, type RowAction } from '../editing/row';
import { historyAction } from '../history/show-history';
import { EncounterBuilder } from './builder';
import { DifficultyChip } from './difficulty-chip';
import { FightProgress, StartButton } from './fight-controls';
import { FightFoldout } from './fight-foldout';
import { PrintedFigures } from './printed-figures';
import { RosterText } from './roster-text';
import { arrivalOf } from './roster-words';
import { useOutlook } from './use-outlook';
import { usePaging } from './use-paging';

const FightEditor = onDemand(async () => (await import('./fight-editor')).FightEditor);

function PageLink({ fight }: { fight: PlannedFight }): ReactElement {
  const { home } = useCampaign();
  const title = fightPageTitle(fight, useRecordsWith([fight.pageOf?.sessionId ?? '']));
  return (
    <Link href={home + pathTo(fight)} className="named hover:text-ink inline-block py-0.5">
      <FileText aria-hidden size={13} className="mr-1.5 inline align-[-1px]" />
      {title === fight.name ? 'Its fight page' : title}
    </Link>
  );
}

export function Forces({
  fight,
  partySize,
}: {
  fight: PlannedFight;
  partySize: number;
}): ReactElement {
  const { TermsNote } = usePanels();
  return (
    <>
      <p>
        <RosterText roster={fight.roster} partySize={partySize} />
      </p>
      {fight.waves.map((wave) => (
        <p key={wave.id}>
          <span className="text-ink">{arrivalOf(wave)}</span>
          {wave.note && `, ${wave.note}`}: <RosterText roster={wave.roster} partySize={partySize} />
        </p>
      ))}
      {TermsNote && <TermsNote terms={fight.terms ?? {}} />}
    </>
  );
}

interface FightCardProps {
  fight: PlannedFight;
  sessionId: string | undefined;
  /** The fight that the night comes to next. */
  isNext?: boolean;
  moves?: RowAction[];
  onRemove(): void;
}

/** A simple fight is a foldout. One that has a page is a line and a link. */
export function FightCard(props: FightCardProps): ReactElement {
  const { fight, sessionId, isNext, moves = [], onRemove } = props;
  const { save } = usePrepActions();
  const rehearse = useRehearse();
  const { partySize, outlooks, opening, blockOf } = useOutlook(fight);
  const { givePage, foldBack } = usePaging(fight, sessionId);
  const [editing, setEditing] = useState<PlannedFight>();
  const [isUnfolded, setUnfolded] = useState(false);
  const [isBuilding, setBuilding] = useState(false);
  const foldoutId = useId();
  const hasPage = fight.pageOf !== null;
  const edit = (): void => setEditing(fight);

  const actions: RowAction[] = [
    { label: 'Edit', icon: Pencil, run: edit },
    { label: 'Build the encounter', icon: Gauge, run: () => setBuilding(true) },
    { label: 'Rehearse', icon: Drama, run: () => rehearse(fight.id) },
    hasPage
      ? { label: 'Put it back on the one-sheet', icon: BookOpen, run: () => void foldBack() }
      : { label: 'Give it a page for notes and a map', icon: FileText, run: () => void givePage() },
    ...moves,
    historyAction(fight.id),
    { label: 'Take off the page', icon: X, danger: true, run: onRemove },
  ];

  return (
    <Row name={fight.name} actions={actions}>
      <PlannedTerms value={fight.terms ?? {}}>
        <div role="group" aria-label={fight.name} className="card break-inside-avoid">
          <div onClick={(event) => isOnPlainText(event) && edit()}>
            <div className="flex flex-wrap items-center gap-x-1 gap-y-1">
              <div className="flex min-w-40 flex-1 flex-wrap items-center gap-x-1.5">
                <button
                  type="button"
                  title="Edit this fight"
                  onClick={edit}
                  className="min-w-0 text-left wrap-anywhere hover:underline"
                >
                  <b>{fight.name}</b>
                </button>
                <DifficultyChip outlooks={outlooks} opening={opening} />
                <FightProgress fight={fight} />
              </div>
              <IconButton
                icon={Gauge}
                label="Build the encounter"
                onClick={() => setBuilding(true)}
              />
              {!hasPage && (
                <IconButton
                  icon={BookOpen}
                  label="Stat blocks"
                  aria-expanded={isUnfolded}
                  aria-controls={isUnfolded ? foldoutId : undefined}
                  onClick={() => setUnfolded(!isUnfolded)}
                  className="aria-expanded:text-amber"
                />
              )}
              <StartButton fight={fight} sessionId={sessionId} isNext={isNext} />
            </div>
            <div className="text-soft wrap-anywhere">
              {hasPage ? (
                <PageLink fight={fight} />
              ) : (
                <Forces fight={fight} partySize={partySize} />
              )}
            </div>
          </div>
          {isUnfolded && !hasPage && (
            <FightFoldout id={foldoutId} fight={fight} blockOf={blockOf} />
          )}
          {!isUnfolded && !hasPage && <PrintedFigures fight={fight} blockOf={blockOf} />}
          {isBuilding && <EncounterBuilder fight={fight} onClose={() => setBuilding(false)} />}
          {editing && (
            <FightEditor
              fight={editing}
              onSave={(edited) => save(edited, undefined, editing)}
              onClose={() => setEditing(undefined)}
            />
          )}
        </div>
      </PlannedTerms>
    </Row>
  );
}
