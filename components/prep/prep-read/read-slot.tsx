'use client';

import clsx from 'clsx';
import { useRef, useState, type ReactElement } from 'react';
import { appendToSlot, insertAt, READ_SLOTS, type Block, type PageSlot } from '@/lib/prep/markdown';
import type { PrepIndex } from '@/lib/prep/records';
import { AddButton, Invitation } from '../editing/add-button';
import type { Closing } from '../editing/in-place-editor';
import { Blocks, visibleBlocks } from '../page/blocks';
import { NewReadAloud, NewText } from '../page/new-text';
import { usePage } from '../page/page-context';
import { SlotHeading } from '../page/slot-heading';
import { SceneEditor } from '../scenes/scene-editor';

const GUIDES: Record<string, { action: string; hint: string }> = {
  [READ_SLOTS.purpose]: {
    action: 'Write the purpose',
    hint: 'What the night is for: “They learn who dammed the river, and choose whom to tell.”',
  },
  [READ_SLOTS.atmosphere]: {
    action: 'Write the atmosphere',
    hint: 'Details to reach for all night: “Flour dust, cracked mud, and no birdsong.”',
  },
  [READ_SLOTS.scenes]: {
    action: 'Add a scene',
    hint: 'Each scene holds its own prose and read-alouds, and appears on the one-sheet too: “The dry mill race”.',
  },
  [READ_SLOTS.developments]: {
    action: 'Write the developments',
    hint: 'What moves, whatever they do: “At midnight the dam gives way.”',
  },
  [READ_SLOTS.behind]: {
    action: 'Write what is behind the screen',
    hint: 'What is really going on: “The miller sold the water himself.”',
  },
};

/** A scene with its text, or the blocks that come before any scene. */
interface Part {
  sceneId?: string;
  blocks: Block[];
}

function partsOf(blocks: Block[], records: PrepIndex): Part[] {
  const parts: Part[] = [];
  for (const block of blocks) {
    if (block.type === 'placed' && records.get(block.id)?.kind === 'scene')
      parts.push({ sceneId: block.id, blocks: [] });
    if (parts.length === 0) parts.push({ blocks: [] });
    parts.at(-1)?.blocks.push(block);
  }
  return parts.length > 0 ? parts : [{ blocks: [] }];
}

function ReadPart({
  slot,
  part,
  among,
}: {
  slot: PageSlot;
  part: Part;
  among: Block[];
}): ReactElement {
  const { page, nameOf } = usePage();
  const [adding, setAdding] = useState<'paragraph' | 'read-aloud' | 'scene'>();
  const bar = useRef<HTMLDivElement>(null);
  const last = part.blocks.at(-1);
  const guide = GUIDES[slot.name];
  const isScenes = slot.name === READ_SLOTS.scenes;
  const place = part.sceneId ? nameOf(part.sceneId) : slot.name || 'the top';
  const put = (source: string): string =>
    last ? insertAt(page.markdown, last.end, source) : appendToSlot(page, slot.name, source);

  function onClose(how: Closing): void {
    setAdding(undefined);
    if (how !== 'left') setTimeout(() => bar.current?.querySelector('button')?.focus());
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <Blocks blocks={part.blocks} among={among} />
      {adding === 'paragraph' && <NewText label="Paragraph" put={put} onClose={onClose} />}
      {adding === 'read-aloud' && <NewReadAloud put={put} onClose={onClose} />}
      {adding === 'scene' && <SceneEditor afterId={part.sceneId} onClose={onClose} />}
      <div ref={bar} className={clsx('print:hidden', adding && 'invisible h-4')}>
        {guide && !last ? (
          !adding && (
            <Invitation
              action={guide.action}
              onClick={() => setAdding(isScenes ? 'scene' : 'paragraph')}
            >
              {guide.hint}
            </Invitation>
          )
        ) : (
          <div className="-mt-2 -ml-1.5 flex gap-1">
            <AddButton
              aria-label={`Add a paragraph to ${place}`}
              onClick={() => setAdding('paragraph')}
            >
              Paragraph
            </AddButton>
            <AddButton
              aria-label={`Add a read-aloud to ${place}`}
              onClick={() => setAdding('read-aloud')}
            >
              Read-aloud
            </AddButton>
            {isScenes && (
              <AddButton
                aria-label={part.sceneId ? `Add a scene after ${place}` : 'Add a scene'}
                onClick={() => setAdding('scene')}
              >
                Scene
              </AddButton>
            )}
          </div>
        )}
      </div>
    </div>
  );
}

export function slotAnchor(name: string): string {
  return `slot-${name.toLowerCase().replaceAll(' ', '-')}`;
}

export function ReadSlot({ slot }: { slot: PageSlot }): ReactElement {
  const { records } = usePage().prep;
  const blocks = visibleBlocks(slot.blocks, records);
  return (
    <section
      id={slotAnchor(slot.name)}
      className={clsx('scroll-mt-6', blocks.length === 0 && 'print:hidden')}
    >
      <SlotHeading slot={slot} className="mb-3 border-b pb-1" />
      <div className="grid grid-cols-1 gap-5">
        {partsOf(blocks, records).map((part) => (
          <ReadPart key={part.sceneId ?? ''} slot={slot} part={part} among={blocks} />
        ))}
      </div>
    </section>
  );
}
