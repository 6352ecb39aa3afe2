import type { ReactElement } from 'react';
import type { FileReport } from '@/lib/formats/import/plan';
import { ShowMore } from './show-more';
import { Warnings, warningWords } from './warnings';

const MOST_NAMED = 6;

function nameOf({ file }: FileReport): string {
  return file || 'The pasted text';
}

/** A vault's two hundred pictures are one line, and not two hundred. */
function byCause(files: readonly FileReport[]): [cause: string, names: string[]][] {
  const causes = new Map<string, string[]>();
  for (const file of files) {
    if (!file.refusal) continue;
    const cause = warningWords(file.refusal);
    const names = causes.get(cause) ?? [];
    names.push(nameOf(file));
    causes.set(cause, names);
  }
  return [...causes];
}

function NotRead({ files }: { files: readonly FileReport[] }): ReactElement | null {
  const causes = byCause(files);
  if (causes.length === 0) return null;
  return (
    <section aria-label="Not read" className="grid grid-cols-1 gap-2">
      <h2 className="label">Not read</h2>
      <ShowMore items={causes} first={20}>
        {(shown) =>
          shown.map(([cause, names]) => (
            <div key={cause} className="border-red border-l-[3px] pl-3 wrap-anywhere">
              <b>{names.slice(0, MOST_NAMED).join(', ')}</b>
              {names.length > MOST_NAMED && (
                <details className="text-soft text-[13px]">
                  <summary>and {names.length - MOST_NAMED} more</summary>
                  {names.slice(MOST_NAMED).join(', ')}
                </details>
              )}
              <p>{cause}</p>
            </div>
          ))
        }
      </ShowMore>
    </section>
  );
}

/** What became of each file: why it was not read, or as what it was. */
export function FileReports({ files }: { files: readonly FileReport[] }): ReactElement {
  const listed = files
    .filter(({ refusal, warnings }) => !refusal || warnings.length > 0)
    .toSorted((one, other) => other.warnings.length - one.warnings.length);
  return (
    <div className="grid grid-cols-1 gap-5">
      <NotRead files={files} />
      {listed.length > 0 && (
        <section aria-label="Files" className="grid grid-cols-1 gap-2">
          <h2 className="label">
            {listed.some(({ refusal }) => !refusal) ? 'Read' : 'Also noticed'}
          </h2>
          <ShowMore items={listed} first={30}>
            {(shown) =>
              shown.map((file, place) => (
                <div key={place} className="grid grid-cols-1 gap-1">
                  <p className="wrap-anywhere">
                    <b className="mr-2">{nameOf(file)}</b>{' '}
                    <span className="text-soft text-[13px]">{file.formats.join(', ')}</span>
                  </p>
                  <Warnings of={file.warnings} />
                </div>
              ))
            }
          </ShowMore>
        </section>
      )}
    </div>
  );
}
