'use client';

import type { ReactElement } from 'react';
import { TypedRow } from '@/components/prep/reskins/typed-over';
import type { BlockEditorProps } from '@/components/rulesets/prep-panels';
import { checked } from '@/lib/engine/parse-once';
import type { Bases } from '@/lib/engine/reskin/contract';
import { mentionOf } from '@/lib/engine/reskin/new-name';
import type { Creature } from '@/lib/rulesets/fifth/creature';
import { changesSchema } from '@/lib/rulesets/fifth/reskin/changes-schema';
import { ChangedFigures } from './changed-figures';
import { EditingContext, type Editing } from './editing';
import { EntrySection, SECTIONS } from './entry-section';
import { AbilityFigures, KindFigures, LineFigures, VitalFigures } from './figure-rows';

/** A 5e stat block in which everything can be typed over. */
export function BlockEditor(props: BlockEditorProps): ReactElement {
  const { creature, built, title, story, onChange } = props;
  const editing: Editing = {
    block: built.block as Creature,
    bases: built.bases as Bases<Creature>,
    changes: checked(changesSchema, creature.changes),
    isReskin: creature.baseId !== null,
    mention: mentionOf(creature),
    change: (label, change) => onChange(label, (stored) => change(checked(changesSchema, stored))),
  };

  return (
    <EditingContext value={editing}>
      <article aria-label={creature.name} className="@container min-w-0">
        <header className="border-amber/60 grid grid-cols-1 gap-1 border-b-2 pb-2">
          <TypedRow>{title}</TypedRow>
          <KindFigures />
        </header>
        <TypedRow>{story}</TypedRow>
        <VitalFigures />
        <AbilityFigures />
        <LineFigures />
        <ChangedFigures />
        {SECTIONS.map((section) => (
          <EntrySection key={section.list} {...section} />
        ))}
      </article>
    </EditingContext>
  );
}
