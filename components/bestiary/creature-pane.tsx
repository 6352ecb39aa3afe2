import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Loading } from '@/components/ui/page';
import { useCreature } from '@/lib/client/use-library';
import type { CreatureSummary } from '@/lib/engine/rule-set';

interface CreaturePaneProps {
  summary: CreatureSummary;
  attribution: string;
  onAdd: () => void;
}

export function CreaturePane({ summary, attribution, onAdd }: CreaturePaneProps): ReactElement {
  const { StatBlock } = usePanels();
  const creature = useCreature(summary.id);
  return (
    <section
      aria-label="Stat block"
      className="relative flex min-h-0 flex-col gap-8 overflow-y-auto px-7 py-[22px]"
    >
      <Button
        tone="go"
        icon={Swords}
        hotkey="Enter"
        className="absolute top-[22px] right-7 z-10"
        onClick={onAdd}
      >
        Add to the fight
      </Button>
      {/* The stat block's heading leaves room for the button. */}
      <div className="grow [&_header]:pr-48">
        {creature ? <StatBlock creature={creature} /> : <Loading what={summary.name} />}
      </div>
      <p className="text-faint text-[11px] wrap-anywhere">{attribution}</p>
    </section>
  );
}
