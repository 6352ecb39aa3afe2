import { Paintbrush, Pencil, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { Backlinks } from '@/components/prep/links/backlinks';
import { MarginMark } from '@/components/prep/readiness/margin-mark';
import { OwnCreatureTools } from '@/components/prep/reskins/own-creature-tools';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Loading } from '@/components/ui/page';
import { useCreature } from '@/lib/client/use-library';
import type { CreatureSummary } from '@/lib/engine/rule-set';

interface CreaturePaneProps {
  summary: CreatureSummary;
  attribution: string;
  onAdd: () => void;
  onReskin: () => void;
  onEdit: () => void;
  /** Given where the rules let a whole stat block be edited. */
  onCopy?: () => void;
}

export function CreaturePane(props: CreaturePaneProps): ReactElement {
  const { summary, attribution, onAdd, onReskin, onEdit, onCopy } = props;
  const { id, name, own } = summary;
  const { StatBlock } = usePanels();
  const creature = useCreature(id);
  const isFromScratch = own?.baseName === '';
  return (
    <section
      aria-label="Stat block"
      className="flex min-h-0 flex-col overflow-y-auto px-7 py-[22px]"
    >
      <div className="mb-2 flex flex-wrap items-center justify-end gap-2">
        {own && <OwnCreatureTools creatureId={id} onEdit={onEdit} />}
        {!own && onCopy && (
          <Button icon={Pencil} onClick={onCopy}>
            Edit a copy
          </Button>
        )}
        <Button icon={Paintbrush} onClick={onReskin}>
          Reskin
        </Button>
        <Button tone="go" icon={Swords} hotkey="Enter" onClick={onAdd}>
          Add to the fight
        </Button>
      </div>
      <div className="relative grid grow grid-cols-1 content-start gap-6">
        {own && <MarginMark recordId={id} />}
        {creature ? <StatBlock creature={creature} /> : <Loading what={name} />}
        {own && <LinkedNotes recordId={id} />}
        {own && <Backlinks recordId={id} />}
      </div>
      {!isFromScratch && <p className="text-faint mt-8 text-[11px] wrap-anywhere">{attribution}</p>}
    </section>
  );
}
