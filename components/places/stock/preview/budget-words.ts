import { counted, listOf } from '@/lib/engine/words';
import type { Site } from '@/lib/places/site';
import { goldWords, type LevelBudget } from '@/lib/places/stocking/budget';
import type { Standing } from '@/lib/places/stocking/preview-budget';

function shortfallWords(site: Site, { trimmed, without, shortfall }: Standing): string {
  const keys = trimmed.map(({ roomId }) => site.room(roomId)?.key ?? '');
  const cuts = [
    keys.length === 1 && `the find in room ${keys[0]} was trimmed`,
    keys.length > 1 && `the finds in rooms ${listOf(keys)} were trimmed`,
    without.length > 0 && `${counted(without.length, 'room')} went without`,
  ];
  return `Treasure ran out, ${goldWords(shortfall)} short: ${cuts.filter(Boolean).join(', and ')}.`;
}

/** Says why a section can show gold left, and still have rooms that went short. */
function overshareWords({ sections }: LevelBudget): string {
  const over = sections.filter(({ left }) => left < 0).map(({ section }) => section.name);
  if (over.length === 0 || sections.every(({ left }) => left <= 0)) return '';
  return `Your hoards in ${listOf(over)} draw on the other sections.`;
}

/** The worst first. One section may run out while another has gold to spare. */
export function standingWords(site: Site, standing: Standing): string {
  const { excess, shortfall, budget } = standing;
  if (excess > 0) return `Rolled treasure now passes the budget by ${goldWords(excess)}.`;
  const sentences = [
    budget.left < 0 && `Placed and locked hoards pass the budget by ${goldWords(-budget.left)}.`,
    shortfall > 0 && shortfallWords(site, standing),
    shortfall > 0 && budget.left <= 0 && overshareWords(budget),
    budget.left > 0 &&
      `${goldWords(budget.left)} is left over${shortfall > 0 ? ' on the level' : ''}.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'All of the treasure is placed.';
}
