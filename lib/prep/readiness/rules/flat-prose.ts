import type { ListItem, RootContent } from 'mdast';
import { textOfNode } from '../../markdown';
import type { Fault } from '../fault';
import { linesOf } from '../lines';
import { withoutSpeech, wordsOf } from '../prose/sentences';
import { ANY_NAME } from '../written-blocks';

const FEWEST_LEAD_INS = 2;
/** Two dashes are one aside, which is no habit. */
const FEWEST_DASHES = 3;
const MOST_WORDS_PER_DASH = 25;

/** Not a range of numbers, and not a minus. */
const DASH = /(?<!\d)—|—(?!\d)|(?<=[^\d\s]) (?:–|--?) (?=\D)|(?<=\p{L})--(?=\p{L})/gu;
const ROOM_HEADING =
  /^(?:(?:room|area) [a-z]?\d+|[a-z]?\d{1,3}[a-z]?[.:)] |[a-z]\d{1,3} )|\b(?:room|map|dungeon) keys?\b|^(?:the )?(?:key|rooms)$/i;

/** A label and its text. A sentence that merely begins with a bold name has no lead-in. */
function hasBoldLeadIn({ children: [first] }: ListItem): boolean {
  if (first?.type !== 'paragraph') return false;
  const [lead, ...rest] = first.children;
  if (lead?.type !== 'strong') return false;
  const label = textOfNode({ ...first, children: [lead] }, ANY_NAME);
  const text = textOfNode({ ...first, children: rest }, ANY_NAME);
  return /\p{L}/u.test(text) && (/[:.—–]\s*$/.test(label) || /^\s*[:.—–-]\s*\S/.test(text));
}

function isStringOfAsides(text: string): boolean {
  const narration = withoutSpeech(text);
  const dashes = narration.match(DASH)?.length ?? 0;
  return dashes >= FEWEST_DASHES && wordsOf(narration).length <= dashes * MOST_WORDS_PER_DASH;
}

/** A room's key is meant to be scanned by its bold words. */
export function isRoomKey(heading: string): boolean {
  return ROOM_HEADING.test(heading);
}

export function flatProseFaults(node: RootContent): Fault[] {
  const faults: Fault[] = [];
  const leadIns = node.type === 'list' ? node.children.filter(hasBoldLeadIn).length : 0;
  if (leadIns >= FEWEST_LEAD_INS) {
    faults.push({
      rule: 'flat-prose',
      part: 'lead-ins',
      why: `${leadIns} items open with a bold label, so none of them stands out.`,
      fix: 'Drop the labels, and let each item say its thing plainly.',
    });
  }
  if (linesOf(node).some(({ text, cells }) => !cells && isStringOfAsides(text))) {
    faults.push({
      rule: 'flat-prose',
      part: 'dashes',
      why: 'A string of asides between dashes hides the point from a quick glance.',
      fix: 'State the beat in short sentences, and stop.',
    });
  }
  return faults;
}
