import type { ReactElement, ReactNode } from 'react';
import styles from './cards.module.css';

/** Rows as even as can be: four make a square, and five a three and a two. */
function columnsFor(count: number): number {
  const rows = count <= 3 ? 1 : Math.max(2, Math.floor(Math.sqrt(count)));
  return Math.ceil(count / rows);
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
