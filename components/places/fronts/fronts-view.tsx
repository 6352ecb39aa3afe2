import type { ReactElement } from 'react';

export function FrontsView(): ReactElement | null {
  return null;
}
