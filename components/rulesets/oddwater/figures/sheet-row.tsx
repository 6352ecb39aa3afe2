import { memo, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Problem } from '@/components/ui/field';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { cellsIn, type Cell, type Row } from '@/lib/rulesets/oddwater/grid/sheet';
import { sameFigure } from '@/lib/rulesets/oddwater/grid/show-figure';
import { FigureCell, problemIdOf } from './figure-cell';
import type { CellActions, Drafts } from './use-cell-actions';

interface SheetRowProps {
  row: Row;
  figures: Figures;
  drafts: Drafts;
  /** The path of the cell that Tab comes into the sheet at, if it is in this row. */
  tabStop: string | undefined;
  actions: CellActions;
}

/** An edit makes all the figures afresh, though it changes only one row's. */
function looksTheSame(before: SheetRowProps, after: SheetRowProps): boolean {
  const isSame = ({ path }: Cell): boolean =>
    sameFigure(before.figures[path], after.figures[path]) &&
    before.drafts[path] === after.drafts[path];
  return (
    before.row === after.row &&
    before.tabStop === after.tabStop &&
    before.actions === after.actions &&
    cellsIn([after.row]).every(isSame)
  );
}

export const SheetRow = memo(function SheetRow(props: SheetRowProps): ReactElement {
  const { row, figures, drafts, tabStop, actions } = props;
  const cells = cellsIn([row]);
  const yours = cells.filter(({ path }) => path in figures).length;
  const refused = cells.filter(({ path }) => drafts[path]);

  return (
    <>
      <tr>
        <th
          scope="row"
          className="bg-panel sticky left-0 z-10 border-r border-b px-3 py-1 text-left font-medium"
        >
          <span className="flex items-center gap-2">
            <span className="grow leading-4 @3xl:whitespace-nowrap">
              {row.name}{' '}
              <span className="text-faint block text-[11px] leading-3.5 font-normal">
                {row.note}
              </span>
            </span>
            {yours === 0 ? (
              <Chip>ours</Chip>
            ) : (
              <Chip tone="amber">{cells.length > 1 ? `${yours} yours` : 'yours'}</Chip>
            )}
          </span>
        </th>
        {row.cells.map((cell, place) =>
          cell ? (
            <FigureCell
              key={cell.path}
              cell={cell}
              yours={figures[cell.path]}
              draft={drafts[cell.path]}
              isTabStop={cell.path === tabStop}
              actions={actions}
            />
          ) : (
            <td key={place} className="bg-page/60 border-b" />
          ),
        )}
      </tr>
      {refused.map((cell) => (
        <tr key={cell.path}>
          <td colSpan={row.cells.length + 1} className="bg-red/6 border-b py-1.5">
            <div
              id={problemIdOf(cell)}
              className="sticky left-0 w-0 max-w-[60cqw] min-w-[min(100%,60cqw)] px-3"
            >
              <Problem>
                <b>{cell.label} is not saved.</b> {drafts[cell.path]?.problem}
              </Problem>
            </div>
          </td>
        </tr>
      ))}
    </>
  );
}, looksTheSame);
