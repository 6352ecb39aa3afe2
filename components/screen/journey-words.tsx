import clsx from 'clsx';
import { Eye, Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { PublicRemark } from '@/lib/screen/public-view';
import { Fitted } from './fitted';
import { leavesOf, lengthOf } from './journey-leaves';
import styles from './journey.module.css';
import stage from './stage.module.css';

/** A slow reader's pace, and a moment to look up. */
const MS_A_LETTER = 45;
const MS_TO_LOOK_UP = 4000;

function Remark({ speaker, text, gain }: PublicRemark): ReactElement {
  return (
    <li className={clsx(styles.remark, stage.rise)} data-gain={gain !== null || undefined}>
      <b>{speaker}</b> <q>{text}</q>{' '}
      {gain && (
        <span className={styles.gain}>
          <Eye aria-hidden />+{gain}
        </span>
      )}
    </li>
  );
}

interface JourneyWordsProps {
  text: string;
  remarks: readonly PublicRemark[];
}

/** More than a TV can hold comes in leaves that turn by themselves. A phone has them all at once. */
export function JourneyWords({ text, remarks }: JourneyWordsProps): ReactElement {
  const leaves = leavesOf(text, remarks);
  const [turns, setTurns] = useState(0);
  const [isHeld, setIsHeld] = useState(false);
  const [remarksSeen, setRemarksSeen] = useState(remarks.length);
  if (remarks.length !== remarksSeen) {
    // What has just been said does not wait for its leaf to come round.
    setRemarksSeen(remarks.length);
    setTurns(leaves.length - 1);
  }

  const open = leaves[turns % leaves.length];
  const wait = open && leaves.length > 1 && !isHeld && MS_TO_LOOK_UP + lengthOf(open) * MS_A_LETTER;
  useEffect(() => {
    if (!wait) return;
    const timer = setTimeout(() => setTurns(turns + 1), wait);
    return () => clearTimeout(timer);
  }, [turns, wait]);

  const HoldIcon = isHeld ? Play : Pause;
  return (
    <>
      <Fitted className={styles.words}>
        {leaves.map((leaf, number) => (
          <div key={number} className={styles.leaf} data-open={leaf === open || undefined}>
            {leaf.text && <p>{leaf.text}</p>}
            {leaf.remarks.length > 0 && (
              <ul aria-label="What is said">
                {leaf.remarks.map((remark, place) => (
                  <Remark key={place} {...remark} />
                ))}
              </ul>
            )}
          </div>
        ))}
      </Fitted>
      {leaves.length > 1 && (
        <button
          type="button"
          aria-pressed={isHeld}
          className={styles.folio}
          onClick={() => setIsHeld(!isHeld)}
        >
          <HoldIcon aria-hidden />
          <span className="sr-only">Stay on page</span> {(turns % leaves.length) + 1} of{' '}
          {leaves.length}
        </button>
      )}
    </>
  );
}
