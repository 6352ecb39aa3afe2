import { useCallback, useEffect, useState, type ReactElement } from 'react';
import type { Bounds, Drawing, PublicCutOut } from '@/lib/screen/public-view';
import styles from './map.module.css';

const RETRY_MS = 1500;

/** One that the network dropped is asked for again, since nobody is at the TV to reload it. */
function CutOut({ url, box }: { url: string; box: Bounds }): ReactElement | null {
  const [state, setState] = useState<'coming' | 'loaded' | 'failed'>('coming');

  useEffect(() => {
    if (state !== 'failed') return;
    const timer = setTimeout(() => setState('coming'), RETRY_MS);
    return () => clearTimeout(timer);
  }, [state]);

  // React can make an element well before it joins the page, and would miss a load in between.
  const startLoading = useCallback(
    (image: SVGImageElement | null) => image?.setAttribute('href', url),
    [url],
  );

  if (state === 'failed') return null;
  return (
    <image
      ref={startLoading}
      x={box.left}
      y={box.top}
      width={box.right - box.left}
      height={box.bottom - box.top}
      preserveAspectRatio="none"
      data-loaded={state === 'loaded' || undefined}
      className={styles.cutOut}
      onLoad={() => setState('loaded')}
      onError={() => setState('failed')}
    />
  );
}

interface CutOutsProps {
  cutOuts: PublicCutOut[];
  drawing: Drawing;
  api: string;
}

/** The revealed parts of a picture, each set in a rim of rock, with a trail where two are joined. */
export function CutOuts({ cutOuts, drawing, api }: CutOutsProps): ReactElement {
  const floors = drawing.rooms.map(({ outline }) => `M${outline.join(' ')}Z`).join('');
  const trails = drawing.passages.map(({ path }) => `M${path.join(' ')}`).join('');
  return (
    <g aria-hidden>
      <path d={floors} className={styles.rim} />
      <path d={trails} className={styles.trailBed} />
      <path d={trails} className={styles.trail} />
      <path d={floors} className={styles.edge} />
      {cutOuts.map(({ id, box }) => (
        <CutOut key={id} url={`${api}/cut-outs/${id}`} box={box} />
      ))}
    </g>
  );
}
