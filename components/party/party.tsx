'use client';

import { Plus, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ImportLink } from '@/components/import/import-link';
import type { Deed } from '@/components/ledger/entries/deed';
import { DeedDialog } from '@/components/ledger/entries/deed-dialog';
import { usePanels } from '@/components/rulesets/use-panels';
import { ActorDialog } from '@/components/table/actor-dialog';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { heroesPresent, type Hero } from '@/lib/engine/state/party';
import { AddHeroDialog } from './add-hero-dialog';
import { EditHeroDialog } from './edit-hero-dialog';
import { PartyGridDialog } from './grid/party-grid-dialog';
import { HeroCard } from './hero-card';
import type { HeroTask } from './hero-menu';
import { Purse } from './purse';

const GROUPS = ['Heroes', 'Companions', 'In reserve', 'Fallen'] as const;

function groupOf(hero: Hero): (typeof GROUPS)[number] {
  if (hero.fallen) return 'Fallen';
  if (hero.inReserve) return 'In reserve';
  return hero.companion ? 'Companions' : 'Heroes';
}

interface TaskDialogProps {
  heroId: string;
  task: HeroTask;
  onClose(): void;
}

function TaskDialog({ heroId, task, onClose }: TaskDialogProps): ReactElement | null {
  const hero = useTable().state.party.heroes.find(({ id }) => id === heroId);
  if (!hero) return null;
  if (task === 'edit') return <EditHeroDialog hero={hero} onClose={onClose} />;
  return <ActorDialog kind={task} targetIds={[heroId]} onClose={onClose} />;
}

export function Party(): ReactElement {
  const { party } = useTable().state;
  const { PartyTools, UsualParty, PartyAside, heroColumns, companionsHeading } = usePanels();
  const [isAdding, setAdding] = useState(false);
  const [showsGrid, setShowsGrid] = useState(false);
  const [chosen, setChosen] = useState<{ heroId: string; task: HeroTask }>();
  const [deed, setDeed] = useState<Deed>();
  useHotkeys({ a: () => setAdding(true) });

  const active = party.heroes.filter((hero) => groupOf(hero) === 'Heroes');
  const fallen = party.heroes.filter((hero) => hero.fallen && !hero.inReserve && !hero.companion);
  const groups = GROUPS.map((name) => ({
    name: name === 'Companions' ? (companionsHeading ?? name) : name,
    heroes: party.heroes.filter((hero) => groupOf(hero) === name),
  })).filter(({ heroes }) => heroes.length > 0);

  const addButton = (
    <Button
      tone={groups.length === 0 && UsualParty ? 'plain' : 'go'}
      icon={Plus}
      hotkey="a"
      onClick={() => setAdding(true)}
    >
      Add a hero
    </Button>
  );
  const tools = groups.length > 0 && (
    <>
      <Chip className="@max-2xl:hidden">
        {heroesPresent(party).length} of {active.length + fallen.length} here tonight
        {fallen.length > 0 && ` · ${fallen.length} fallen`}
      </Chip>
      <PartyTools />
      {addButton}
    </>
  );

  return (
    <Page
      title="Party"
      tools={
        <>
          <ImportLink what="heroes" />
          {tools}
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-5 @4xl:grid-cols-[minmax(0,1fr)_16rem]">
        <div className="@container grid grid-cols-1 gap-5">
          {groups.length === 0 && (
            <EmptyState
              icon={Users}
              title="No heroes yet"
              action={
                <>
                  {UsualParty && <UsualParty />}
                  {addButton}
                  {heroColumns && <Button onClick={() => setShowsGrid(true)}>Add several</Button>}
                </>
              }
            >
              A hero is a name and a few numbers, typed in seconds. Their HP, conditions, XP and
              goods then carry from fight to fight.
            </EmptyState>
          )}
          {groups.map(({ name, heroes }) => (
            <section key={name}>
              <h2 className={name === 'Heroes' ? 'sr-only' : 'label mb-1.5'}>{name}</h2>
              <div className="grid grid-cols-1 gap-3 @lg:grid-cols-2 @6xl:grid-cols-3">
                {heroes.map((hero) => (
                  <HeroCard
                    key={hero.id}
                    hero={hero}
                    onTask={(task) => setChosen({ heroId: hero.id, task })}
                    onDeed={setDeed}
                  />
                ))}
              </div>
            </section>
          ))}
        </div>
        <div className="grid grid-cols-1 gap-3">
          <Purse onDeed={setDeed} />
          {PartyAside && <PartyAside />}
        </div>
      </div>
      {isAdding && <AddHeroDialog onClose={() => setAdding(false)} />}
      {showsGrid && heroColumns && (
        <PartyGridDialog columns={heroColumns} onClose={() => setShowsGrid(false)} />
      )}
      {chosen && <TaskDialog {...chosen} onClose={() => setChosen(undefined)} />}
      {deed && <DeedDialog deed={deed} onClose={() => setDeed(undefined)} />}
    </Page>
  );
}
