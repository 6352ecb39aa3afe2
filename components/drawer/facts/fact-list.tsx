'use client';

import type { ReactElement, ReactNode } from 'react';
import { useRecords } from '@/lib/client/prep';
import { sortFacts } from '@/lib/prep/facts/lists';
import type { Fact } from '@/lib/prep/records/fact';
import { DrawerList, FoldedList, NothingYet, useTickedBefore } from '../drawer-list';
import type { DrawerRequest } from '../open-drawer';
import { useNightInView } from '../use-story';
import { FactRow } from './fact-row';
import { useKnowledge } from './use-facts';

export function FactList({ request }: { request: DrawerRequest }): ReactNode {
  const facts = useRecords('fact');
  const sessions = useRecords('session');
  const night = useNightInView();
  const known = useKnowledge(facts ?? []);
  const foldedIds = useTickedBefore(known.factsLearned.map(({ factId }) => factId));
  if (!facts || !sessions) return <p className="text-faint py-3">Loading the facts…</p>;
  if (facts.length === 0) {
    return (
      <NothingYet title="No facts yet">
        A fact is a secret or a clue: “The miller is paid to keep the race dry.” Tick it when the
        party learns it. The rest wait here from night to night.
      </NothingYet>
    );
  }

  const factsLearned = known.factsLearned.filter(({ factId }) => foldedIds.has(factId));
  const { left, later, learned } = sortFacts(facts, sessions, night, { factsLearned });
  const list = {
    soughtId: request.recordId,
    children: (fact: Fact): ReactElement => <FactRow fact={fact} known={known} request={request} />,
  };
  return (
    <>
      {left.length === 0 && <p className="text-soft py-3">Nothing is left to learn this night.</p>}
      <DrawerList title="To learn" items={left} {...list} />
      <FoldedList title="For later nights" items={later} {...list} />
      <FoldedList title="Learned" items={learned} {...list} />
    </>
  );
}
