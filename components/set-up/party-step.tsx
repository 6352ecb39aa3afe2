import { useState, type ReactElement } from 'react';
import { AddHeroDialog } from '@/components/party/add-hero-dialog';
import { PartyGrid } from '@/components/party/grid/party-grid';
import { usePartyGrid } from '@/components/party/grid/use-party-grid';
import type { HeroColumns } from '@/components/rulesets/party-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { useTablePart } from '@/lib/client/use-table';
import { listOf } from '@/lib/engine/words';
import { StepHeading } from './step-heading';

interface StepProps {
  onDone(): void;
}

function InAGrid({ columns, onDone }: StepProps & { columns: HeroColumns }): ReactElement {
  const state = usePartyGrid(columns);
  const hasParty = useTablePart(({ table }) => table.state.party.heroes.length > 0);
  const isSkipping = state.isEmpty && !hasParty;
  const adding = state.count === 1 ? 'Add 1 hero' : `Add ${state.count} heroes`;
  const words = state.count > 0 ? `${adding} and go on` : 'Go on';
  const buttons = (
    <>
      {!state.isEmpty && (
        <Button tone="quiet" disabled={state.isSending} onClick={state.discard}>
          Clear the grid
        </Button>
      )}
      <Button type="submit" tone={isSkipping ? 'plain' : 'go'} disabled={state.isSending}>
        {isSkipping ? 'Skip for now' : words}
      </Button>
    </>
  );
  return <PartyGrid state={state} buttons={buttons} onAdded={onDone} />;
}

function OneByOne({ onDone }: StepProps): ReactElement {
  const [isAdding, setIsAdding] = useState(false);
  return (
    <div className="flex gap-2">
      <Button onClick={() => setIsAdding(true)}>Add a hero</Button>
      <Button tone="go" onClick={onDone}>
        Go on
      </Button>
      {isAdding && <AddHeroDialog onClose={() => setIsAdding(false)} />}
    </div>
  );
}

export function PartyStep({ onDone }: StepProps): ReactElement {
  const { heroColumns, UsualParty } = usePanels();
  const heroes = useTablePart(({ table }) => table.state.party.heroes);
  return (
    <section className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <StepHeading title="Who is playing?">
          Only what the table needs. The Party page has room for the rest, whenever you want it.
        </StepHeading>
        {UsualParty && heroes.length === 0 && <UsualParty />}
      </div>
      {heroes.length > 0 && (
        <p role="status" className="text-green wrap-anywhere">
          In the party: {listOf(heroes.map(({ name }) => name))}.{' '}
          <span className="text-soft">Change them on the Party page, or add more here.</span>
        </p>
      )}
      {heroColumns ? (
        <InAGrid columns={heroColumns} onDone={onDone} />
      ) : (
        <OneByOne onDone={onDone} />
      )}
    </section>
  );
}
