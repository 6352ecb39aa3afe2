import type { Finding } from './finding';

/**
 * Moves findings along with their text after an edit, so that marks stay beside their blocks until
 * the page has been judged again. One whose start was itself rewritten is left out meanwhile.
 */
export function followEdit(findings: Finding[], before: string, after: string): Finding[] {
  if (before === after || findings.length === 0) return findings;
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head += 1;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  const shift = after.length - before.length;

  return findings.flatMap((finding) => {
    const { span } = finding;
    if (!span || span.end <= head) return finding;
    const isBelow = span.start >= before.length - tail;
    if (!isBelow && span.start >= head) return [];
    const start = isBelow ? span.start + shift : span.start;
    return { ...finding, span: { ...span, start, end: Math.max(head, span.end + shift) } };
  });
}
