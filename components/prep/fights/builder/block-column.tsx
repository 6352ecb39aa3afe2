import type { ReactElement } from 'react';
import { RollCard } from '@/components/frame/roll-card';
import { usePanels } from '@/components/rulesets/use-panels';
import { Loading } from '@/components/ui/page';
import { useCreature } from '@/lib/client/use-library';
import type { CreatureSummary } from '@/lib/engine/rule-set';

interface BlockColumnProps {
  creature: CreatureSummary | undefined;
  /** What its line on the roster calls it. */
  name: string | undefined;
  attribution: string;
}

export function BlockColumn({ creature, name, attribution }: BlockColumnProps): ReactElement {
  const { StatBlock } = usePanels();
  const block = useCreature(creature?.id);
  return (
    <div className="relative min-h-0 min-w-0 max-lg:border-t sm:max-lg:col-span-2 lg:border-l">
      <section
        key={creature?.id}
        aria-label="Stat block"
        tabIndex={0}
        className="h-full overflow-y-auto px-5 py-4 -outline-offset-2"
      >
        {!creature && (
          <p className="text-faint">The highlighted creature’s stat block shows here.</p>
        )}
        {creature &&
          (block ? <StatBlock creature={block} name={name} /> : <Loading what={creature.name} />)}
        {block !== undefined && creature?.own?.baseName !== '' && (
          <p className="text-faint mt-6 text-[11px] wrap-anywhere">{attribution}</p>
        )}
      </section>
      {/* The frame's own card is behind the dialog. */}
      <div className="absolute right-4 bottom-3 w-[340px] max-w-[90%]">
        <RollCard />
      </div>
    </div>
  );
}
