'use client';

import { ArrowDown, ArrowUp, Copy, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Row, type RowAction } from '@/components/prep/editing/row';
import { newRecordId } from '@/lib/client/prep';
import type { BookBody } from '@/lib/rulesets/oddwater/atlas/book';
import { at, moveIn, putInteraction, removeInteraction } from '@/lib/rulesets/oddwater/atlas/edits';
import {
  KIND_NAMES,
  KINDS,
  type Interaction,
  type Kind,
} from '@/lib/rulesets/oddwater/atlas/interaction';
import { MAX_INTERACTIONS, type Location } from '@/lib/rulesets/oddwater/atlas/location';
import { ICONS } from '../expedition/line-frame';
import { InteractionCard } from './interaction-card';
import { InteractionDialog } from './interaction-dialog';
import { blankDraft, draftFrom, type InteractionDraft } from './interaction-draft';
import { KIND_WORDS } from './kind-words';
import { Section } from './section';
import type { LocationProps } from './use-desk';

function actionsOn({ desk, location }: LocationProps, interaction: Interaction): RowAction[] {
  const { id, name } = interaction;
  const { interactions } = location;
  const place = interactions.indexOf(interaction);
  const doing = (verb: string, edit: (here: Location, book: BookBody) => void) => () =>
    desk.change(`${verb} ${name}`, at(location.id, edit));
  const moving = (step: -1 | 1): RowAction['run'] =>
    interactions[place + step] && doing('moving', (here) => moveIn(here.interactions, id, step));
  return [
    { label: 'Move up', icon: ArrowUp, run: moving(-1) },
    { label: 'Move down', icon: ArrowDown, run: moving(1) },
    {
      label: 'Duplicate',
      icon: Copy,
      run: doing('duplicating', (here) =>
        putInteraction(here, { ...interaction, id: newRecordId() }),
      ),
    },
    {
      label: 'Remove',
      icon: Trash2,
      danger: true,
      run: doing('removing', (here, book) => removeInteraction(book, here, id)),
    },
  ];
}

function KindButtons({ onAdd }: { onAdd(kind: Kind): void }): ReactElement {
  return (
    <div
      role="group"
      aria-label="Add an interaction"
      className="grid grid-cols-[repeat(auto-fill,minmax(6.75rem,1fr))] rounded-[10px] border border-dashed p-1"
    >
      {KINDS.map((kind) => {
        const Icon = ICONS[kind];
        return (
          <button
            key={kind}
            type="button"
            title={KIND_WORDS[kind].meaning}
            onClick={() => onAdd(kind)}
            className="text-soft hover:bg-raised hover:text-ink flex h-7 items-center gap-1.5 rounded-md px-1.5 text-xs font-medium"
          >
            <Icon aria-hidden size={14} className="text-faint shrink-0" />
            {KIND_NAMES[kind]}
          </button>
        );
      })}
    </div>
  );
}

export function InteractionList(props: LocationProps): ReactElement {
  const { interactions } = props.location;
  const [opened, setOpened] = useState<InteractionDraft>();
  const hasRoom = interactions.length < MAX_INTERACTIONS;
  return (
    <Section title="What is here">
      {interactions.map((interaction) => {
        const open = (): void => setOpened(draftFrom(interaction));
        return (
          <Row
            key={interaction.id}
            name={interaction.name}
            actions={[{ label: 'Edit', icon: Pencil, run: open }, ...actionsOn(props, interaction)]}
          >
            <InteractionCard {...props} interaction={interaction} onOpen={open} />
          </Row>
        );
      })}
      <p className="text-faint text-xs">
        {interactions.length === 0 && 'Nothing yet. '}
        {hasRoom
          ? 'Add something to meet, solve or find:'
          : `A location holds ${MAX_INTERACTIONS} at most.`}
      </p>
      {hasRoom && <KindButtons onAdd={(kind) => setOpened(blankDraft(kind))} />}
      {opened && (
        <InteractionDialog {...props} opened={opened} onClose={() => setOpened(undefined)} />
      )}
    </Section>
  );
}
