import { Store } from '@/lib/client/store';

/** Opened by a key or from the side panel. Without an id it is for whoever that panel shows. */
export const openDialog = new Store<{
  kind: 'cast' | 'transform' | 'summon';
  actorId?: string;
} | null>(null);
