// Random tables in Markdown or plain text: tables, and numbered lists.
import type { Found, Lines, Source } from '../reading';
import { finishTables, type DraftTable } from './finish-table';
import { withoutBlanks, type GridRow } from './grid';
import { layoutOf } from './grid-columns';
import { gridTables } from './grid-tables';
import { listTable, type Company } from './list-tables';
import { plainWords } from './plain-words';
import { withTablesRolled } from './rolled-tables';
import { outlineOf, type Placed } from './surroundings';
import { diceInHead, diceToRoll, nameOfFile, namesATable, readTitle } from './titles';

const ADVENTURE_HEADING = /\b(?:strong start|scenes?|secrets (?:and|&) clues|session \d+)\b/i;
const BY_COLUMN =
  /\b(?:(?:each|every|per) column|separately|independently|mix and match|once for each)\b/i;

export function plainRows(rows: GridRow[]): GridRow[] {
  return withoutBlanks(rows.map(({ line, cells }) => ({ line, cells: cells.map(plainWords) })));
}

function pipeTables(rows: GridRow[], placed: Placed, text: Company): DraftTable[] {
  const plain = plainRows(rows);
  // A table may have its title in a row of its own, above the heads.
  const [first, second] = plain.map(({ cells }) => cells.filter(Boolean));
  const hasTitle =
    first?.length === 1 && diceInHead(second?.[0] ?? '') && Number(second?.length) > 1;
  const title = (hasTitle && first[0]) || placed.title;
  const layout = layoutOf(hasTitle ? plain.slice(1) : plain);
  if (!layout || layout.body.length === 0) return [];

  const [dice] = diceToRoll(plainWords(placed.leadIn));
  const isOneColumn = layout.parts[0]?.results.length === 1;
  const isCalledOne =
    placed.rollers.length > 0 ||
    readTitle(title).dice !== undefined ||
    /\brandom\b/i.test(title) ||
    (isOneColumn && (namesATable(title) || layout.heads.some(diceInHead)));
  const isNumbered = layout.numbered !== 'evenly';
  const isAlone = text.isBare && !text.isAdventure && (isNumbered || isOneColumn);
  if (!layout.isSure && !isCalledOne && !isAlone && !(dice && isNumbered)) return [];
  return gridTables(layout, {
    title,
    fallback: text.fallback,
    line: placed.block.lines[0],
    dice: layout.numbered ? undefined : dice,
    isByColumn:
      placed.rollers.some((line) => /\]\]\\?\|/.test(line)) || BY_COLUMN.test(placed.leadIn),
  });
}

function tablesAt(placed: Placed, text: Company): DraftTable[] {
  const { block } = placed;
  if (block.kind === 'table') return pipeTables(block.rows, placed, text);
  const table = listTable(block.items, placed, text);
  return table ? [table] : [];
}

function noted(draft: DraftTable, { note }: Placed): DraftTable {
  return { ...draft, note: [note, draft.note].filter(Boolean).join(' ') };
}

export function readMarkdownTables({ file, text }: Source, claimed: readonly Lines[]): Found {
  const { placed, isBare, headings } = outlineOf(text, claimed);
  const isAdventure = headings.some((heading) => ADVENTURE_HEADING.test(heading));
  const company = { isBare, isAdventure, fallback: nameOfFile(file) };
  const read = placed
    .map((each) => ({
      ...each,
      drafts: tablesAt(each, company).map((draft) => noted(draft, each)),
    }))
    .filter(({ drafts }) => drafts.length > 0);
  const anchors = read.flatMap(({ anchor, drafts: [only, other] }): [string, string][] =>
    anchor && only && !other ? [[anchor, only.name]] : [],
  );
  const drafts = read.flatMap((each) => each.drafts);
  return {
    ...finishTables(withTablesRolled(drafts, anchors)),
    claimed: read.map(({ lines }) => lines),
  };
}
