import { useId, type ReactNode } from 'react';
import type { Bounds } from '@/lib/places/map/drawing';

/** How far the paper goes past the map, in pixels. The map cannot be panned farther. */
const REACH = 4000;

/** Under the plan while it is being drawn. From far off it has a line to every five squares. */
export function SquaredPaper({ bounds, scale }: { bounds: Bounds; scale: number }): ReactNode {
  const id = useId();
  const size = scale < 6 ? 5 : 1;
  const reach = REACH / scale;
  const half = size / 2;
  return (
    <g aria-hidden pointerEvents="none">
      <pattern id={id} x={-half} y={-half} width={size} height={size} patternUnits="userSpaceOnUse">
        <path
          d={`M${half} 0V${size}M0 ${half}H${size}`}
          strokeWidth={1 / scale}
          className="stroke-line"
        />
      </pattern>
      <rect
        x={bounds.left - reach}
        y={bounds.top - reach}
        width={bounds.right - bounds.left + 2 * reach}
        height={bounds.bottom - bounds.top + 2 * reach}
        fill={`url(#${id})`}
      />
    </g>
  );
}
