'use client';

import type { ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import { listOf } from '@/lib/engine/words';
import { fightsOf, type Run } from '@/lib/rulesets/oddwater/expedition/run';
import { useAftermaths } from '../expedition/use-aftermaths';

function namesOf(fights: readonly { name: string }[]): string {
  return listOf([...new Set(fights.map(({ name }) => name))]);
}

/** List items for what a new run no longer points to, and where the GM will still find it. */
export function LeftBehind({ run }: { run: Run }): ReactElement {
  const fightIds = run.dealings.flatMap(fightsOf);
  const paused = useTable().state.fights.filter(({ id }) => fightIds.includes(id));
  const owing = useAftermaths(run).aftermaths.filter(({ isOwed }) => isOwed);
  return (
    <>
      {paused.length > 0 && (
        <li className="text-amber">
          The old run leaves{' '}
          {paused.length > 1 ? 'paused fights, which stay' : 'a paused fight, which stays'} in the
          tracker: {namesOf(paused)}.
        </li>
      )}
      {owing.length > 0 && (
        <li className="text-amber">
          The old run leaves unawarded spoils, which stay in the wrap-up: {namesOf(owing)}.
        </li>
      )}
    </>
  );
}
