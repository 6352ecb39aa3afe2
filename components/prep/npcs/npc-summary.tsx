'use client';

import type { ReactElement } from 'react';
import { ShowNpcButton } from '@/components/share/show-npc-button';
import type { Npc } from '@/lib/prep/records/npc';
import { FavourChip } from './favour-chip';
import { MetChip } from './met-chip';
import { NpcTraits } from './npc-traits';
import { Portrait } from './portrait';

/** The body of an NPC's hover card: enough to play them without leaving the page. */
export function NpcSummary({ npc }: { npc: Npc }): ReactElement {
  const more = [
    ['needs', npc.needs],
    ['mannerisms', npc.mannerisms.join(' · ')],
    ['known as', npc.alias],
  ].filter(([, text]) => text);
  return (
    <div className="grid gap-2">
      <div className="flex items-start gap-3 empty:hidden">
        {npc.portraitId && <Portrait npc={npc} className="mt-1 h-20 w-16 rounded-md text-xl" />}
        <div className="grid min-w-0 gap-1">
          <NpcTraits npc={npc} />
          {more.map(([label, text]) => (
            <p key={label}>
              <span className="text-ink">{label}</span> {text}
            </p>
          ))}
          {npc.description && <p className="font-spoken text-ink">{npc.description}</p>}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        <ShowNpcButton npc={npc} />
        <FavourChip npcId={npc.id} />
        <MetChip npcId={npc.id} />
      </div>
    </div>
  );
}
