import type { ReactElement, ReactNode } from 'react';

/** A spell's name, with its card on hover or focus. */
export function SpellName({
  name,
  children,
}: {
  name: string;
  children?: ReactNode;
}): ReactElement {
  return <>{children ?? name}</>;
}
