import { plainText, type GameEvent, type Phrase } from '@/lib/engine/events';
import { listOf } from '@/lib/engine/words';

/** What befell one or more, in the order that it happened. With no names it is about nobody. */
interface Story {
  names: string[];
  told: Phrase;
}

/** A multiattack is told blow by blow. A volley of more is told by whom it struck. */
const MOST_BLOWS = 5;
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
function byFate(events: readonly GameEvent[]): GameEvent[] {
  const lines: Story[] = [];
  for (const story of storiesIn(events)) {
    const words = plainText(story.told);
    const alike = lines.find(({ names, told }) => names.length > 0 && plainText(told) === words);
    if (alike) alike.names.push(...story.names);
    else lines.push(story);
  }
  return lines.map(({ names, told }) => {
    if (names.length === 0) return { text: told };
    const each = names.length > 1 ? [': each'] : [];
    return { text: [{ strong: namesInShort(names) }, ...each, ...told] };
  });
}

/** "Bless ends on Isolde" and "Bless ends on Pim" become one. */
function withEndingsJoined(lines: readonly GameEvent[]): GameEvent[] {
  const joined: GameEvent[] = [];
  const namesAfter = new Map<string, { names: string[]; line: GameEvent }>();
  for (const line of lines) {
    const opening = line.text.slice(0, -1);
    const last = line.text.at(-1);
    const name = typeof last === 'object' && last.actorId ? last.strong : undefined;
    const alike = name === undefined ? undefined : namesAfter.get(plainText(opening));
    if (name !== undefined && alike) {
      alike.names.push(name);
      alike.line.text = [...opening, { strong: namesInShort(alike.names) }];
      continue;
    }
    joined.push(line);
    if (name !== undefined) namesAfter.set(plainText(opening), { names: [name], line });
  }
  return joined;
}

/** One does something to another: "Vorrakhal hits Pim". */
function isBlow({ text }: GameEvent): boolean {
  return text.filter((part) => typeof part === 'object' && part.actorId).length > 1;
}

/** A line for each blow, with what came of it and then the roll that decided it. */
function byBlow(events: readonly GameEvent[]): GameEvent[] {
  const lines: GameEvent[] = [];
  for (const event of events) {
    const line = lines.at(-1);
    if (line && !isBlow(event)) line.text = [...line.text, '. ', ...event.text];
    else lines.push({ text: event.text, working: event.working });
  }
  return lines;
}

/** A step of many events in a few lines. */
export function summarise(events: readonly GameEvent[]): GameEvent[] {
  const blows = events.filter(isBlow).length;
  return blows > 1 && blows <= MOST_BLOWS ? byBlow(events) : withEndingsJoined(byFate(events));
}
