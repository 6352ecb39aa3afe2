import type { ReactElement } from 'react';
import type { Difference, Stretch } from '@/lib/prep/recovery/compare-versions';

export const COMES_BACK =
  'bg-green/15 text-green mx-px rounded-sm px-0.5 underline underline-offset-2';
export const GOES = 'bg-red/12 text-red mx-px rounded-sm px-0.5 line-through';

function Words({ stretch }: { stretch: Stretch }): ReactElement {
  if (stretch.in === 'earlier') return <ins className={COMES_BACK}>{stretch.text}</ins>;
  if (stretch.in === 'present') return <del className={GOES}>{stretch.text}</del>;
  return (
    <span className={stretch.in === 'skipped' ? 'text-faint' : undefined}>{stretch.text}</span>
  );
}

/** What going back to the earlier version would do. */
export function Differences({ differences }: { differences: Difference[] }): ReactElement {
  if (differences.length === 0) {
    return (
      <p className="text-soft">
        Its words are the same as they are now. Only the formatting or the bookkeeping can differ.
      </p>
    );
  }
  return (
    <dl className="grid gap-4">
      {differences.map(({ label, paragraphs }) => (
        <div key={label}>
          <dt className="label mb-1">{label}</dt>
          <dd className="grid gap-2 leading-relaxed wrap-anywhere whitespace-pre-line">
            {paragraphs.map((stretches, place) => (
              <p key={place}>
                {stretches.map((stretch, index) => (
                  <Words key={index} stretch={stretch} />
                ))}
              </p>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
