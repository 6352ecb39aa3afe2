import { withoutStop } from '../adventure/passage';
import { labelledEntry, type Entry } from '../adventure/read-entry';
import { sentencesOf } from '../readiness/prose/sentences';
import type { Scene } from '../records/scene';

/** The second half of a title is neither: "Act 2: The Return", "Ft. Greaves". */
function readsAsALine(words: string): boolean {
  return /^\p{Ll}|[.!?…]["”]?$/u.test(words) || /\s\p{Ll}{4,}/u.test(words);
}

/** "The dry mill race. Something below turns the wheel." Undefined for a plain name. */
export function readSceneLine(text: string): Pick<Scene, 'name' | 'note'> | undefined {
  const [first = '', ...others] = sentencesOf(text);
  const bySentence: Entry = { name: withoutStop(first), rest: others.join(' ') };
  const entry = [bySentence, labelledEntry({ text, bold: [] })].find(
    (each) => each && /\p{L}/u.test(each.name) && readsAsALine(each.rest),
  );
  return entry && { name: entry.name, note: entry.rest };
}
