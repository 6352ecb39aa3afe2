// The signs for what a room holds. Each has a shape of its own, so that none depends on its colour.
import clsx from 'clsx';
import { Skull } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './map.module.css';

export type ContentKind = 'monster' | 'hoard' | 'trap';

/** What is only rolled so far is dark and solid, and what is really there is pale. */
export type ContentLook = 'rolled' | 'real';

/** In pixels, at a size of 1. */
export const MARK_ACROSS = 18;

const SHAPES: Record<ContentKind, ReactElement> = {
  monster: (
    <>
      <circle r={8.5} className={styles.body} />
      <Skull aria-hidden x={-6} y={-6} size={12} strokeWidth={2.4} />
    </>
  ),
  hoard: (
    <>
      <path d="M-4.5 -7H4.5L8.5 -2L0 8.5L-8.5 -2Z" className={styles.body} />
      <path d="M-8 -2H8M-2 -7L-3.2 -2L0 8L3.2 -2L2 -7" className={styles.facets} />
    </>
  ),
  trap: (
    <>
      <path d="M0 -8.5L9 7.5H-9Z" className={styles.body} />
      <path d="M0 -2.2V1.6M0 4.7V4.8" className={styles.warning} />
    </>
  ),
};

interface ContentMarkProps {
  kind: ContentKind;
  look?: ContentLook;
  x?: number;
  y?: number;
  size?: number;
}

export function ContentMark(props: ContentMarkProps): ReactElement {
  const { kind, look = 'real', x = 0, y = 0, size = 1 } = props;
  return (
    <g
      transform={`translate(${x} ${y}) scale(${size})`}
      className={clsx(styles.content, styles[kind], look === 'rolled' && styles.rolled)}
    >
      {SHAPES[kind]}
    </g>
  );
}

/** The same mark, to stand in a line of text. */
export function ContentIcon({ kind, look }: Pick<ContentMarkProps, 'kind' | 'look'>): ReactElement {
  return (
    <svg aria-hidden viewBox="-10 -10 20 20" className={clsx(styles.colours, 'size-4 shrink-0')}>
      <ContentMark kind={kind} look={look} />
    </svg>
  );
}
