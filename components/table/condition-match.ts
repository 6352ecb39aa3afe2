/** Enough of a word to tell "paralysis" for Paralyzed, and "sleeping" for Asleep. */
const STEM = 5;
const SHORTEST_WITHIN = 4;

/** The condition, or failing that the spell, that the GM means by what they have typed so far. */
export function conditionMeant(
  typed: string,
  conditions: readonly string[],
  spells: readonly string[] = [],
): string | undefined {
  const start = typed.trim().toLowerCase();
  if (start === '') return undefined;
  const among = (names: readonly string[], fits: (name: string) => boolean): string | undefined =>
    names.find((name) => fits(name.toLowerCase()));
  const all = [...conditions, ...spells];
  const plainly =
    among(all, (name) => name === start) ?? among(all, (name) => name.startsWith(start));
  if (plainly || start.length < SHORTEST_WITHIN || start.includes(' ')) return plainly;

  const stem = start.slice(0, STEM);
  return (
    among(conditions, (name) => name.includes(stem)) ??
    among(spells, (name) => [`${name}d`, `${name}ed`].includes(start))
  );
}
