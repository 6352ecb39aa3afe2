import { refuse } from '@/lib/engine/refusal';
import { quoted } from '@/lib/engine/words';
import type { Cell } from './sheet';
import { plain } from './spelling';

const DIGITS = /^([a-z×]*) ?([+-]?) ?([\d.,](?:[\d.,'’ ]*\d)?) ?([a-z%×]*)$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:([,'’ ])\d{3})(?:\1\d{3})*(?:\.\d+)?$/;
const DOTTED_THOUSANDS = /^[1-9]\d{0,2}(?:\.\d{3})+$/;
const FRACTION = /^(\d)[/⁄](\d)$/;
const GOLD = ['gold', 'gp', 'g', 'coins'];
const TIMES = ['x', '×'];

/** No multiplier is meant to be under 10%, so a bare 2 doubles. */
const LEAST_BARE_PERCENT = 10;

/** The words that may stand beside the number: "40 gold", "DC 12", "3 turns". */
function unitsOf({ kind, unit, label }: Cell): string[] {
  if (kind === 'percent') return ['%'];
  if (kind === 'multiplier') return ['%', ...TIMES];
  if (unit === 'gold' || label === 'Gold') return GOLD;
  if (unit) return [plain(unit)];
  if (label === 'Regen') return ['hp'];
  return /turn|every/i.test(label) ? ['turn', 'turns'] : [plain(label)];
}

function valueOf(digits: string): number {
  if (THOUSANDS.test(digits)) return Number(digits.replace(/[,'’ ]/g, ''));
  if (DOTTED_THOUSANDS.test(digits)) {
    refuse(`${quoted(digits)} could be read two ways. Write it without the full stop.`);
  }
  return Number(digits.replace(',', '.'));
}

/** 1.1 × 100 is not quite 110. */
function asPercent(factor: number): number {
  return Number((factor * 100).toFixed(6));
}

/** It may not be whole or in range: that is for the figure's own schema to say. */
export function readNumber(cell: Cell, text: string): number {
  const typed = text.toLowerCase();
  const [, above, below] = FRACTION.exec(typed) ?? [];
  if (above && cell.kind === 'multiplier') return asPercent(Number(above) / Number(below));

  const [, before = '', sign, digits, after = ''] = DIGITS.exec(typed) ?? [];
  const size = digits ? valueOf(digits) : NaN;
  if (Number.isNaN(size)) refuse(`${quoted(text)} is not a number.`);
  const unit = before + after;
  if (unit !== '' && !unitsOf(cell).includes(unit)) {
    const wanted = cell.kind === 'percent' || cell.kind === 'multiplier' ? 'a percentage' : null;
    refuse(
      `${quoted(text)} is not ${wanted ?? (cell.unit ? `in ${cell.unit}` : 'a plain number')}.`,
    );
  }

  if (cell.kind === 'multiplier') {
    if (sign) refuse('A multiplier takes no sign. Write 125% for a quarter more.');
    const isFactor = TIMES.includes(unit) || (unit === '' && size < LEAST_BARE_PERCENT);
    return isFactor ? asPercent(size) : size;
  }
  if (cell.kind === 'percent' && unit === '' && size > 0 && size < 1) {
    refuse(`Write ${quoted(text)} as a percentage: ${asPercent(size)}%.`);
  }
  return sign === '-' ? 0 - size : size;
}
