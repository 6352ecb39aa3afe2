'use client';

import { useMemo, type ReactElement } from 'react';
import type { Resident } from '@/lib/places/roster';
import { useDesk } from '../desk';
import { useMapView } from '../map/map-view';
import { canMove, type AtLarge } from './group-words';
import { GroupToken } from './tokens/group-token';
import { PickedWays } from './tokens/picked-ways';
import { layOutTokens } from './tokens/token-layout';

function hasToken(resident: Resident): resident is AtLarge {
  const { room, post, isWipedOut } = resident;
  return Boolean(room?.outline.length) && !isWipedOut && post.mobility !== 'stationary';
}

/** The groups on the GM's map. They make way for the drawing tools. */
export function GroupTokens(): ReactElement | null {
  const { site, level, residents, groupId, isDrawing } = useDesk();
  const { scale } = useMapView();
  const tokens = useMemo(() => {
    const onLevel = residents.filter(hasToken).filter(({ room }) => site.levelOf(room) === level);
    return layOutTokens(onLevel, scale);
  }, [site, level, residents, scale]);
  if (isDrawing) return null;

  const picked = residents.filter(canMove).find(({ group }) => group.id === groupId);
  return (
    <g transform={`scale(${1 / scale})`}>
      {picked && <PickedWays resident={picked} />}
      {tokens.map((token) => (
        <GroupToken key={token.resident.group.id} token={token} />
      ))}
    </g>
  );
}
