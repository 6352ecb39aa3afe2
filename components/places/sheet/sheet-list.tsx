import clsx from 'clsx';
import { Children, type ReactElement, type ReactNode } from 'react';

/** A heading and its lines. With no lines it is left out. */
export function SheetList({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const lines = Children.toArray(children).length;
  if (lines === 0) return null;
  return (
    <section
      aria-label={title}
      className={clsx('break-inside-avoid pb-4 print:pb-2', lines > 2 && 'print:break-inside-auto')}
    >
      <h3 className="label break-after-avoid border-b pb-1 print:pb-0 print:text-[9px]!">
        {title}
      </h3>
      <ul>{children}</ul>
    </section>
  );
}

/** A line that opens with the keys of the rooms that it belongs to. */
export function SheetLine({
  keys,
  children,
}: {
  keys?: string[];
  children: ReactNode;
}): ReactElement {
  return (
    <li className="flex break-inside-avoid items-baseline gap-2 pt-1 print:gap-1.5 print:pt-px">
      {keys && (
        <b className="text-amber max-w-16 min-w-5 shrink-0 text-right tabular-nums print:min-w-4">
          {keys.join(', ') || '–'}
        </b>
      )}
      <div className="text-soft min-w-0 grow [&_b]:text-ink">{children}</div>
    </li>
  );
}
