import { quoted } from '@/lib/engine/words';
import type { Note } from '../notes';
import { unwrap } from '../unwrap';
import type { Body } from './body';
import { ATTACK, SPELL_LIST } from './titles';

function stopsInMidSentence(words: string): boolean {
  if (SPELL_LIST.test(words)) return /[,:]$/.test(words);
  const lacksItsHit = /\battack(?: roll)?:/i.test(words) && !/\bhit:/i.test(words);
  return !/[.!?)"”’]$/.test(words) || /\d\)$/.test(words) || (lacksItsHit && !/\dd\d/i.test(words));
}

/** For the stat block that a text ends with. A paste has no end mark, so these are only signs. */
export function noteIfCutShort({ passages, emptySection }: Body, text: string, note: Note): void {
  const last = passages.at(-1);
  const words = unwrap(last?.paragraphs.at(-1) ?? []);
  const line = last?.opening.number;
  if (emptySection) {
    const heading = quoted(emptySection.text);
    note(`The text is cut short: nothing follows ${heading}.`, emptySection.number);
  } else if (text.lastIndexOf('{{monster') > text.lastIndexOf('}}')) {
    note('The text is cut short: its {{monster box is never closed.', line);
  } else if (!last || last.section === 'lore' || (last.opening.isBullet && ATTACK.test(words))) {
    // Lore holds no rule, and an attack in a list seldom has a full stop.
    return;
  } else if (stopsInMidSentence(words)) {
    note(`The text may be cut short: ${quoted(last.name || words)} stops in mid-sentence.`, line);
  } else if (last.section === 'traits' && !ATTACK.test(words)) {
    note('The text may be cut short: it ends before any actions.', line);
  }
}
