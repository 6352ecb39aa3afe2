import { titleOf } from '../record-words';
import { recordsOfKind, type PrepIndex } from '../records';

export interface Disguise {
  name: string;
  alias: string;
}

/** Words that begin a name without giving anyone away. */
const TITLES =
  /^(the|old|young|little|big|sir|dame|lady|lord|king|queen|captain|master|mistress|mother|father|brother|sister|doctor)$/i;

export function knownAs({ name, alias }: Disguise): string {
  return alias || name;
}

/** What a link says to players. A link's own wording stands, unless it is a name they lack. */
export function linkWords(records: PrepIndex, id: string, shown: string | null = null): string {
  const record = records.get(id);
  if (record?.kind === 'npc') return shown ? disguised(shown, [record]) : knownAs(record);
  if (shown) return shown;
  // A note's title is its own secret text.
  return record && record.kind !== 'note' ? titleOf(record, records) : '…';
}

/** Everyone in the prep who goes by another name. */
export function disguisesIn(records: PrepIndex): Disguise[] {
  const rosterLines = recordsOfKind(records, 'fight').flatMap(({ roster, waves }) => [
    ...roster,
    ...waves.flatMap((wave) => wave.roster),
  ]);
  return [...recordsOfKind(records, 'npc'), ...rosterLines].filter(
    ({ name, alias }) => name && alias,
  );
}

/** The whole name, and each part by which someone might be called: "Orla" of "Orla Venn". */
function giveaways({ name, alias }: Disguise): string[] {
  const known = alias.toLowerCase().split(/\s+/);
  const parts = name
    .split(/\s+/)
    .filter((part) => /^\p{Lu}.{2}/u.test(part) && !TITLES.test(part))
    .filter((part) => !known.includes(part.toLowerCase()));
  return [name, ...parts];
}

/** Puts the alias wherever plain text has a true name. */
export function disguised(text: string, disguises: readonly Disguise[]): string {
  const masked = disguises.filter(({ alias }) => alias);
  if (masked.length === 0) return text;
  const aliases = new Map([
    ...masked.flatMap((each) => giveaways(each).map((word) => [word, each.alias] as const)),
    // An alias may hold the true name, as "Old Tom" does "Tom", and must not be replaced in part.
    ...masked.map(({ alias }) => [alias, alias] as const),
  ]);
  const choices = [...aliases.keys()]
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return text.replace(anyName, (word) => aliases.get(word) ?? word);
}
