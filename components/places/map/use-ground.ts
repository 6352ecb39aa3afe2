import { useMemo } from 'react';
import { useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { boundsOfDrawing, drawLevel } from '@/lib/places/map/draw-level';
import type { Bounds, Drawing } from '@/lib/places/map/drawing';
import { exitMarksOf } from '@/lib/places/map/exit-marks';
import { boundsOf, grown, rectangle } from '@/lib/places/map/shapes';
import type { Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { withSignposts } from './signpost-bounds';

export interface Picture {
  url: string;
  /** In squares. */
  width: number;
  height: number;
}

/** What lies under the marks on a level's map. */
export interface Ground {
  /** Those that have an outline. */
  rooms: Room[];
  drawing: Drawing;
  picture: Picture | null;
  bounds: Bounds;
}

const BLANK_SHEET: Bounds = { left: 0, top: 0, right: 32, bottom: 24 };
const MARGIN = 1.5;
/** The map's frame on a small laptop, in pixels. What fits in this fits in a larger one. */
const SMALL_FRAME = { width: 680, height: 520 };

function boundsOfPlan(site: Site, levelId: string, drawing: Drawing): Bounds {
  const { signposts } = exitMarksOf(site, levelId);
  return withSignposts(grown(boundsOfDrawing(drawing), MARGIN), signposts, SMALL_FRAME);
}

export function useGround(site: Site, levelId: string): Ground {
  const { api } = useCampaign();
  const { imageId = null, squaresAcross = 0 } = site.levels.find(({ id }) => id === levelId) ?? {};
  const image = useRecord('image', imageId);

  return useMemo(() => {
    const rooms = site.roomsOn(levelId).filter(({ outline }) => outline.length > 0);
    const drawing = drawLevel(site, levelId);
    if (!image) {
      const bounds = rooms.length > 0 ? boundsOfPlan(site, levelId, drawing) : BLANK_SHEET;
      return { rooms, drawing, picture: null, bounds };
    }
    const [width, height] = [squaresAcross, (squaresAcross * image.height) / image.width];
    const corners = rectangle({ left: 0, top: 0, right: width, bottom: height });
    const bounds = boundsOf([...corners, ...rooms.flatMap(({ outline }) => outline)]);
    return { rooms, drawing, picture: { url: `${api}/images/${image.id}`, width, height }, bounds };
  }, [site, levelId, image, squaresAcross, api]);
}
