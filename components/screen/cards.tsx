import type { ReactElement, ReactNode } from 'react';
import styles from './cards.module.css';

/** Rows as even as can be: four make a square, and five a three and a two. */
function columnsFor(count: number): number {
  return count <= 3 ? count : Math.ceil(Math.sqrt(count));
}

interface CardsProps {
  label: string;
  count: number;
  /** List items. */
  children: ReactNode;
}

export function Cards({ label, count, children }: CardsProps): ReactElement {
  const style: Record<string, number> = { '--columns': columnsFor(count) };
  return (
    <ul aria-label={label} className={styles.cards} style={style}>
      {children}
    </ul>
  );
}
