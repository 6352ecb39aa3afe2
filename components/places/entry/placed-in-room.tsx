'use client';

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { StoryDetails } from '@/components/drawer/story-details';
import { RewardLine } from '@/components/ledger/reward-line';
import { OwnCheckRow } from '@/components/prep/checks/own-check-row';
import { Row } from '@/components/prep/editing/row';
import { PlacedImage } from '@/components/prep/editor/placed-image';
import { useHost } from '@/components/prep/editor/text-host';
import { ExcerptRow } from '@/components/prep/excerpts/excerpt-row';
import { FightCard } from '@/components/prep/fights/fight-card';
import { historyAction } from '@/components/prep/history/show-history';
import { useTitle } from '@/components/prep/links/use-title';
import { NpcLine } from '@/components/prep/npcs/npc-line';
import { useSessionInView } from '@/components/prep/page/page-context';
import { RecordName } from '@/components/prep/page/record-name';
import { MarginMark } from '@/components/prep/readiness/margin-mark';
import { TableLine } from '@/components/random-tables/table-line';
import { useAnyRecord } from '@/lib/client/prep';
import { unplace } from '@/lib/prep/markdown';
import type { PrepRecord } from '@/lib/prep/records';
import { RoomCheck } from './room-check';
import { useRewrite } from './use-rewrite';

function LiveLine({ record }: { record: PrepRecord }): ReactNode {
  const rewrite = useRewrite(useHost().recordId);
  const sessionId = useSessionInView()?.id;
  const name = useTitle(record);
  const remove = (): boolean => rewrite(`removing ${name}`, (text) => unplace(text, record.id));
  const takeOut = { label: 'Take out of the room', icon: X, danger: true, run: remove };
  const actions = [historyAction(record.id), takeOut];
  const inRow = (line: ReactNode): ReactNode => (
    <Row name={name} actions={actions}>
      {line}
    </Row>
  );

  switch (record.kind) {
    case 'check':
      return <RoomCheck check={record} sessionId={sessionId} actions={actions} />;
    case 'rules':
      return <OwnCheckRow record={record} sessionId={sessionId} actions={actions} />;
    case 'fight':
      return <FightCard fight={record} sessionId={sessionId} onRemove={remove} />;
    case 'reward':
      return <RewardLine reward={record} sessionId={sessionId} onRemove={remove} />;
    case 'npc':
      return <NpcLine npc={record} actions={actions} />;
    case 'excerpt':
      return (
        <ExcerptRow excerpt={record} sessionId={sessionId} above={undefined} actions={[takeOut]} />
      );
    case 'image':
      return inRow(<PlacedImage image={record} />);
    case 'randomTable':
      return inRow(<TableLine table={record} />);
    case 'fact':
    case 'thread':
    case 'note':
      return inRow(<StoryDetails record={record} />);
    default:
      return inRow(<RecordName target={record.id} shown={null} />);
  }
}

/** As live as on the one-sheet, with or without a night to file its receipts under. */
export function PlacedInRoom({ id }: { id: string }): ReactNode {
  const record = useAnyRecord(id);
  if (!record) return null;
  return (
    <>
      <LiveLine record={record} />
      <MarginMark recordId={id} />
    </>
  );
}
