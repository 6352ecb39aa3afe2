import { Check, Paintbrush } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BlockEditingProps } from '@/components/prep/reskins/block-editing';
import { Button } from '@/components/ui/button';
import { onDemand } from '@/components/ui/on-demand';
import { Loading } from '@/components/ui/page';

const BlockEditing = onDemand(
  async () => (await import('@/components/prep/reskins/block-editing')).BlockEditing,
  <Loading what="the editor" />,
);

interface EditingPaneProps extends BlockEditingProps {
  isSaved: boolean;
  onTweak(): void;
  onDone(): void;
}

/** Stands in for a creature's stat block while it is edited. */
export function EditingPane({
  isSaved,
  onTweak,
  onDone,
  ...editing
}: EditingPaneProps): ReactElement {
  return (
    <section aria-label="Creature editor" className="flex min-h-0 flex-col">
      <div className="flex items-center gap-2 border-b px-7 pt-[22px] pb-2.5">
        <p className="text-soft grow text-[13px]">
          {isSaved
            ? 'Type over anything. It saves itself.'
            : 'Type over anything. Your first change adds it.'}
        </p>
        {isSaved && (
          <Button icon={Paintbrush} onClick={onTweak}>
            Tweaks
          </Button>
        )}
        <Button tone="go" icon={Check} autoFocus={!editing.startsAtName} onClick={onDone}>
          Done
        </Button>
      </div>
      <div className="relative min-h-0 grow overflow-y-auto px-7 pt-3 pb-[22px]">
        <BlockEditing {...editing} />
      </div>
    </section>
  );
}
