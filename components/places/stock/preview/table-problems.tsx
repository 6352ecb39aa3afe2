import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { sectionsOn } from '@/lib/places/stocking/budget';
import { useDesk } from '../../desk';

/** What went wrong in the latest roll, each with a way to the table that it names. */
export function TableProblems({ problems }: { problems: string[] }): ReactElement | null {
  const { home } = useCampaign();
  const { site, level } = useDesk();
  const tables = useRecords('randomTable') ?? [];
  if (problems.length === 0) return null;
  const ownIds = sectionsOn(site, level).flatMap((section) => [
    section.frequencyId,
    section.monstersId,
    section.dressingId,
  ]);
  return (
    <ul
      aria-label="Problems with tables"
      className="bg-red/8 grid max-h-28 shrink-0 gap-1 overflow-y-auto border-b px-3 py-2 text-[13px]"
    >
      {problems.map((problem) => {
        const named = tables.filter(({ name }) => problem.includes(`“${name}”`));
        // Two levels may each have a table of one name.
        const table = named.find(({ id }) => ownIds.includes(id)) ?? named[0];
        return (
          <li key={problem} className="flex gap-2 wrap-anywhere">
            <TriangleAlert aria-hidden size={14} className="text-red mt-0.5 shrink-0" />
            <p>
              {problem}{' '}
              <Link href={`${home}/tables/${table?.id ?? ''}`} prefetch={false} className="named">
                {table ? 'Open the table' : 'Open the tables'}
              </Link>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
