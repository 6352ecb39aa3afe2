import { memo, type ReactElement } from 'react';
import { PlanDrawing } from '@/components/ui/plan/plan-drawing';
import { line, loop } from '@/components/ui/plan/plan-pen';
import styles from './map.module.css';
import type { Ground } from './use-ground';

/** With fewer pixels to a square, hatching is a smudge. */
const FAR = 8;

/** The plan, or else the picture with its rooms outlined and what joins them. */
export const GroundLayer = memo(function GroundLayer({
  ground,
  scale,
}: {
  ground: Ground;
  scale: number;
}): ReactElement {
  const { drawing, picture } = ground;
  if (!picture) return <PlanDrawing drawing={drawing} isFar={scale < FAR} />;

  const outlines = drawing.rooms.map(({ outline }) => loop(outline)).join('');
  const joins = drawing.passages.map(({ path }) => line(path)).join('');
  return (
    <g aria-hidden className={styles.traced}>
      <image
        href={picture.url}
        width={picture.width}
        height={picture.height}
        preserveAspectRatio="none"
      />
      <path d={outlines + joins} className={styles.halo} strokeWidth={3.5 / scale} />
      <path d={outlines} strokeWidth={1.5 / scale} />
      <path d={joins} strokeWidth={1.5 / scale} strokeDasharray={4 / scale} />
    </g>
  );
});
