'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Peek } from '@/components/ui/peek';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { useMapView } from '../../map/map-view';
import { GroupCard } from '../group-card';
import { marksOf } from '../group-marks';
import { canMove, nameAndCount } from '../group-words';
import { useSiteSend } from '../use-site-send';
import { MARK_WIDTH, TOKEN_HEIGHT, type Token } from './token-layout';
import { useTokenDrag } from './use-token-drag';

const MIDDLE = TOKEN_HEIGHT / 2;
const MARK_LOOKS: Record<string, string> = { amber: 'text-amber', red: 'text-red' };

function Face({ token, isPicked }: { token: Token; isPicked: boolean }): ReactElement {
  const { resident, label, count, labelWidth, width } = token;
  const marks = marksOf(resident);
  return (
    <g textAnchor="middle" className="text-[12px] font-semibold">
      <rect
        x={-3}
        y={-3}
        width={width + 6}
        height={TOKEN_HEIGHT + 6}
        rx={MIDDLE + 3}
        className={clsx(
          'stroke-page group-focus-visible/token:opacity-100',
          isPicked ? 'fill-amber' : 'fill-ink opacity-0',
        )}
      />
      <rect width={width} height={TOKEN_HEIGHT} rx={MIDDLE} className="fill-panel stroke-faint" />
      <circle cx={MIDDLE} cy={MIDDLE} r={MIDDLE - 2.5} className="fill-red" />
      <text x={MIDDLE} y={MIDDLE} dy="0.36em" className="fill-page font-bold tabular-nums">
        {count}
      </text>
      <text x={TOKEN_HEIGHT + 2 + labelWidth / 2} y={MIDDLE} dy="0.36em" className="fill-ink">
        {label}
      </text>
      {marks.map(({ words, icon: Icon, tone }, place) => (
        <Icon
          key={words}
          aria-hidden
          size={13}
          x={TOKEN_HEIGHT + 4 + labelWidth + place * MARK_WIDTH}
          y={MIDDLE - 6.5}
          className={MARK_LOOKS[tone] ?? 'text-soft'}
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
