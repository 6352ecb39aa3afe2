import { wordsFrom, type Line } from '../lines';
import { DIVIDER, findName } from '../naming';
import { isFurniture } from './furniture';
import { opensHead, readHead, type Head } from './head';
import { isTypeLine } from './type-line';

/** The top of what may be a stat block. */
export interface Top {
  head: Head;
  name?: Line;
  /** What stands between its name and its figures. */
  preamble: Line[];
  /** The place of its first line. */
  first: number;
}

/** The type line over a head, which may have wrapped: its words, and the place of its start. */
function typeLineAbove(
  lines: readonly Line[],
  below: number,
  floor: number,
): [string, number] | [] {
  let at = below;
  for (let passed = 0; passed < 4; passed += 1) {
    at = wordsFrom(lines, at - 1, -1);
    const line = lines[at];
    if (at < floor || line?.kind !== 'words') break;
    if (isTypeLine(line.text)) {
      const wrap = at + 1 < below && /^[\p{Ll}(][^.:]{0,40}$/u.test(lines[at + 1]?.text ?? '');
      return [
        wrap || line.text.endsWith(',') ? `${line.text} ${lines[at + 1]?.text}` : line.text,
        at,
      ];
    }
    if (line.level && !DIVIDER.test(line.text)) break;
  }
  return [];
}

function topOf(lines: readonly Line[], head: Head, start: number, floor: number): Top {
  const [typeLine, typeAt] = head.typeLine ? [] : typeLineAbove(lines, start, floor);
  let below = typeAt ?? start;
  const above = (): number => wordsFrom(lines, below - 1, -1);
  while (above() >= floor && isFurniture(lines[above()]?.text ?? '')) below = above();
  const nameAt = findName(lines, below, floor);

  const first = nameAt ?? typeAt ?? start;
  const preamble = lines.slice(first + 1, start).filter((line) => {
    const isType = typeLine?.includes(line.text);
    return line.kind === 'words' && !isType && !DIVIDER.test(line.text) && !isFurniture(line.text);
  });
  return {
    head: { ...head, typeLine: head.typeLine ?? typeLine },
    name: nameAt === undefined ? undefined : lines[nameAt],
    preamble,
    first,
  };
}

/** Every run of labels that has an AC or HP among them, with the name over it. */
export function findTops(lines: readonly Line[]): Top[] {
  const tops: Top[] = [];
  let floor = 0;
  for (let at = 0; at < lines.length; at += 1) {
    const line = lines[at];
    if (!line || !opensHead(line)) continue;
    const head = readHead(lines, at);
    const { ac, hp, hitDice } = head.fields;
    // A sentence that wraps at "hit points" or "AC" has one label, and no type line over it.
    const isAlone = !head.scores && !(ac && (hp ?? hitDice));
    const top = (ac ?? hp) ? topOf(lines, head, at, floor) : undefined;
    if (top && (!isAlone || top.head.typeLine)) {
      tops.push(top);
      floor = head.last + 1;
      at = head.last;
    } else if (head.last > at && !ac && !hp) at = head.last;
  }
  return tops;
}
