import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import type { Figures } from '@/lib/rulesets/oddwater/figures';
import { cellsIn, type Sheet } from '@/lib/rulesets/oddwater/grid/sheet';
import { alignmentOf } from './figure-cell';
import { SheetRow } from './sheet-row';
import type { CellActions, Drafts } from './use-cell-actions';

const HEADING =
  'bg-panel text-soft sticky top-0 border-b py-1.5 align-bottom text-xs leading-4 font-semibold';

interface SheetTableProps {
  sheet: Sheet;
  figures: Figures;
  drafts: Drafts;
  actions: CellActions;
}

export function SheetTable({ sheet, ...shared }: SheetTableProps): ReactElement {
  const [visited, setVisited] = useState<string>();
  const paths = cellsIn(sheet.rows).map(({ path }) => path);
  const tabStop = paths.find((path) => path === visited) ?? paths[0];

  return (
    <section>
      <header className="sticky left-0 mb-1.5 w-fit">
        <h2 className="font-title text-lg font-semibold">{sheet.title}</h2>
        <p className="text-faint text-[13px]">{sheet.about}</p>
      </header>
      <table
        role="grid"
        aria-label={sheet.title}
        onFocus={({ target }) => setVisited(target.closest('td')?.dataset.path)}
        className="bg-panel border-separate border-spacing-0 border-x border-t"
      >
        <thead>
          <tr>
            <th
              scope="col"
              className={clsx(HEADING, 'left-0 z-30 min-w-52 border-r px-3 text-left')}
            >
              {sheet.noun}
            </th>
            {sheet.columns.map((column) => (
              <th
                key={column.label}
                scope="col"
                title={column.hint}
                className={clsx(
                  HEADING,
                  'z-20 px-2',
                  sheet.columns.length > 12 ? 'min-w-13' : 'w-22 min-w-16',
                  alignmentOf(column),
                )}
              >
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map((row) => (
            <SheetRow
              key={row.name}
              row={row}
              tabStop={row.cells.some((cell) => cell?.path === tabStop) ? tabStop : undefined}
              {...shared}
            />
          ))}
        </tbody>
      </table>
    </section>
  );
}
