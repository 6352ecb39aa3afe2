import type { PhrasingContent } from 'mdast';
import { listOf } from '@/lib/engine/words';
import { escapeLine, oneLine, writeParagraphs } from '../markdown/write-text';
import type { Fact } from '../records/fact';
import type { Npc } from '../records/npc';
import type { Thread } from '../records/thread';
import { knownAs } from './public-names';
import { inMidSentence, startsPlainly, withFullStop } from './sentences';

const SETTLED: Record<Thread['type'], string> = {
  debt: 'A debt was settled',
  promise: 'A promise was settled',
  quest: 'A quest came to its end',
};

function words(value: string): PhrasingContent {
  return { type: 'text', value };
}

/** "They met A, B and C." A last name such as "Who goes there?" closes the sentence itself. */
function sentence(
  opening: string,
  names: readonly string[],
  dress: (name: string, index: number) => PhrasingContent,
): string {
  const listed = names.flatMap((name, index) => {
    const joint = index === names.length - 1 ? ' and ' : ', ';
    return [words(index === 0 ? `${opening} ` : joint), dress(oneLine(name), index)];
  });
  const last = names.at(-1) ?? '';
  return writeParagraphs([withFullStop(last) === last ? listed : [...listed, words('.')]]);
}

export function scenesLine(names: readonly string[], opensTheNight: boolean): string {
  const inItalics = (name: string): PhrasingContent => ({
    type: 'emphasis',
    children: [words(name)],
  });
  if (!opensTheNight) return sentence('Then came', names, inItalics);
  const first = sentence('It began with', names.slice(0, 1), inItalics);
  return names.length > 1 ? `${first} ${scenesLine(names.slice(1), false)}` : first;
}

/** Each link has its own words, or the GM would read a true name where players will not. */
export function meetingsLine(npcs: readonly Npc[]): string {
  return sentence('They met', npcs.map(knownAs), (shown, index) => ({
    type: 'recordLink',
    target: npcs[index]?.id ?? '',
    shown,
    placed: false,
  }));
}

export function arrivalsLine(places: readonly string[]): string {
  const names = places.map(inMidSentence);
  const way =
    names.length > 2
      ? `Their way led past ${listOf(names.slice(0, -1))}, and on to ${names.at(-1)}`
      : `They came to ${names.join(', then ')}`;
  return escapeLine(withFullStop(way));
}

/** A fact is already in the players' words, and may be the very one that unmasks an alias. */
export function factLine({ name }: Fact): string {
  const learned = withFullStop(name);
  return escapeLine(
    startsPlainly(learned)
      ? `They learned that ${inMidSentence(learned)}`
      : `They learned something new: ${learned}`,
  );
}

export function threadLine(type: Thread['type'], name: string): string {
  return escapeLine(`${SETTLED[type]}: ${withFullStop(inMidSentence(name))}`);
}
