import { useMemo } from 'react';
import { useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { boundsOfDrawing, drawLevel } from '@/lib/places/map/draw-level';
import type { Bounds, Drawing } from '@/lib/places/map/drawing';
import { exitMarksOf } from '@/lib/places/map/exit-marks';
import { boundsOf, grown, rectangle, stepFrom } from '@/lib/places/map/shapes';
import type { Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';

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
/** About as many squares as a signpost's words take up, on a map of a dozen rooms. */
const SIGNPOST = 3;

function boundsOfPlan(site: Site, levelId: string, drawing: Drawing): Bounds {
  const tips = exitMarksOf(site, levelId).signposts.map(({ at, outward, to }) =>
    stepFrom(at, [outward[0], 0], to ? SIGNPOST : SIGNPOST / 3),
  );
  return grown(boundsOf([...rectangle(boundsOfDrawing(drawing)), ...tips]), MARGIN);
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
