'use client';

import { Drama } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { DifficultyChip } from '@/components/prep/fights/difficulty-chip';
import { Forces } from '@/components/prep/fights/fight-card';
import { useOutlook } from '@/components/prep/fights/use-outlook';
import { PlannedTerms } from '@/components/table/fight-view';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { TAB_LOOK } from '@/components/ui/tab-list';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { heroActor } from '@/lib/engine/actors';
import { reportOnHero } from '@/lib/engine/rehearsal/debrief';
import { whoIsHere } from '@/lib/engine/state/party';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { HealthList } from './health-list';
import { useRehearsedFight } from './use-rehearsed-fight';

interface PartyChoice {
  isFresh: boolean;
  onChooseParty(isFresh: boolean): void;
}

function PartyCopy({ isFresh, onChooseParty }: PartyChoice): ReactElement {
  const table = useTable();
  const lines = whoIsHere(table.state.party).map((hero) => ({
    ...reportOnHero(heroActor(table, hero), table.rules),
    note: hero.vitals.conditions.map(({ name }, place) => <Chip key={place}>{name}</Chip>),
  }));

  return (
    <section className="grid grid-cols-1 gap-2">
      <div className="flex min-h-7 flex-wrap items-center gap-1">
        <h2 className="label grow">A copy of the party</h2>
        {[false, true].map((choice) => (
          <button
            key={String(choice)}
            type="button"
            aria-pressed={choice === isFresh}
            className={TAB_LOOK}
            // If it took the focus, the Enter that starts the fight would press it again.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onChooseParty(choice)}
          >
            {choice ? 'At full strength' : 'As they stand'}
          </button>
        ))}
      </div>
      {lines.length > 0 ? (
        <HealthList label="Heroes" lines={lines} />
      ) : (
        <p className="card text-soft">
          No hero is present. Add some on the Party page, and start again.
        </p>
      )}
    </section>
  );
}

function Ready({ fight, ...choice }: PartyChoice & { fight: PlannedFight }): ReactElement {
  const { partySize, outlooks, opening } = useOutlook(fight);
  const [isStarting, setStarting] = useState(false);
  const start = (): void => setStarting(true);
  useHotkeys({ Enter: start, n: start });

  const tools = (
    <Button tone="go" hotkey="Enter" onClick={start}>
      Start the rehearsal
    </Button>
  );
  return (
    <Page title={fight.name} tools={tools}>
      <div className="grid items-start gap-x-9 gap-y-6 @3xl:grid-cols-2">
        <PartyCopy {...choice} />
        <section className="grid grid-cols-1 gap-2">
          <div className="flex min-h-7 items-center gap-2">
            <h2 className="label">Against</h2>
            <DifficultyChip outlooks={outlooks} opening={opening} />
          </div>
          <div className="card text-soft wrap-anywhere">
            <Forces fight={fight} partySize={partySize} />
          </div>
        </section>
      </div>
      {isStarting && <StartFightDialog planned={fight} onClose={() => setStarting(false)} />}
    </Page>
  );
}

/** Before the first roll: who is to fight whom. */
export function Opening({
  plannedId,
  ...choice
}: PartyChoice & { plannedId: string }): ReactElement {
  const fight = useRehearsedFight(plannedId);
  if (fight === undefined) return <Loading what="the fight" />;
  if (fight === null) {
    return (
      <Page title="Nothing to rehearse">
        <EmptyState icon={Drama} title="That fight is no longer in the prep">
          If it was deleted, leave the rehearsal and look in the bin.
        </EmptyState>
      </Page>
    );
  }
  return (
    <PlannedTerms value={fight.terms ?? {}}>
      <Ready fight={fight} {...choice} />
    </PlannedTerms>
  );
}
