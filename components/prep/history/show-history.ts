import { History } from 'lucide-react';
import { Store } from '@/lib/client/store';
import type { RowAction } from '../editing/row';

/** The record whose history is open. */
export const historyShown = new Store<string | null>(null);

export function historyAction(recordId: string): RowAction {
  return { label: 'Earlier versions', icon: History, run: () => historyShown.set(recordId) };
}
