/** "Pim", "Pim and Isolde", "Pim, Isolde and Yevane". */
export function listOf(names: readonly string[]): string {
  if (names.length <= 1) return names.join('');
  return `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

/** Names a few, and counts a crowd. */
export function whoOf(named: readonly { name: string }[], crowd = 'targets'): string {
  return named.length > 2 ? `${named.length} ${crowd}` : listOf(named.map(({ name }) => name));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

// Made once, since the encounter builder words a rating for every creature that it lists.
let numberFormat: Intl.NumberFormat | undefined;

export function formatNumber(value: number): string {
  numberFormat ??= new Intl.NumberFormat('en-GB');
  return numberFormat.format(value);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** "1st", "12th", "23rd". */
export function ordinal(count: number): string {
  const isTeen = count % 100 >= 11 && count % 100 <= 13;
  return `${count}${(!isTeen && ['', 'st', 'nd', 'rd'][count % 10]) || 'th'}`;
}

/** The parts that have something to say, with `between` between them. */
export function joined(
  parts: readonly (string | false | null | undefined)[],
  between = ', ',
): string {
  return parts.filter(Boolean).join(between);
}

/** At most so many UTF-16 units, and never half of an emoji. */
export function cutTo(text: string, length: number): string {
  return text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
}

const LONGEST_QUOTE = 60;

/** Someone's own text, for a message about it. */
export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${cutTo(text, LONGEST_QUOTE)}…` : text}”`;
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
