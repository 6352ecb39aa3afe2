'use client';

import type { ReactElement, ReactNode } from 'react';
import { blocksOf, READ_SLOTS, SLOT_NAMES, type PageSlot } from '@/lib/prep/markdown';
import type { TextHost } from '../editor/text-host';
import { Blocks, visibleBlocks } from '../page/blocks';
import { usePage } from '../page/page-context';
import { SlotHeading } from '../page/slot-heading';

const PLACEHOLDERS: Record<string, string> = {
  [READ_SLOTS.purpose]: 'What the night is for: “They learn who dammed the river.”',
  [READ_SLOTS.atmosphere]: 'Details to reach for all night: “Flour dust, and no birdsong.”',
  [READ_SLOTS.scenes]: 'Type / to add a scene, then its prose and its read-alouds.',
  [READ_SLOTS.developments]: 'What moves, whatever they do: “At midnight the dam gives way.”',
  [READ_SLOTS.behind]: 'What is really going on: “The miller sold the water himself.”',
};

export function slotAnchor(name: string): string {
  return `slot-${name.toLowerCase().replaceAll(' ', '-')}`;
}

function Slot({ name, note }: Pick<PageSlot, 'name' | 'note'>): ReactElement {
  return (
    <div id={slotAnchor(name)} className="scroll-mt-16">
      <SlotHeading slot={{ name, note, heading: null, blocks: [] }} className="border-b pb-1" />
    </div>
  );
}

/** As live as on the one-sheet, whether the page is being read or edited. */
function Placed({ id }: { id: string }): ReactNode {
  const { prep, page } = usePage();
  const among = visibleBlocks(blocksOf(page.markdown), prep.records);
  const block = among.find((one) => one.type === 'placed' && one.id === id);
  return block && <Blocks blocks={[block]} among={among} />;
}

export function readHost(pageId: string): TextHost {
  return {
    recordId: pageId,
    label: 'The prep read',
    slotNames: SLOT_NAMES['prep-read'],
    placeholderOf: (name = '') => PLACEHOLDERS[name] ?? '',
    Slot,
    Placed,
  };
}
