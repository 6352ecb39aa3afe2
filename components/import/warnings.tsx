import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@/lib/engine/words';
import type { Warning } from '@/lib/formats/import/reading';
import { ShowMore } from './show-more';

/** `known` is the name of what they are shown with, which need not be said again. */
export function warningWords({ message, about, line }: Warning, known?: string): string {
  const where = [about !== known && about, line !== undefined && `line ${line}`].filter(Boolean);
  return where.length > 0 ? `${capitalised(where.join(', '))}: ${message}` : message;
}

export function Warnings({
  of,
  about,
}: {
  of: readonly Warning[];
  about?: string;
}): ReactElement | null {
  if (of.length === 0) return null;
  return (
    <div className="bg-amber/8 rounded-lg px-3 py-2 text-[13px]">
      <ShowMore items={of} first={12}>
        {(shown) => (
          <ul aria-label="Dropped or guessed" className="grid grid-cols-1 gap-1">
            {shown.map((warning, place) => (
              <li key={place} className="flex gap-2 wrap-anywhere">
                <TriangleAlert aria-hidden size={14} className="text-amber mt-[3px] shrink-0" />
                {warningWords(warning, about)}
              </li>
            ))}
          </ul>
        )}
      </ShowMore>
    </div>
  );
}
