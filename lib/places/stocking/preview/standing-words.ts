// How a preview's treasure stands, in words.
import { counted, listOf } from '@/lib/engine/words';
import { goldWords, type SectionBudget } from '../budget';
import type { Standing } from './standing';

/** More names than this would crowd the key. */
const MOST_NAMED = 2;

function namesOf(sections: SectionBudget[]): string {
  if (sections.length > MOST_NAMED) return counted(sections.length, 'section');
  return listOf(sections.map(({ section }) => section.name));
}

function shortWords({ budget, lacks, shortfall, trimmed, without }: Standing): string {
  const { sections } = budget;
  const short = sections.filter((_, place) => (lacks[place] ?? 0) > 0);
  const who = short.length < sections.length ? namesOf(short) : 'Treasure';
  const rooms = counted(trimmed.length + without.length, 'room');
  return `${who} ran ${goldWords(shortfall)} short, in ${rooms}.`;
}

/** Says how there can be gold left, and rooms that went short too. */
function unspentWords({ budget, lacks }: Standing): string {
  const spare = budget.sections.filter(({ left }) => left > 0);
  if (spare.length === 0) return '';
  if (budget.left <= 0) {
    const over = budget.sections.filter(({ left }) => left < 0);
    return over.length > 0 ? `Your hoards in ${namesOf(over)} draw on the other sections.` : '';
  }
  const gold = goldWords(budget.left);
  const isAtHand = budget.sections.some(({ left }, place) => left > 0 && (lacks[place] ?? 0) > 0);
  if (isAtHand) return `${gold} has come free since.`;
  return `${namesOf(spare)} ${spare.length === 1 ? 'has' : 'have'} ${gold} unspent.`;
}

/** The worst first. One section may run out while another has gold to spare. */
export function standingWords(standing: Standing): string {
  const { excess, shortfall, budget } = standing;
  if (excess > 0) return `Rolled treasure now passes the budget by ${goldWords(excess)}.`;
  const sentences = [
    budget.left < 0 && `Placed and locked hoards pass the budget by ${goldWords(-budget.left)}.`,
    shortfall > 0 && shortWords(standing),
    shortfall > 0 && unspentWords(standing),
    shortfall === 0 &&
      budget.left > 0 &&
      `${goldWords(budget.left)} is left over, for restocking and domain turns to spend.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'All of the treasure is placed.';
}
