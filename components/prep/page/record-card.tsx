'use client';

import type { ReactElement, ReactNode } from 'react';
import { RoutesThrough } from '@/components/drawer/facts/routes-through';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { StoryDetails } from '@/components/drawer/story-details';
import { PlacedDetails } from '@/components/places/hoards/placed-details';
import { PlaceDetails } from '@/components/places/list/place-details';
import { TableDetails } from '@/components/random-tables/table-line';
import { usePanels } from '@/components/rulesets/use-panels';
import { DiceText } from '@/components/table/rollable';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { useTable } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import { hintOf } from '@/lib/prep/record-words';
import type { PrepRecord } from '@/lib/prep/records';
import { RewardLine } from '@/components/ledger/reward-line';
import { CanonDetails } from '../canon/canon-details';
import { CheckCue } from '../checks/check-cue';
import { useCheckNoun } from '../checks/new-check';
import { RosterText } from '../fights/roster-text';
import { useTitle } from '../links/use-title';
import { NpcSummary } from '../npcs/npc-summary';
import { CreatureDetails } from '../reskins/creature-details';
import { useSessionInView } from './page-context';

function Details({ record }: { record: PrepRecord }): ReactNode {
  const { state } = useTable();
  const { checks, books } = usePanels();
  const sessionId = useSessionInView()?.id;
  switch (record.kind) {
    case 'npc':
      return <NpcSummary npc={record} />;
    case 'scene':
      return <DiceText text={record.note} label={record.name} />;
    case 'fight':
      return <RosterText roster={record.roster} partySize={heroesPresent(state.party).length} />;
    case 'check':
      return <CheckCue check={record} sessionId={sessionId} />;
    case 'rules':
      return checks && <checks.Cue record={record} sessionId={sessionId} isNamed={false} />;
    case 'excerpt':
      return books && <books.Details excerpt={record} sessionId={sessionId} />;
    case 'book':
      return books && <books.BookDetails record={record} />;
    case 'reward':
      return <RewardLine reward={record} sessionId={sessionId} />;
    case 'fact':
    case 'thread':
    case 'note':
      return <StoryDetails record={record} isNamed={false} />;
    case 'creature':
      return <CreatureDetails creatureId={record.id} />;
    case 'randomTable':
      return <TableDetails table={record} />;
    case 'canon':
      return <CanonDetails page={record} />;
    case 'site':
    case 'room':
    case 'group':
      return <PlaceDetails record={record} />;
    case 'hoard':
    case 'trap':
      return <PlacedDetails record={record} />;
    default:
      return null;
  }
}

export function RecordCard({ record }: { record: PrepRecord }): ReactElement {
  const checkNoun = useCheckNoun();
  const hint = usePrepView(({ records }) => hintOf(record, records));
  const title = useTitle(record);
  return (
    <div className="grid gap-1 wrap-anywhere">
      <p className="label">{record.kind === 'rules' ? checkNoun : hint}</p>
      {'name' in record && (
        <p className="font-title text-lg leading-tight font-semibold">{title}</p>
      )}
      <div className="text-soft empty:hidden">
        <Details record={record} />
      </div>
      <RoutesThrough viaId={record.id} />
      <LinkedNotes recordId={record.id} />
    </div>
  );
}
