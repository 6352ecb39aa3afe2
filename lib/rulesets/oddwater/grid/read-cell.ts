import { Refusal, refuse } from '@/lib/engine/refusal';
import { quoted } from '@/lib/engine/words';
import { ELEMENTS, PHYSICAL } from '../elements';
import { figureProblem, type Figure, type Figures } from '../figures';
import { STATUS_NAMES } from '../statuses';
import { readNumber } from './read-number';
import type { Cell } from './sheet';
import { didYouMean, nearest, plain } from './spelling';

/** One cell can give two figures: "1d8+2" is a die and a damage bonus. */
export type CellReading = { figures: Figures } | { problem: string };

const LONGEST_CELL = 300;
const NOTHING = /^(?:none|nil|no|-+)$/i;
const YES = ['yes', 'y', 'true', '1', 'x', '✓'];
const NO = ['no', 'n', 'false', '0'];

/** Alone in a column of dice, one of these might mean a die or a fixed amount. */
export const DIE_SIZES = ['4', '6', '8', '10', '12', '20'];

const DEFENCES = new Map<string, string>([
  ...[...ELEMENTS, PHYSICAL, ...STATUS_NAMES].map((name) => [plain(name), name] as const),
  ['cold', 'frost'],
  ['ice', 'frost'],
  ['burn', 'Burning'],
  ['poisoned', 'Poison'],
  ['freeze', 'Frozen'],
]);

/** One kind of space and of minus, and no apostrophe that kept a spreadsheet from a formula. */
function tidied(text: string): string {
  return text
    .replace(/[−–—‑]/g, '-')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=[=+\-@\d])/, '');
}

/** Printed tables put a dash where there is no figure. In a list of defences it means none. */
export function isBlank(text: string, cell?: Cell | null): boolean {
  if (cell?.kind === 'defences' && NOTHING.test(tidied(text))) return false;
  return /^(?:-*|n\/a)$/i.test(tidied(text));
}

function beside({ path }: Cell, field: string): string {
  return path.replace(/[^.]+$/, field);
}

function readDice(text: string): string {
  // A stat block gives the average first: "6 (1d8 + 2)".
  const dice = (/^\d+ ?\((.*d.*)\)$/i.exec(text)?.[1] ?? text)
    .toLowerCase()
    .replace(/ ?([-+*/]) ?/g, '$1')
    .replace(/ flat$/, '');
  if (!/^[-+*/()\ddkhl]+$/.test(dice)) refuse(`${quoted(text)} is not dice, such as 1d6 or 2d4+2.`);
  return dice;
}

function readDie(cell: Cell, text: string): Figures {
  if (DIE_SIZES.includes(text)) {
    refuse(`Write 1d${text} for the die, or ${text} flat for that much every time.`);
  }
  const dice = readDice(text);
  const [, die, bonus] = /^(\d*d\d+)([+-]\d+)$/.exec(dice) ?? [];
  if (!die) return { [cell.path]: dice };
  return { [cell.path]: die, [beside(cell, 'damageBonus')]: Number(bonus) + 0 };
}

function itemsIn(text: string): string[] {
  const items = text.split(/[,;/&|]| and /i).map((item) => item.trim());
  return items.filter((item) => item !== '');
}

function readDefence(word: string): string {
  return (
    DEFENCES.get(plain(word)) ??
    refuse(`${quoted(word)} is no element or status.${didYouMean(nearest(word, DEFENCES))}`)
  );
}

function readDefences(cell: Cell, text: string): Figures {
  const names = NOTHING.test(text) ? [] : [...new Set(itemsIn(text).map(readDefence))];
  if (cell.field !== 'resistances' || !names.includes(PHYSICAL)) return { [cell.path]: names };
  const elements = names.filter((name) => name !== PHYSICAL);
  return { [cell.path]: elements, [beside(cell, 'resistsPhysical')]: true };
}

function readFlag(text: string): boolean {
  const word = text.toLowerCase();
  if (![...YES, ...NO].includes(word)) refuse(`${quoted(text)} is neither yes nor no.`);
  return YES.includes(word);
}

function readFigure(cell: Cell, text: string): Figure {
  switch (cell.kind) {
    case 'dice':
      return plain(text) === cell.blank ? '' : readDice(text);
    case 'element':
      return DEFENCES.get(plain(text)) ?? text;
    case 'callings':
      return /^(?:anyone|everyone|any|all)$/i.test(text) ? [] : itemsIn(text);
    case 'flag':
      return readFlag(text);
    default:
      return readNumber(cell, text);
  }
}

function readFigures(cell: Cell, text: string): Figures {
  // The grid shows a word where we give no figure, and a copy of the grid brings that word back.
  if (cell.ours === null && plain(text) === plain(cell.blank ?? '')) return {};
  if (cell.kind === 'die') return readDie(cell, text);
  if (cell.kind === 'defences') return readDefences(cell, text);
  return { [cell.path]: readFigure(cell, text) };
}

/** Reads what was typed or pasted in a cell, and checks it as the server will. */
export function readCell(cell: Cell, text: string): CellReading {
  if (text.length > LONGEST_CELL) return { problem: `${quoted(text)} is too long for a figure.` };
  try {
    const figures = readFigures(cell, tidied(text));
    const [problem] = Object.entries(figures).flatMap(
      ([path, figure]) => figureProblem(path, figure) ?? [],
    );
    return problem ? { problem } : { figures };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
