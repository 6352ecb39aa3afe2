import { memo, useMemo, type ReactElement } from 'react';
import { exitMarksOf, type DoorMark, type Signpost } from '@/lib/places/map/exit-marks';
import type { Site } from '@/lib/places/site';
import { DoorSign, SIGN_NAMES, SIGN_SIZE } from './door-sign';
import styles from './map.module.css';
import { Pin } from './pin';

/** With fewer pixels to a square, signs would bury the rooms. */
const FARTHEST = 7;
/** With fewer than this they shrink a little. */
const ROOMY = 18;

function Door({
  mark,
  scale,
  isFound,
}: {
  mark: DoorMark;
  scale: number;
  isFound: boolean;
}): ReactElement {
  const { at, heading, signs, way } = mark;
  const names = signs.map((sign) =>
    sign === 'secret' && isFound ? 'Secret, found' : SIGN_NAMES[sign],
  );
  return (
    <Pin at={at} scale={scale / Math.max(0.7, Math.min(1, scale / ROOMY))} aria-hidden>
      <title>{[...names, way.exit.note].filter(Boolean).join(' · ')}</title>
      {signs.map((sign, place) => {
        const along = (place - (signs.length - 1) / 2) * SIGN_SIZE;
        return (
          <DoorSign
            key={sign}
            sign={sign}
            x={-heading[1] * along}
            y={heading[0] * along}
            heading={heading}
            isFound={isFound}
          />
        );
      })}
    </Pin>
  );
}

interface PostProps {
  post: Signpost;
  scale: number;
  onFollow?: (roomId: string) => void;
}

function Post({ post, scale, onFollow }: PostProps): ReactElement {
  const { at, outward, to, words, title } = post;
  const [width, height] = [words.length * 6.2 + 12, 18];
  const [x, y] = [(outward[0] * width) / 2, (outward[1] * height) / 2];
  // Keys reach the same place through the room's exits, so it is no tab stop.
  const link = to &&
    onFollow && { role: 'button', 'aria-label': title, onClick: () => onFollow(to.id) };
  return (
    <Pin at={at} scale={scale} className={styles.post} {...(link ?? { 'aria-hidden': true })}>
      <title>{title}</title>
      <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx={5} />
      <text x={x} y={y + 3.8}>
        {words}
      </text>
    </Pin>
  );
}

interface ExitSignsProps {
  site: Site;
  levelId: string;
  scale: number;
  waysFound?: string[];
  onFollow?: (roomId: string) => void;
}

export const ExitSigns = memo(function ExitSigns({
  site,
  levelId,
  scale,
  waysFound,
  onFollow,
}: ExitSignsProps): ReactElement {
  const { doors, signposts } = useMemo(() => exitMarksOf(site, levelId), [site, levelId]);
  const found = new Set(waysFound);
  return (
    <g className={styles.signs}>
      {scale >= FARTHEST &&
        doors.map((mark) => (
          <Door
            key={`${mark.way.id} ${mark.roomId}`}
            mark={mark}
            scale={scale}
            isFound={found.has(mark.way.id)}
          />
        ))}
      {signposts.map((post) => (
        <Post key={post.way.id} post={post} scale={scale} onFollow={onFollow} />
      ))}
    </g>
  );
});
