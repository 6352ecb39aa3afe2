import { plainText, type GameEvent, type Phrase } from '@/lib/engine/events';
import { listOf } from '@/lib/engine/words';

/** What befell one or more, in the order that it happened. With no names it is about nobody. */
interface Story {
  names: string[];
  told: Phrase;
}

const LETTERED = /^(.+) ([A-Z]{1,2})$/;

/** "Kobold A, B and C". */
function namesInShort(names: readonly string[]): string {
  return listOf(
    names.map((name, place) => {
      const [, kind, letter = name] = LETTERED.exec(name) ?? [];
      return kind === LETTERED.exec(names[place - 1] ?? '')?.[1] ? letter : name;
    }),
  );
}

function storiesIn(events: readonly GameEvent[]): Story[] {
  const stories = new Map<string | number, Story>();
  events.forEach(({ text }, place) => {
    const [subject, ...told] = text;
    // "Pim's turn" starts with a name too, but cannot be carried on from another sentence.
    const isSubject = typeof subject === 'object' && plainText(told).startsWith(' ');
    if (!isSubject || subject.actorId === undefined) {
      stories.set(place, { names: [], told: text });
      return;
    }
    const story = stories.get(subject.actorId);
    if (story) story.told.push(',', ...told);
    else stories.set(subject.actorId, { names: [subject.strong], told });
  });
  return [...stories.values()];
}

/** A line for each who was caught up in it, shared by those who fared alike. */
export function summarise(events: readonly GameEvent[]): Phrase[] {
  const lines: Story[] = [];
  for (const story of storiesIn(events)) {
    const words = plainText(story.told);
    const alike = lines.find(({ names, told }) => names.length > 0 && plainText(told) === words);
    if (alike) alike.names.push(...story.names);
    else lines.push(story);
  }
  return lines.map(({ names, told }) => {
    if (names.length === 0) return told;
    return [{ strong: namesInShort(names) }, ...(names.length > 1 ? [': each'] : []), ...told];
  });
}
