import type { Receipt } from '@/lib/engine/history';

export const REASON_NAMES: Record<Receipt['reason'], string> = {
  reward: 'Reward',
  fight: 'Fight',
  check: 'Check',
  opening: 'Opening balance',
  spent: 'Spent',
  lost: 'Lost',
  used: 'Used up',
  given: 'Given',
  split: 'Split',
  sold: 'Sold',
  debt: 'Debt',
  correction: 'Correction',
};
