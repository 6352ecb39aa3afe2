'use client';

import { Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { RoutesThrough } from '@/components/drawer/facts/routes-through';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { usePanels } from '@/components/rulesets/use-panels';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Loading, Page } from '@/components/ui/page';
import { notify } from '@/lib/client/notices';
import { useAnyRecord, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreature, useCreatureList } from '@/lib/client/use-library';
import type { Npc } from '@/lib/prep/records/npc';
import { NotFound } from '../../bin/not-found';
import { RecordTitle } from '../../editing/session-title';
import { HistoryButton } from '../../history/history-button';
import { Backlinks } from '../../links/backlinks';
import { MarginMark } from '../../readiness/margin-mark';
import { NpcStats } from '../npc-stats';
import { NpcStanding } from '../standing/npc-standing';
import { Character } from './character';
import { Part } from './part';
import { PublicFace } from './public-face';
import { field, TraitLines } from './trait-line';
import { WithTheParty } from './with-the-party';

function Tools({ npc }: { npc: Npc }): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const { remove } = usePrepActions();

  function removeAndLeave(): void {
    if (!remove(npc)) return;
    notify(`Deleted ${npc.name}. They are in the bin.`, 'done');
    router.push(`${home}/npcs`);
  }

  return (
    <>
      {npc.isAntagonist && <Chip tone="red">Antagonist</Chip>}
      <HistoryButton recordId={npc.id} />
      <IconButton icon={Trash2} label={`Delete ${npc.name}`} onClick={removeAndLeave} />
    </>
  );
}

function InAFight({ npc }: { npc: Npc }): ReactElement {
  const { StatBlock } = usePanels();
  const listed = useCreatureList()?.creatures.find(({ id }) => id === npc.creatureId);
  const creature = useCreature(listed?.id);
  return (
    <Part title="In a fight">
      <NpcStats npc={npc} />
      {listed && creature !== undefined && (
        <div className="card py-3.5">
          <StatBlock creature={creature} name={npc.name} />
        </div>
      )}
    </Part>
  );
}

export function NpcPage({ npcId }: { npcId: string }): ReactElement {
  const npc = useAnyRecord(npcId);
  if (npc === undefined) return <Loading what="the NPC" />;
  if (npc?.kind !== 'npc')
    return <NotFound noun="NPC" instead={{ path: '/npcs', label: 'See all NPCs' }} />;
  const role = {
    ...field(npc, 'role'),
    label: 'Role',
    example: 'miller',
    margin: null,
    look: 'text-soft text-base',
  };

  return (
    <Page
      key={npc.id}
      title={<RecordTitle record={npc} noun="NPC" label="Name" />}
      tools={<Tools npc={npc} />}
    >
      <div className="relative -mt-3.5 mb-4 max-w-2xl">
        <TraitLines npc={npc} traits={[role]} />
        <MarginMark recordId={npc.id} />
      </div>
      <div className="grid max-w-6xl grid-cols-1 items-start gap-x-11 gap-y-6 @3xl:grid-cols-[minmax(0,1fr)_18rem] @3xl:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-6">
          <PublicFace npc={npc} />
          <Character npc={npc} />
        </div>
        <div className="grid grid-cols-1 gap-6 @3xl:row-span-2">
          <WithTheParty npcId={npc.id} />
          <RoutesThrough viaId={npc.id} />
          <LinkedNotes recordId={npc.id} />
          <Backlinks recordId={npc.id} />
        </div>
        <div className="grid grid-cols-1 gap-6">
          <NpcStanding npc={npc} />
          <InAFight npc={npc} />
        </div>
      </div>
    </Page>
  );
}
