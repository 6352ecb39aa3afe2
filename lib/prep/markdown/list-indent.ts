/** Room for a list's numbers, where the usual indent would let them hang out of the page. */
export function listIndent(start: number | null | undefined): string | undefined {
  return start && start > 9 ? `${String(start).length + 2}ch` : undefined;
}
