import { BookOpen, Paintbrush } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page } from '@/components/ui/page';

export function NoMatch({ onClear }: { onClear: () => void }): ReactElement {
  const { namePart, type } = usePanels().words.examples;
  return (
    <div className="p-7">
      <EmptyState
        icon={BookOpen}
        title="No creature matches"
        action={<Button onClick={onClear}>Show them all</Button>}
      >
        Try part of a name, such as “{namePart}”, or a type, such as “{type}”.
      </EmptyState>
    </div>
  );
}

export function NoCreatures(): ReactElement {
  return (
    <Page title="Bestiary">
      <EmptyState icon={BookOpen} title="This rule set comes with no creatures">
        In the tracker you can add a foe by its name, HP and AC alone.
      </EmptyState>
    </Page>
  );
}

export function NoneOfYourOwn({ onCreate }: { onCreate: () => void }): ReactElement {
  const action = (
    <Button tone="go" onClick={onCreate}>
      Make a reskin
    </Button>
  );
  return (
    <div className="p-7">
      <EmptyState icon={Paintbrush} title="No creatures of your own yet" action={action}>
        A reskin has a new name and fiction over numbers that already work: a wolf’s, say, for a
        hound made of candle wax. Or copy a stat block from anywhere, and paste it on this page.
      </EmptyState>
    </div>
  );
}
