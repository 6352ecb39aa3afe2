'use client';

import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { RehearseButton } from '@/components/rehearsal/rehearse-button';
import { PlannedTerms } from '@/components/table/fight-view';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading, Page } from '@/components/ui/page';
import { useAnyRecord, useBacklinks, useRecordsWith } from '@/lib/client/prep';
import { useTonight } from '@/lib/client/use-tonight';
import { fightPageTitle } from '@/lib/prep/record-words';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { NotFound } from '../bin/not-found';
import { usePaging } from '../fights/use-paging';
import { HistoryButton } from '../history/history-button';
import { Backlinks } from '../links/backlinks';
import { PrintButton } from '../page/print-button';
import { ReadinessChip } from '../readiness/readiness-chip';
import { AtAGlance } from './at-a-glance';
import { BriefingText } from './briefing-text';
import { MapImage } from './map-image';
import { MapPrompt } from './map-prompt';
import { Monsters } from './monsters';
import { PageMenu } from './page-menu';
import { MoreNotes, PageSlot } from './page-slot';

const COLUMNS =
  'grid grid-cols-1 items-start gap-x-9 gap-y-5 @4xl:grid-cols-[minmax(0,1.4fr)_minmax(0,1fr)]';

/** Tonight, if tonight uses the fight. Otherwise its own night, or any that links to it. */
function useNightOf(fight: PlannedFight): string | undefined {
  const tonightId = useTonight()?.id;
  const ownId = fight.pageOf?.sessionId ?? '';
  const records = useRecordsWith([ownId]);
  const linking = (useBacklinks(fight.id) ?? []).flatMap((record) =>
    record.kind === 'page' ? [record.sessionId] : [],
  );
  if (tonightId && linking.includes(tonightId)) return tonightId;
  return records.has(ownId) ? ownId : (linking[0] ?? tonightId);
}

function Slots({ fight }: { fight: PlannedFight }): ReactElement {
  const sessionId = useNightOf(fight);
  const title = fightPageTitle(fight, useRecordsWith([]));
  const tools = (
    <>
      {sessionId && <ReadinessChip sessionId={sessionId} />}
      <RehearseButton plannedId={fight.id} />
      <HistoryButton recordId={fight.id} />
      <PrintButton />
      <PageMenu fight={fight} sessionId={sessionId} />
    </>
  );
  return (
    <Page title={title} tools={tools}>
      <div className="space-y-5 print:[zoom:0.8]">
        <AtAGlance fight={fight} sessionId={sessionId} columns={`${COLUMNS} print:grid-cols-2`} />
        <div className={`${COLUMNS} print:block print:space-y-5`}>
          <Monsters fight={fight} />
          <div className="grid min-w-0 break-inside-avoid grid-cols-1 gap-x-9 gap-y-5 print:grid-cols-2">
            <PageSlot slot="environment">
              <BriefingText fight={fight} line="terrain" />
              <MoreNotes fight={fight} slot="environment" after="terrain" />
              <MapImage fight={fight} />
              <MapPrompt fight={fight} />
            </PageSlot>
            <PageSlot slot="ending">
              <BriefingText fight={fight} line="ending" />
              <MoreNotes fight={fight} slot="ending" after="ending" />
            </PageSlot>
            <LinkedNotes recordId={fight.id} />
            <Backlinks recordId={fight.id} />
          </div>
        </div>
      </div>
    </Page>
  );
}

/** Where an old link leads once the fight is a foldout again. */
function NoPageYet({ fight }: { fight: PlannedFight }): ReactElement {
  const { givePage } = usePaging(fight, useNightOf(fight));
  const action = (
    <Button tone="go" onClick={givePage}>
      Give it a page
    </Button>
  );
  return (
    <Page title={fight.name}>
      <div className="space-y-5">
        <EmptyState icon={FileText} title="This fight has no page" action={action}>
          All of it is on its one-sheet. A fight earns a page when it needs more than stat blocks:
          waves, terrain with a rule, a guest, or another way to end.
        </EmptyState>
        <Backlinks recordId={fight.id} />
      </div>
    </Page>
  );
}

export function FightPage({ fightId }: { fightId: string }): ReactElement {
  const fight = useAnyRecord(fightId);
  if (fight === undefined) return <Loading what="the fight" />;
  if (fight?.kind !== 'fight') return <NotFound noun="fight" />;
  if (!fight.pageOf) return <NoPageYet fight={fight} />;
  return (
    <PlannedTerms key={fight.id} value={fight.terms ?? {}}>
      <Slots fight={fight} />
    </PlannedTerms>
  );
}
