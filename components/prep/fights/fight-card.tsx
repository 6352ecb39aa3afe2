'use client';

import { BookOpen } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { PlannedTerms } from '@/components/table/fight-view';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { usePrepActions } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { isOnPlainText } from '@/components/ui/plain-click';
import { RecordRow } from '../record-row';
import { DifficultyChip } from './difficulty-chip';
import { FightEditor } from './fight-editor';
import { FightFoldout } from './fight-foldout';
import { FinishedChip } from './finished-chip';
import { ResumeButton } from './resume-button';
import { RosterText } from './roster-text';
import { arrivalOf } from './roster-words';
import { useOutlook } from './use-outlook';

interface FightCardProps {
  fight: PlannedFight;
  sessionId: string;
  /** The fight that the night comes to next. */
  isNext?: boolean;
  onRemove(): void;
}

export function FightCard({ fight, sessionId, isNext, onRemove }: FightCardProps): ReactElement {
  const { state } = useTable();
  const { TermsNote } = usePanels();
  const terms = fight.terms ?? {};
  const { save, whenSaved } = usePrepActions();
  const { partySize, outlooks, opening, blockOf } = useOutlook(fight);
  const [editing, setEditing] = useState<PlannedFight>();
  const [isStarting, setStarting] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);
  const foldoutId = useId();
  const edit = (): void => setEditing(fight);

  const running = state.fights.findLast(({ plannedId }) => plannedId === fight.id);
  const lastRun = state.progress.fightsFinished.findLast(({ plannedId }) => plannedId === fight.id);
  const finished = running ? undefined : lastRun;

  async function start(): Promise<void> {
    // The server reads the roster from the prep, which may have been edited a moment ago.
    await whenSaved();
    setStarting(true);
  }

  return (
    <RecordRow name={fight.name} onEdit={edit} onRemove={onRemove}>
      <PlannedTerms value={terms}>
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
                {running && <Chip tone="red">{progressOf(running, state.now.fightId)}</Chip>}
                {finished && <FinishedChip fightId={finished.fightId} name={fight.name} />}
              </div>
              <IconButton
                icon={BookOpen}
                label="Stat blocks"
                aria-expanded={isUnfolded}
                aria-controls={isUnfolded ? foldoutId : undefined}
                onClick={() => setUnfolded(!isUnfolded)}
                className="aria-expanded:text-amber"
              />
              {running ? (
                <ResumeButton tone="go" fightId={running.id} />
              ) : (
                <Button tone={isNext && !finished ? 'go' : 'plain'} onClick={start}>
                  {finished ? 'Run again' : 'Start fight'}
                </Button>
              )}
            </div>
            <div className="text-soft wrap-anywhere">
              <p>
                <RosterText roster={fight.roster} partySize={partySize} />
              </p>
              {fight.waves.map((wave) => (
                <p key={wave.id}>
                  <span className="text-ink">{arrivalOf(wave)}</span>
                  {wave.note && `, ${wave.note}`}:{' '}
                  <RosterText roster={wave.roster} partySize={partySize} />
                </p>
              ))}
              {TermsNote && <TermsNote terms={terms} />}
            </div>
          </div>
          {isUnfolded && <FightFoldout id={foldoutId} fight={fight} blockOf={blockOf} />}
          {editing && (
            <FightEditor
              fight={editing}
              onSave={(edited) => save(edited, undefined, editing)}
              onClose={() => setEditing(undefined)}
            />
          )}
          {isStarting && (
            <StartFightDialog
              planned={fight}
              sessionId={sessionId}
              onClose={() => setStarting(false)}
            />
          )}
        </div>
      </PlannedTerms>
    </RecordRow>
  );
}

function progressOf({ id, round }: Fight, onTheTable: string | null): string {
  if (round === 0) return 'Being set up';
  return id === onTheTable ? `Round ${round}` : `Paused in round ${round}`;
}
