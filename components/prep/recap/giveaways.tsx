'use client';

import type { ReactElement } from 'react';
import { useRecordsWith } from '@/lib/client/prep';
import { useTablePart } from '@/lib/client/use-table';
import { listOf } from '@/lib/engine/words';
import { restockedGroups } from '@/lib/places/contents';
import { secretsIn, unmaskedIn } from '@/lib/prep/recap/giveaways';
import type { Snapshot } from '@/lib/prep/recap/publish-recap';

const quoted = (words: string): string => `“${words}”`;

/** What publishing would tell players that they may not know. */
export function Giveaways(props: { snapshot: Snapshot; draft: string }): ReactElement | null {
  const { snapshot, draft } = props;
  const records = useRecordsWith([]);
  const learned = useTablePart(({ table }) => table.state.progress.factsLearned);
  const learnedIds = learned.map(({ factId }) => factId);
  const restocked = restockedGroups(useTablePart(({ table }) => table.state.sites));
  const warnings = [
    ...unmaskedIn(snapshot, records, restocked).map(
      ({ alias, words }) =>
        `${listOf(words.map(quoted))} may give away the true name of ${alias}. Check that players know it.`,
    ),
    ...secretsIn(snapshot, draft, records, learnedIds).map(
      ({ name }) => `This tells a fact that players have not learned: ${quoted(name)}`,
    ),
  ];
  if (warnings.length === 0) return null;
  return (
    <ul className="text-amber grid gap-1 text-[13px] wrap-anywhere">
      {[...new Set(warnings)].map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  );
}
