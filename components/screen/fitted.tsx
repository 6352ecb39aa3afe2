import clsx from 'clsx';
import { useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { beforePaint } from '@/components/ui/before-paint';
import styles from './stage.module.css';

const SMALLEST_SCALE = 0.12;
const HALVINGS = 7;
const FULL_ENOUGH = 0.8;

/** A word too long for its line is broken, rather than shrunk below this. */
const SMALLEST_FOR_A_WORD = 0.45;

function overflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
}

/** Type that changed its size on every turn would be restless to read, as well as slow. */
function fitsWellEnough(box: HTMLElement): boolean {
  const isFullSize = box.style.getPropertyValue('--fit') === '1';
  const filled = (box.firstElementChild?.clientHeight ?? 0) / box.clientHeight;
  return !overflows(box) && !box.hasAttribute('tabindex') && (isFullSize || filled >= FULL_ENOUGH);
}

function fit(box: HTMLElement): void {
  function fitsAt(scale: number): boolean {
    box.style.setProperty('--fit', String(scale));
    box.toggleAttribute('data-cramped', scale < SMALLEST_FOR_A_WORD);
    return !overflows(box);
  }

  if (fitsAt(1)) return box.removeAttribute('tabindex');
  let [low, high] = [SMALLEST_SCALE, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  // What is left over on a phone scrolls, and so must be reachable by keyboard.
  if (fitsAt(low)) box.removeAttribute('tabindex');
  else box.tabIndex = 0;
}

interface FittedProps {
  className?: string;
  /** A guess at the scale, for a page that has yet to run its script. */
  guess?: number;
  /** Its scale depends on its height alone, and is kept through a small change in that. */
  byHeight?: boolean;
  children: ReactNode;
}

/** Centres its content from top to bottom, and shrinks its em until all of it is in sight. */
export function Fitted({ className, guess = 1, byHeight, children }: FittedProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  // Each step of the search lays the page out again, and this runs on every turn.
  useLayoutEffect(() =>
    beforePaint(() => {
      const box = ref.current;
      if (box && !(byHeight && fitsWellEnough(box))) fit(box);
    }),
  );

  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    const refit = (): void => fit(box);
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, []);

  const style: Record<string, number> = { '--fit': guess };
  return (
    <div ref={ref} className={clsx(styles.fitted, className)} style={style}>
      <div>{children}</div>
    </div>
  );
}
