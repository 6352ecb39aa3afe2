import { Store } from '@/lib/client/store';

export type Inventor = typeof import('@/lib/prep/npcs/invent-people');

/** The NPC who has just been invented, for as long as their card is up. */
export const newcomerId = new Store<string | null>(null);

/** Null until the word lists have arrived. */
export const inventor = new Store<Inventor | null>(null);

export async function loadInventor(): Promise<Inventor> {
  const loaded = await import('@/lib/prep/npcs/invent-people');
  inventor.set(loaded);
  return loaded;
}
