import type { Party } from '@/lib/engine/state/party';

/** The fallen and the absent keep their places. Companions need none. */
export function placesTaken({ heroes }: Party): number {
  return heroes.filter(({ inReserve, companion }) => !inReserve && companion === null).length;
}
