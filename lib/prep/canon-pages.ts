import { plainText, type NameOf } from './markdown/plain-text';
import { folded } from './rank-by-name';
import type { CanonPage, CanonQuestion, CanonTopic } from './records/canon';

export const TOPIC_WORDS: Record<CanonTopic, { one: string; heading: string }> = {
  place: { one: 'Place', heading: 'Places' },
  faction: { one: 'Faction', heading: 'Factions' },
  history: { one: 'History', heading: 'History' },
  other: { one: 'Other', heading: 'Everything else' },
};

const GIST_LENGTH = 180;

export function openQuestionsOn({ questions }: CanonPage): CanonQuestion[] {
  return questions.filter(({ isSettled }) => !isSettled);
}

/** The page's opening words, less its headings. */
export function gistOf({ markdown }: CanonPage, nameOf: NameOf): string {
  const opening = markdown.split(/\n{2,}/).find((block) => /^\s*[^\s#]/.test(block)) ?? '';
  const words = plainText(opening, nameOf).replace(/\s+/g, ' ').trim();
  if (words.length <= GIST_LENGTH) return words;
  return `${words.slice(0, GIST_LENGTH).replace(/ \S*$/, '')}…`;
}

/** By name, those with every word typed somewhere in their name, text or questions. */
export function searchCanon(
  pages: readonly CanonPage[],
  query: string,
  nameOf: NameOf,
): CanonPage[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  function matches({ name, markdown, questions }: CanonPage): boolean {
    const parts = [name, plainText(markdown, nameOf), ...questions.map(({ text }) => text)];
    const text = folded(parts.join(' '));
    return words.every((word) => text.includes(word));
  }
  const found = words.length === 0 ? pages : pages.filter(matches);
  return found.toSorted((a, b) => a.name.localeCompare(b.name));
}
