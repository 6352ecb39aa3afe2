import { create } from 'qrcode';
import { useMemo, type ReactElement } from 'react';

const QUIET_ZONE = 3;

function draw(text: string): { side: number; path: string } {
  const { size, data } = create(text, { errorCorrectionLevel: 'L' }).modules;
  const squares = [...data].map((isDark, index) =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : '',
  );
  return { side: size + 2 * QUIET_ZONE, path: squares.join('') };
}

/** Black on white in either theme, which is what cameras read best. */
export function QrCode({ link, className }: { link: string; className: string }): ReactElement {
  const { side, path } = useMemo(() => draw(link), [link]);
  return (
    <svg
      role="img"
      aria-label="QR code of the link"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      shapeRendering="crispEdges"
      className={`shrink-0 rounded-md bg-white ${className}`}
    >
      <path d={path} />
    </svg>
  );
}
