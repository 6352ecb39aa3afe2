import type { ReactElement } from 'react';

export function StockView(): ReactElement | null {
  return null;
}
