'use client';

import { Swords } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { ResumeButton } from '@/components/prep/fights/resume-button';
import { RosterText } from '@/components/prep/fights/roster-text';
import { AddCreaturesDialog } from '@/components/table/add-creatures-dialog';
import { PlannedTerms } from '@/components/table/fight-view';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { onDemand } from '@/components/ui/on-demand';
import { Page } from '@/components/ui/page';
import { useSessionPrep } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { creaturesIn, type Fight } from '@/lib/engine/state/fight';
import { heroesPresent } from '@/lib/engine/state/party';
import { placedIds } from '@/lib/prep/markdown';
import { findRecord } from '@/lib/prep/records';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';

const JustEnded = onDemand(async () => (await import('./just-ended')).JustEnded);

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="label">{title}</h2>
      {children}
    </section>
  );
}

function PausedFight({ fight }: { fight: Fight }): ReactElement {
  const standing = creaturesIn(fight).filter((foe) => foe.standing === 'fighting').length;
  return (
    <div className="card flex items-center gap-3">
      <p className="min-w-0 grow wrap-anywhere">
        <b>{fight.name}</b>{' '}
        <span className="text-soft">
          {fight.round > 0 ? `Round ${fight.round}` : 'Not begun'} · {standing} still standing
        </span>
      </p>
      <ResumeButton fightId={fight.id} tone="plain" />
    </div>
  );
}

function FightToCome({
  fight,
  sessionId,
}: {
  fight: PlannedFight;
  sessionId: string;
}): ReactElement {
  const partySize = heroesPresent(useTable().state.party).length;
  const { TermsNote } = usePanels();
  const terms = fight.terms ?? {};
  const [isStarting, setIsStarting] = useState(false);
  return (
    <div role="group" aria-label={fight.name} className="card flex items-center gap-3">
      <div className="min-w-0 grow wrap-anywhere">
        <b>{fight.name}</b>
        <p className="text-soft">
          <PlannedTerms value={terms}>
            <RosterText roster={fight.roster} partySize={partySize} />
          </PlannedTerms>
        </p>
        {TermsNote && <TermsNote terms={terms} />}
      </div>
      <Button onClick={() => setIsStarting(true)}>Start fight</Button>
      {isStarting && (
        <StartFightDialog
          planned={fight}
          sessionId={sessionId}
          onClose={() => setIsStarting(false)}
        />
      )}
    </div>
  );
}

/** The tracker with no fight on the table: the last one's spoils, and the ways into the next. */
export function BetweenFights(): ReactElement {
  const table = useTable();
  const { fights, now, progress } = table.state;
  const { words, OnTheWay } = usePanels();
  const tonight = useTonight();
  const prep = useSessionPrep(tonight?.id);
  const [isAdding, setIsAdding] = useState(false);
  useHotkeys({ a: () => setIsAdding(true) });

  const begun = [...fights, ...progress.fightsFinished].map(({ plannedId }) => plannedId);
  const planned = placedIds(prep?.oneSheet.markdown ?? '')
    .filter((id) => !begun.includes(id))
    .flatMap((id) => (prep && findRecord(prep.records, 'fight', id)) ?? []);
  const isAway = table.rules.isAway?.(table) ?? false;
  const isEmpty = !now.lastFightId && !isAway && fights.length + planned.length === 0;
  const setUp = (
    <Button tone={isEmpty ? 'go' : 'plain'} hotkey="a" onClick={() => setIsAdding(true)}>
      Set up a fight
    </Button>
  );

  return (
    <Page title="Tracker" tools={!isEmpty && setUp}>
      {isEmpty && (
        <EmptyState icon={Swords} title="No fight is running" action={setUp}>
          Type who turns up, such as “{words.examples.foes}”, and {words.begin.toLowerCase()}.
          Fights that you plan on the one-sheet wait here too.
        </EmptyState>
      )}
      <div className="grid items-start gap-x-9 gap-y-6 @3xl:grid-cols-2">
        {now.lastFightId && (
          <Part title="Just ended">
            <JustEnded fightId={now.lastFightId} />
          </Part>
        )}
        <div className="grid grid-cols-1 gap-6">
          {fights.length > 0 && (
            <Part title="Paused">
              {fights.map((fight) => (
                <PausedFight key={fight.id} fight={fight} />
              ))}
            </Part>
          )}
          {isAway && OnTheWay && (
            <Part title="On the journey">
              <OnTheWay sessionId={tonight?.id} />
            </Part>
          )}
          {tonight && planned.length > 0 && (
            <Part title="Planned for tonight">
              {planned.map((fight) => (
                <FightToCome key={fight.id} fight={fight} sessionId={tonight.id} />
              ))}
            </Part>
          )}
        </div>
      </div>
      {isAdding && <AddCreaturesDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}
