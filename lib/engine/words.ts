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

export function formatNumber(value: number): string {
  return value.toLocaleString('en-GB');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
