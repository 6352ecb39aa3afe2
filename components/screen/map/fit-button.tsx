import { Scan, ZoomIn } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './map.module.css';

interface FitButtonProps {
  isFar: boolean;
  onClick(): void;
}

export function FitButton({ isFar, onClick }: FitButtonProps): ReactElement {
  const Icon = isFar ? ZoomIn : Scan;
  return (
    <button
      type="button"
      className={styles.fit}
      onClick={onClick}
      // A double click on the screen asks for full screen.
      onDoubleClick={(event) => event.stopPropagation()}
    >
      <Icon aria-hidden className="size-[1.15em]" />
      {isFar ? 'Close up' : 'Whole map'}
    </button>
  );
}
