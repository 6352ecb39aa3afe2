'use client';

import type { ReactElement, ReactNode } from 'react';
import { StoryDetails } from '@/components/drawer/story-details';
import { RewardLine } from '@/components/ledger/reward-line';
import { SiteLine } from '@/components/places/list/site-line';
import { TableLine } from '@/components/random-tables/table-line';
import { useTable } from '@/lib/client/use-table';
import type { TableState } from '@/lib/engine/state/table-state';
import { sourceOf, swapBlocks, type Block } from '@/lib/prep/markdown';
import type { PrepIndex, PrepRecord } from '@/lib/prep/records';
import type { Check } from '@/lib/prep/records/check';
import { placedOfKind, removeLine } from '@/lib/prep/session-edits';
import type { SessionPrep } from '@/lib/prep/session-prep';
import { X } from 'lucide-react';
import { CheckTable } from '../checks/check-table';
import { OwnCheckRow } from '../checks/own-check-row';
import { Row, type RowAction } from '../editing/row';
import { PlacedImage } from '../editor/placed-image';
import { ExcerptRow } from '../excerpts/excerpt-row';
import { FightCard } from '../fights/fight-card';
import { historyAction } from '../history/show-history';
import { NpcLine } from '../npcs/npc-line';
import { ReadAloud } from '../read-aloud/read-aloud';
import { MarginMark } from '../readiness/margin-mark';
import { SceneHeading } from '../scenes/scene-heading';
import { SceneLine } from '../scenes/scene-line';
import { useBlockKeys } from './block-keys';
import { movesAmong } from './moves';
import { usePage } from './page-context';
import { RecordName } from './record-name';
import { TextBlock } from './text-block';

/** A placed record that has been deleted stays in the Markdown, so that undo can bring it back. */
export function visibleBlocks(blocks: readonly Block[], records: PrepIndex): Block[] {
  return blocks.filter((block) => block.type !== 'placed' || records.has(block.id));
}

function recordIn(block: Block | undefined, records: PrepIndex): PrepRecord | undefined {
  return block?.type === 'placed' ? records.get(block.id) : undefined;
}

function checkIn(block: Block | undefined, records: PrepIndex): Check | undefined {
  const record = recordIn(block, records);
  return record?.kind === 'check' ? record : undefined;
}

/** Checks that stand together share one table, which the first of them draws. */
function checksFrom(blocks: readonly Block[], index: number, records: PrepIndex): Check[] {
  if (checkIn(blocks[index - 1], records)) return [];
  const checks = blocks.slice(index).map((block) => checkIn(block, records));
  const end = checks.indexOf(undefined);
  return checks.slice(0, end < 0 ? undefined : end).filter((check) => check !== undefined);
}

function nextFightId(prep: SessionPrep, { progress }: TableState): string | undefined {
  const finished = progress.fightsFinished.map(({ plannedId }) => plannedId);
  return placedOfKind(prep, 'fight').find(({ id }) => !finished.includes(id))?.id;
}

interface BlocksProps {
  blocks: readonly Block[];
  /** All the blocks that these may change places with. */
  among?: readonly Block[];
  /** The read-aloud whose button stands beside the slot's heading. */
  opening?: Block;
}

export function Blocks({ blocks, among = blocks, opening }: BlocksProps): ReactElement[] {
  const { prep, page, edit, rewrite, nameOf } = usePage();
  const { state } = useTable();
  const sessionId = prep.session.id;
  const keys = useBlockKeys(blocks.map((block) => sourceOf(page.markdown, block)));
  const remove = (record: PrepRecord): boolean =>
    edit(`removing ${nameOf(record.id)}`, removeLine(prep, page, record));

  const movesOf = (block: Block): RowAction[] =>
    movesAmong(among, block, (other) =>
      rewrite('the move', swapBlocks(page.markdown, block, other)),
    );

  function movesOfCheck(check: Check): RowAction[] {
    const block = blocks.find((each) => checkIn(each, prep.records) === check);
    return block ? movesOf(block) : [];
  }

  function draw(block: Block, index: number): ReactNode {
    const moves = movesOf(block);
    if (block.type === 'text') return <TextBlock block={block} moves={moves} />;
    if (block.type === 'readAloud')
      return <ReadAloud block={block} moves={moves} isOpening={block === opening} />;
    const record = prep.records.get(block.id);
    if (!record) return null;
    const onRemove = (): boolean => remove(record);
    const takeOff = { label: 'Take off the page', icon: X, danger: true, run: onRemove };
    const actions = [...moves, historyAction(record.id), takeOff];
    switch (record.kind) {
      case 'scene':
        return page.role === 'one-sheet' ? (
          <SceneLine scene={record} />
        ) : (
          <SceneHeading scene={record} />
        );
      case 'npc':
        return <NpcLine npc={record} actions={actions} />;
      case 'fight':
        return (
          <FightCard
            fight={record}
            sessionId={sessionId}
            isNext={record.id === nextFightId(prep, state)}
            moves={moves}
            onRemove={onRemove}
          />
        );
      case 'reward':
        return (
          <Row name={record.name} actions={actions}>
            <div className="-my-[3px]">
              <RewardLine reward={record} sessionId={sessionId} />
            </div>
          </Row>
        );
      case 'check': {
        const checks = checksFrom(blocks, index, prep.records);
        return (
          checks.length > 0 && (
            <CheckTable
              checks={checks}
              sessionId={sessionId}
              movesOf={movesOfCheck}
              onRemove={remove}
            />
          )
        );
      }
      case 'rules':
        return <OwnCheckRow record={record} sessionId={sessionId} actions={actions} />;
      case 'excerpt':
        return (
          <ExcerptRow
            excerpt={record}
            sessionId={sessionId}
            above={recordIn(blocks[index - 1], prep.records)}
            actions={[...moves, takeOff]}
          />
        );
      case 'image':
        return (
          <Row name={record.name} actions={actions}>
            <PlacedImage image={record} />
          </Row>
        );
      case 'site':
        return (
          <Row name={record.name} actions={[...moves, takeOff]}>
            <SiteLine record={record} />
          </Row>
        );
      case 'randomTable':
        return (
          <Row name={record.name} actions={actions}>
            <TableLine table={record} />
          </Row>
        );
      case 'fact':
      case 'thread':
      case 'note':
        return (
          <Row name={nameOf(record.id)} actions={actions}>
            <StoryDetails record={record} />
          </Row>
        );
      default:
        return (
          <Row name={nameOf(record.id)} actions={actions}>
            <RecordName target={record.id} shown={null} />
          </Row>
        );
    }
  }

  return blocks.map((block, index) => (
    <div key={keys[index]} className="relative min-w-0 empty:hidden">
      {draw(block, index)}
      <MarginMark recordId={page.id} span={block} />
      {block.type === 'placed' && !checkIn(block, prep.records) && (
        <MarginMark recordId={block.id} />
      )}
    </div>
  ));
}
