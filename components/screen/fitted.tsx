import clsx from 'clsx';
import { useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import styles from './stage.module.css';

const SMALLEST_SCALE = 0.12;
const HALVINGS = 7;

/** A word too long for its line is broken, rather than shrunk below this. */
const SMALLEST_FOR_A_WORD = 0.45;

function fit(box: HTMLElement): void {
  function fitsAt(scale: number): boolean {
    box.style.setProperty('--fit', String(scale));
    box.toggleAttribute('data-cramped', scale < SMALLEST_FOR_A_WORD);
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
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
  children: ReactNode;
}

/** Centres its content from top to bottom, and shrinks its em until all of it is in sight. */
export function Fitted({ className, guess = 1, children }: FittedProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (ref.current) fit(ref.current);
  });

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
