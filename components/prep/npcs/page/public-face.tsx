'use client';

import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { ShowNpcButton } from '@/components/share/show-npc-button';
import type { Npc } from '@/lib/prep/records/npc';
import { PortraitPicker } from './portrait-picker';
import { field, TraitLines, type Trait } from './trait-line';

/** All that Show players sends, and nothing else. */
export function PublicFace({ npc }: { npc: Npc }): ReactElement {
  const traits: Trait[] = [
    {
      ...field(npc, 'alias'),
      label: 'Known by another name',
      example: 'the Grey Pedlar',
      margin: null,
      look: 'font-title text-xl font-semibold',
    },
    {
      ...field(npc, 'description'),
      label: 'Description',
      example: 'a run of things to see, hear and smell: floury beard, wet boots, woodsmoke',
      margin: null,
      look: 'font-spoken text-base leading-[1.55]',
    },
  ];
  return (
    <section aria-label="Players can be shown" className="card border-teal/40 flex gap-4 p-3.5">
      <PortraitPicker npc={npc} />
      <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-1.5">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="label text-teal flex grow items-center gap-1.5">
            <Eye aria-hidden size={13} /> Players can be shown
          </h2>
          <ShowNpcButton npc={npc} />
        </div>
        {!npc.alias && <p className="font-title text-xl font-semibold wrap-anywhere">{npc.name}</p>}
        <TraitLines npc={npc} traits={traits} />
      </div>
    </section>
  );
}
