'use client';

import type { ReactElement } from 'react';
import type { Row } from '@/components/party/grid/hero-row';
import { typedNumber } from '@/components/ui/typed-number';
import { listOf } from '@/lib/engine/words';
import { findCalling } from '@/lib/rulesets/whitebox/party/callings';
import { AcDoubt } from './ac-doubt';

export function GridDoubts({ rows }: { rows: Row[] }): ReactElement {
  const callings = new Set(rows.map(({ calling = '' }) => calling.trim()));
  const unknown = [...callings].filter((typed) => typed !== '' && !findCalling(typed));
  return (
    <>
      <AcDoubt acs={rows.flatMap(({ ac = '' }) => typedNumber(ac) ?? [])} />
      {unknown.length > 0 && (
        <p className="text-soft text-[13px] wrap-anywhere">
          We have no figures for {listOf(unknown.map((typed) => `“${typed}”`))}, so check the
          blanks. Levels come at a fighter’s XP.
        </p>
      )}
    </>
  );
}
