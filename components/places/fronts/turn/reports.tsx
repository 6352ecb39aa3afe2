import type { ReactElement } from 'react';
import { Folded } from '@/components/ui/folded';
import type { Report } from '@/lib/engine/state/domain';
import { clockWords } from '@/lib/places/clock';

function News({ report }: { report: Report }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-2 wrap-anywhere">
      <ul className="grid grid-cols-1 gap-2">
        {report.news.map(({ text, working }, place) => (
          <li key={place}>
            {text}
            {working && <span className="text-soft block text-xs tabular-nums">{working}</span>}
          </li>
        ))}
      </ul>
      {report.precedence && <p className="text-faint text-xs">{report.precedence}</p>}
    </div>
  );
}

/** It is always in the page, so that a screen reader announces the first turn too. */
export function LatestReport({ report }: { report: Report | undefined }): ReactElement {
  return (
    <div role="status" aria-label="The latest news">
      {report && (
        <div className="card mt-1 mb-3">
          <h3 className="label pb-1.5">
            News of turn {report.number} · {clockWords(report.at)}
          </h3>
          <News report={report} />
        </div>
      )}
    </div>
  );
}

export function EarlierReport({ report }: { report: Report }): ReactElement {
  return (
    <Folded title={`Turn ${report.number}`} gist={clockWords(report.at)}>
      <News report={report} />
    </Folded>
  );
}
