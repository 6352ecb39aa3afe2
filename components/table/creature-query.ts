import { filterCreatures, NO_FILTERS } from '@/components/bestiary/filter-creatures';
import { pluralOf } from '@/lib/engine/plurals';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { listOf } from '@/lib/engine/words';
import { folded } from '@/lib/prep/rank-by-name';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { readCountedName, type Count } from '@/lib/prep/typed/counted-name';
import { isSlipFor } from '@/lib/prep/typed/slips';

/** A shorter word is one letter away from too many others. */
const SHORTEST_SLIP = 5;

/** "3 goblins", "goblin x3", "1d4 wolves" or "PCs + 1 bandits". */
export function readCreatureQuery(text: string): { count: Count; name: string } {
  const { count = 1, name } = readCountedName(text);
  return { count, name };
}

/** The same where only a set number will do. Dice are left in the name, and so find nothing. */
export function readNumberedQuery(text: string): { count: number; name: string } {
  const { count, name } = readCreatureQuery(text);
  return typeof count === 'number' ? { count, name } : { count: 1, name: text.trim() };
}

function matching(creatures: CreatureSummary[], search: string): CreatureSummary[] {
  return filterCreatures(creatures, { ...NO_FILTERS, search });
}

function wordsOf(name: string): string[] {
  return folded(name).match(/[\p{L}\d]+/gu) ?? [];
}

/** What was meant by a name that finds nothing because of a slip: "gobins". */
export function respelled(creatures: CreatureSummary[], name: string): string {
  if (matching(creatures, name).length > 0) return name;
  const known = [...new Set(creatures.flatMap((creature) => wordsOf(creature.name)))];
  const mended = wordsOf(name).map((typed) => {
    if (typed.length < SHORTEST_SLIP || matching(creatures, typed).length > 0) return typed;
    const meant = known.find((word) => isSlipFor(typed, word) || isSlipFor(typed, pluralOf(word)));
    return meant ?? typed;
  });
  return mended.join(' ');
}

export function searchCreatures(
  creatures: CreatureSummary[],
  name: string,
  { forgivesSlips = true } = {},
): CreatureSummary[] {
  if (name.trim() === '') return [];
  return matching(creatures, forgivesSlips ? respelled(creatures, name) : name);
}

/** "as bandit". Blank for a creature of the library. */
export function lineageOf({ own }: CreatureSummary): string {
  if (!own) return '';
  return own.baseName ? `as ${own.baseName.toLowerCase()}` : 'your own';
}

export interface Band {
  creature: CreatureSummary;
  count: Count;
}

/** "2 × Orc and 1 × Ogre". */
export function bandsText(bands: readonly Band[]): string {
  return listOf(bands.map(({ count, creature }) => `${count} × ${creature.name}`));
}

/** A plus after a name parts two kinds. One after a number or "PCs" belongs to the count. */
const BETWEEN_KINDS = /,\s*(?:and\s)?|\s(?:and|&)\s|(?<=\p{L}{2})(?<!\bPCs?)\s\+\s/iu;

function kindsIn(text: string): string[] {
  return text.split(BETWEEN_KINDS).filter((part) => part.trim() !== '');
}

function bandOf(creatures: CreatureSummary[], text: string): Band | undefined {
  const { count, name } = readCreatureQuery(text);
  const [creature] = searchCreatures(creatures, name);
  return creature && { creature, count };
}

/** "2 orcs and an ogre". Empty unless it names several kinds, and each of them is known. */
export function readBands(creatures: CreatureSummary[], text: string): Band[] {
  const bands = kindsIn(text).map((part) => bandOf(creatures, part));
  return bands.length > 1 && bands.every((band) => band !== undefined) ? bands : [];
}

/** Undefined unless the words are a count and a creature's whole name, or that name for one. */
function bandNamed(creatures: CreatureSummary[], words: string): Band | undefined {
  const { count, name } = readCountedName(words);
  const typed = wordsOf(respelled(creatures, name)).join(' ');
  const creature = searchCreatures(creatures, name).find((each) => {
    const forms = count === undefined ? [each.name] : [each.name, pluralOf(each.name)];
    return forms.some((form) => wordsOf(form).join(' ') === typed);
  });
  const isHeld = typeof count !== 'number' || (count >= 1 && count <= MAX_COMBATANTS);
  return creature && isHeld ? { creature, count: count ?? 1 } : undefined;
}

/** The bands that a text names in full, and its other parts. None, unless something is counted. */
export function bandsNamedIn(
  creatures: CreatureSummary[],
  text: string,
): { bands: Band[]; others: string[] } {
  const parts = kindsIn(text).map((part) => part.trim());
  const isCounted = (part: string): boolean => readCountedName(part).count !== undefined;
  if (!parts.some(isCounted)) return { bands: [], others: parts };
  // A creature's own name may hold a comma or an "and".
  const whole = bandNamed(creatures, text);
  if (whole) return { bands: [whole], others: [] };
  const bands: Band[] = [];
  const others: string[] = [];
  for (let at = 0; at < parts.length; at++) {
    const [part = '', next] = parts.slice(at);
    const ofTwo = next && !isCounted(next) ? bandNamed(creatures, `${part}, ${next}`) : undefined;
    const band = ofTwo ?? bandNamed(creatures, part);
    if (band) bands.push(band);
    else others.push(part);
    if (ofTwo) at++;
  }
  return { bands, others };
}
