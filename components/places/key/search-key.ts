import type { SiteState } from '@/lib/engine/state/site';
import { roomTitle, type Site } from '@/lib/places/site';
import type { NameOf } from '@/lib/prep/markdown';
import { folded } from '@/lib/prep/rank-by-name';
import { pageText } from '@/lib/prep/record-text';
import type { Room } from '@/lib/prep/records/room';
import { contentsText } from './what-is-in';

/** All that each room says, read once, so that each letter typed costs only a comparison. */
export function textsOfRooms(site: Site, state: SiteState, nameOf: NameOf): Map<Room, string> {
  const contents = contentsText(site, state);
  return new Map(
    site.rooms.map((room) => {
      const notes = site.waysOf(room.id).map(({ exit }) => exit.note);
      return [
        room,
        folded(
          [roomTitle(room), pageText(room.markdown, nameOf), contents.get(room.id), ...notes].join(
            '\n',
          ),
        ),
      ];
    }),
  );
}

/** The rooms with every word typed in their text, or in the names of those who are there. */
export function searchKey(
  texts: ReadonlyMap<Room, string>,
  residents: ReadonlyMap<string, string>,
  query: string,
): Room[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  return [...texts].flatMap(([room, text]) => {
    const who = folded(residents.get(room.id) ?? '');
    return words.every((word) => text.includes(word) || who.includes(word)) ? room : [];
  });
}
