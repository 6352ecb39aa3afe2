'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { TweakList } from '@/components/table/creature-lineage';
import { Checkbox } from '@/components/ui/field';
import { Loading } from '@/components/ui/page';
import { useCampaign } from '@/lib/client/use-campaign';
import { useBuiltCreature } from '@/lib/client/use-library';
import type { Naming } from '@/lib/engine/reskin/contract';
import { followingName } from '@/lib/engine/reskin/own-creature';
import type { OwnCreature } from '@/lib/prep/records/creature';
import { TypedOver } from './typed-over';
import { useCreatureSaving } from './use-creature-saving';
import { useUndoWithin } from './use-undo-within';

export interface BlockEditingProps {
  /** The creature to edit, which may not have been saved yet. */
  start: OwnCreature;
  startsAtName?: boolean;
  onAdded?(): void;
}

/** The rule set's stat block editor, with the name, fiction and saving that are common to all. */
export function BlockEditing({ start, startsAtName, onAdded }: BlockEditingProps): ReactElement {
  const { rules } = useCampaign();
  const { BlockEditor } = usePanels();
  const { creature, update } = useCreatureSaving(start, onAdded);
  const built = useBuiltCreature(creature);
  const editor = useUndoWithin();
  const { name, isProperName, fiction } = creature;
  if (!built || !BlockEditor) return <Loading what={name} />;

  const rename = (naming: Partial<Naming>): string | null =>
    update(`renaming ${name}`, (was) => followingName(rules, { ...was, ...naming }, was));

  const title = (
    <div className="flex flex-wrap items-center justify-between gap-x-4">
      <TypedOver
        isShort
        label="Name"
        example="Tallow Hound"
        autoFocus={startsAtName}
        value={name}
        onSave={(typed) => rename({ name: typed })}
        className="font-title -ml-1 text-[26px] leading-tight font-semibold"
      />
      <Checkbox
        checked={isProperName}
        onChange={({ target }) => rename({ isProperName: target.checked })}
        className="text-soft text-[13px]"
      >
        A proper name, with no “the”
      </Checkbox>
    </div>
  );

  const story = (
    <div className="text-soft grid grid-cols-1 gap-1 pt-2">
      <TypedOver
        isProse
        label="Fiction"
        example="What the players see, hear and smell"
        value={fiction}
        onSave={(typed) =>
          update(`editing the fiction of ${name}`, (was) => ({ ...was, fiction: typed }))
        }
        className="font-spoken text-ink -ml-1 leading-6 italic"
      />
      <TweakList tweaks={built.tweaks} />
    </div>
  );

  return (
    <div ref={editor}>
      <BlockEditor
        creature={creature}
        built={built}
        title={title}
        story={story}
        onChange={(label, change) =>
          update(label, (was) => ({ ...was, changes: change(was.changes) }))
        }
      />
    </div>
  );
}
