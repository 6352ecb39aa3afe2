import type { Post } from '@/lib/prep/records/group';
import { walkBetween } from './paths';
import type { Site } from './site';

function walkRound(site: Site, { roomId, routeIds }: Post): string[] {
  if (!roomId || !site.room(roomId)) return [];
  const stops = [roomId, ...routeIds.filter((id) => site.room(id))];
  const legs = stops.flatMap((stop, place) => {
    const next = stops[place + 1] ?? roomId;
    // A town's rooms may have no exits at all, and its watch still makes its round.
    return walkBetween(site, stop, next) ?? [next];
  });
  return [roomId, ...legs.slice(0, -1)];
}

const known = new WeakMap<Site, WeakMap<Post, string[]>>();

/** Every room of a patrol's round, one to a turn, from its own. The last leads back to the first. */
export function roundOf(site: Site, post: Post): string[] {
  const rounds = known.get(site) ?? new WeakMap<Post, string[]>();
  const round = rounds.get(post) ?? walkRound(site, post);
  known.set(site, rounds.set(post, round));
  return round;
}
