const KEEPS_ITS_HYPHEN = /(?:\d|-\p{L}+|\b(?:non|half|self|well|two|one|ill|all|will))[-‐]$/iu;
const SECOND_HALF = /^(?:foot|feet|level|handed|like|sized|aligned|shaped|radius|wide)\b/i;

/** Lines that a column wrapped, as the one line that they were. */
export function unwrap(lines: readonly string[]): string {
  const pieces = lines.map((line, at) => {
    const next = lines[at + 1];
    if (next === undefined) return line;
    const end = line.slice(-30);
    if (/\d[–/]$/.test(end)) return line;
    if (!/[\p{L}\d][-‐]$/u.test(end)) return `${line} `;
    const isCompound = KEEPS_ITS_HYPHEN.test(end) || SECOND_HALF.test(next);
    const isOneWord = /^\p{Ll}/u.test(next) || (/\p{Lu}.$/u.test(end) && /^\p{Lu}{2}/u.test(next));
    return isOneWord && !isCompound ? line.slice(0, -1) : line;
  });
  return pieces.join('').trim();
}

/** How many more brackets a text opens than it closes. */
export function openBrackets(text: string): number {
  return text.split(/[([]/).length - text.split(/[)\]]/).length;
}

/** The parts of a text, cut only where `separator` stands outside brackets. It must be global. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [start, counted, depth] = [0, 0, 0];
  for (const { 0: found, index } of text.matchAll(separator)) {
    depth += openBrackets(text.slice(counted, index));
    counted = index;
    if (depth > 0) continue;
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}
