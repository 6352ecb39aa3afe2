import { memo, useMemo, type ReactElement } from 'react';
import { exitMarksOf, type DoorMark, type Signpost } from '@/lib/places/map/exit-marks';
import type { Site } from '@/lib/places/site';
import { DoorSign, SIGN_NAMES, SIGN_SIZE } from './door-sign';
import styles from './map.module.css';
import { Pin } from './pin';
import { boardOf, postsAt } from './signpost-bounds';

/** With fewer pixels to a square, signs would bury the rooms. */
export const FARTHEST = 5.5;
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
  const { at, to, words, title } = post;
  const { left, top, right, bottom } = boardOf(post);
  // Keys reach the same place through the room's exits, so it is no tab stop.
  const link = to &&
    onFollow && { role: 'button', 'aria-label': title, onClick: () => onFollow(to.id) };
  return (
    <Pin at={at} scale={scale} className={styles.post} {...(link ?? { 'aria-hidden': true })}>
      <title>{title}</title>
      <rect x={left} y={top} width={right - left} height={bottom - top} rx={5} />
      <text x={(left + right) / 2} y={(top + bottom) / 2 + 3.8}>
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
  waysOpened?: string[];
  /** Only these have signposts. */
  roomIds?: ReadonlySet<string>;
  onFollow?: (roomId: string) => void;
}

export const ExitSigns = memo(function ExitSigns({
  site,
  levelId,
  scale,
  waysFound,
  waysOpened,
  roomIds,
  onFollow,
}: ExitSignsProps): ReactElement {
  const { doors, signposts } = useMemo(
    () => exitMarksOf(site, levelId, waysOpened),
    [site, levelId, waysOpened],
  );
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
      {postsAt(signposts, roomIds).map((post) => (
        <Post key={post.way.id} post={post} scale={scale} onFollow={onFollow} />
      ))}
    </g>
  );
});
