import { signed } from '@/lib/dice';
import { formatNumber } from '@/lib/engine/words';
import type { Figure } from '../figures';
import { DIE_SIZES } from './read-cell';
import type { Cell } from './sheet';

/** As the grid shows it. `readCell` reads it back. */
export function showFigure({ kind, unit, blank = '' }: Cell, figure: Figure | null): string {
  if (figure === null || figure === '') return blank;
  if (typeof figure === 'boolean') return figure ? 'yes' : 'no';
  if (Array.isArray(figure)) return figure.join(', ') || (kind === 'callings' ? 'anyone' : 'none');
  if (typeof figure === 'string') {
    return kind === 'die' && DIE_SIZES.includes(figure) ? `${figure} flat` : figure;
  }
  if (kind === 'signed') return signed(figure);
  if (kind === 'percent' || kind === 'multiplier') return `${figure}%`;
  return unit ? `${formatNumber(figure)} ${unit}` : formatNumber(figure);
}

/** A list is the same in any order. Undefined is no figure of the GM's. */
export function sameFigure(a: Figure | undefined, b: Figure | undefined): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item) => b.includes(item));
}
