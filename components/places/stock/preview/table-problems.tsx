import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { useMemo, type ReactElement } from 'react';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { faultsOf } from '@/lib/places/stocking/preview/faults';
import { useDesk } from '../../desk';

/** What is wrong with the level's tables, or went wrong in the latest roll, with a way to each. */
export function TableProblems({ problems }: { problems: string[] }): ReactElement | null {
  const { home } = useCampaign();
  const { site, level } = useDesk();
  const tables = useRecords('randomTable');
  const faults = useMemo(
    () => faultsOf(site.sectionsOn(level.id), tables ?? [], problems),
    [site, level, tables, problems],
  );
  if (faults.length === 0) return null;
  return (
    <ul
      aria-label="Problems with tables"
      className="bg-red/8 grid max-h-28 shrink-0 gap-1 overflow-y-auto border-b px-3 py-2 text-[13px]"
    >
      {faults.map(({ words, tableId }) => (
        <li key={`${tableId} ${words}`} className="flex gap-2 wrap-anywhere">
          <TriangleAlert aria-hidden size={14} className="text-red mt-0.5 shrink-0" />
          <p>
            {words}{' '}
            <Link href={`${home}/tables/${tableId ?? ''}`} prefetch={false} className="named">
              {tableId ? 'Open the table' : 'Open the tables'}
            </Link>
          </p>
        </li>
      ))}
    </ul>
  );
}
