'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { readSheet } from '@/lib/rulesets/oddwater/actor-state';

export interface Column {
  name: string;
  /** Stands beside the name. */
  mark?: ReactNode;
  cell(hero: Hero): ReactNode;
}

function byline({ sheet, fallen, inReserve }: Hero): string {
  const { calling, level } = readSheet(sheet);
  const parts = [calling, `level ${level}`, fallen && 'fallen', inReserve && 'in reserve'];
  return parts.filter(Boolean).join(' · ');
}

/** A row for each hero, with the reserves last. */
export function HeroTable({ columns }: { columns: Column[] }): ReactElement {
  const { home } = useCampaign();
  const { heroes } = useTable().state.party;
  if (heroes.length === 0) {
    return (
      <p className="text-soft border-t py-4">
        The Company has no heroes yet. Add them on the{' '}
        <Link href={`${home}/party`} prefetch={false} className="underline">
          Party page
        </Link>
        .
      </p>
    );
  }

  return (
    <div className="relative overflow-x-auto">
      <table className="w-full text-left tabular-nums">
        <thead>
          <tr>
            <th className="pb-1">
              <span className="label">Hero</span>
            </th>
            {columns.map(({ name, mark }) => (
              <th key={name} className="pb-1 pl-3">
                <span className="label mr-1">{name}</span> {mark}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {heroes
            .toSorted((a, b) => Number(a.inReserve) - Number(b.inReserve))
            .map((hero) => (
              <tr key={hero.id} className="border-t">
                <th scope="row" className="max-w-72 min-w-28 py-1.5 font-normal wrap-anywhere">
                  <b className="mr-1">{hero.name}</b>{' '}
                  <span className="text-soft inline-block text-xs">{byline(hero)}</span>
                </th>
                {columns.map(({ name, cell }) => (
                  <td key={name} className="py-1 pl-3">
                    {cell(hero)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
