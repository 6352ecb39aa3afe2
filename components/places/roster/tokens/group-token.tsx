'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Peek } from '@/components/ui/peek';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { useMapView } from '../../map/map-view';
import { GroupCard } from '../group-card';
import { lookOf, marksOf } from '../group-marks';
import { canMove, nameAndCount } from '../group-words';
import { useSiteSend } from '../use-site-send';
import { MARK_WIDTH, TOKEN_HEIGHT, TOKEN_PADDING, type Token } from './token-layout';
import { useTokenDrag } from './use-token-drag';

const MIDDLE = TOKEN_HEIGHT / 2;

function Face({ token, isPicked }: { token: Token; isPicked: boolean }): ReactElement {
  const { resident, label, count, marks, wordsWidth, width } = token;
  // The rim says what matters most, even where the marks do not fit.
  const urgent = marksOf(resident).at(-1);
  return (
    <g textAnchor="middle" className="text-[10.5px] font-semibold">
      <rect
        x={-3}
        y={-3}
        width={width + 6}
        height={TOKEN_HEIGHT + 6}
        rx={7}
        className={clsx(
          'stroke-page group-focus-visible/token:opacity-100',
          isPicked ? 'fill-amber' : 'fill-ink opacity-0',
        )}
      />
      <rect
        width={width}
        height={TOKEN_HEIGHT}
        rx={4}
        className={clsx('fill-panel stroke-current', urgent ? lookOf(urgent) : 'text-soft')}
      />
      <text x={TOKEN_PADDING + wordsWidth / 2} y={MIDDLE} dy="0.36em" className="fill-ink">
        {label}
        <tspan dx={2} className="fill-red font-bold">
          {count}
        </tspan>
      </text>
      {marks.map((mark, place) => (
        <mark.icon
          key={mark.words}
          aria-hidden
          size={11}
          x={TOKEN_PADDING + wordsWidth + 1 + place * MARK_WIDTH}
          y={MIDDLE - 5.5}
          className={lookOf(mark)}
        />
      ))}
    </g>
  );
}

/** One group on the map, in pixels. */
export function GroupToken({ token }: { token: Token }): ReactElement {
  const { resident, left, top, width, tiedTo } = token;
  const { group, room } = resident;
  const { groupId, pickGroup } = useDesk();
  const { scale } = useMapView();
  const send = useSiteSend();
  const isPicked = groupId === group.id;

  function moveTo({ id }: Room): void {
    if (id !== room.id) void send({ type: 'group.move', groupId: group.id, roomId: id });
  }

  const [drag, hands] = useTokenDrag({
    onDrop: canMove(resident) ? moveTo : undefined,
    onClick: () => pickGroup(isPicked ? null : group.id),
  });
  const marks = marksOf(resident).map(({ words }) => words.toLowerCase());

  return (
    <>
      {drag?.over && (
        <polygon
          points={drag.over.outline.map(([x, y]) => `${x * scale},${y * scale}`).join(' ')}
          className="fill-amber/35 stroke-amber pointer-events-none stroke-3"
        />
      )}
      {tiedTo && !drag && (
        <line
          x1={tiedTo[0]}
          y1={tiedTo[1]}
          x2={left + width / 2}
          y2={top}
          className="stroke-red stroke-2"
        />
      )}
      <Peek isOff={drag !== null || isPicked} card={<GroupCard resident={resident} />}>
        <g
          role="button"
          tabIndex={0}
          aria-label={[`${nameAndCount(resident)} in ${roomTitle(room)}`, ...marks].join(', ')}
          aria-pressed={isPicked}
          style={{ translate: `${left + (drag?.x ?? 0)}px ${top + (drag?.y ?? 0)}px` }}
          className={clsx('group/token outline-none!', drag ? 'cursor-grabbing' : 'cursor-pointer')}
          {...hands}
        >
          <Face token={token} isPicked={isPicked} />
        </g>
      </Peek>
    </>
  );
}
