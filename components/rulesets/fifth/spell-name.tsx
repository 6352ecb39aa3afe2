import type { ReactElement, ReactNode } from 'react';

interface SpellNameProps {
  name: string;
  onPress?: () => void;
  children?: ReactNode;
}

/** A spell's name, with its card on hover or focus. */
export function SpellName({ name, onPress, children }: SpellNameProps): ReactElement {
  return (
    <button type="button" onClick={onPress}>
      {children ?? name}
    </button>
  );
}
