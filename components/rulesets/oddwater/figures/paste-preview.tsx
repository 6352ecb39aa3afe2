import type { ReactElement, ReactNode } from 'react';
import type { Change } from '@/lib/rulesets/oddwater/grid/changes';
import type { PasteProblem } from '@/lib/rulesets/oddwater/grid/header';
import { showFigure } from '@/lib/rulesets/oddwater/grid/show-figure';

interface ListingProps {
  label: string;
  headings: string[];
  children: ReactNode;
}

function Listing({ label, headings, children }: ListingProps): ReactElement {
  return (
    <div
      role="region"
      aria-label={label}
      tabIndex={0}
      className="max-h-[30vh] overflow-y-auto rounded-[7px] border"
    >
      <table className="w-full text-left text-[13px] [&_td]:border-t [&_td]:px-2.5 [&_td]:py-1 [&_td]:align-top">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col" className="label bg-panel sticky top-0 px-2.5 py-1.5">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function ProblemList({ problems }: { problems: PasteProblem[] }): ReactElement {
  return (
    <Listing label="Problems" headings={['Line', 'Name', 'Column', 'Why']}>
      {problems.map(({ line, name, column, why }, index) => (
        <tr key={index}>
          <td className="tabular-nums">{line}</td>
          <td className="max-w-48 truncate font-medium">{name}</td>
          <td className="max-w-36 truncate">{column}</td>
          <td className="text-red wrap-anywhere">{why}</td>
        </tr>
      ))}
    </Listing>
  );
}

export function ChangeList({ changes }: { changes: Change[] }): ReactElement {
  return (
    <Listing label="Changes" headings={['Name', 'Figure', 'Now', 'Becomes yours']}>
      {changes.map(({ cell, before, after }) => (
        <tr key={cell.path}>
          <td className="font-medium">{cell.rowName}</td>
          <td>{cell.label}</td>
          <td className="text-soft tabular-nums">
            {showFigure(cell, before ?? cell.ours)}{' '}
            <span className="text-faint text-xs">{before === undefined ? 'ours' : 'yours'}</span>
          </td>
          <td className="text-amber font-semibold tabular-nums">{showFigure(cell, after)}</td>
        </tr>
      ))}
    </Listing>
  );
}
