// Stars are multiplication signs too. They are emphasis only where they hug words and open a word.
import { parseTree, spanOf } from '../markdown';
import { walk } from '../markdown/tree';

/** Matches words between two of `sign`, as the last of it is typed. */
export function typedBetween(sign: string): RegExp {
  const [edge, mark] = [sign.replaceAll('*', '\\*'), sign.charAt(0)];
  const words = `[^${mark}\\s](?:[^${mark}]*[^${mark}\\s])?`;
  return new RegExp(`(?:^|\\s)(${edge}(${words})${edge})$`);
}

function signsReadAsEmphasis(text: string): number[] {
  return [...walk(parseTree(text))].flatMap((node) => {
    if (node.type !== 'emphasis' && node.type !== 'strong') return [];
    const { start, end } = spanOf(node);
    const isInSum = /[\p{L}\p{N})%]/u.test(text.charAt(start - 1)) || /\d/.test(text.charAt(end));
    if (!isInSum) return [];
    return node.type === 'strong' ? [start, start + 1, end - 2, end - 1] : [start, end - 1];
  });
}

/** Escaping one pair can leave two other stars to pair up. */
const MOST_PASSES = 5;

/** Escapes the stars in pasted text that Markdown would take out of a sum such as 5*3*2. */
export function withSumsKept(pasted: string): string {
  let text = pasted;
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    const signs = new Set(signsReadAsEmphasis(text));
    if (signs.size === 0) break;
    text = text.replace(/[*_]/g, (sign, at: number) => (signs.has(at) ? `\\${sign}` : sign));
  }
  return text;
}
