'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useRecords } from '@/lib/client/prep';
import { placedIds } from '@/lib/prep/markdown';
import { findRecord } from '@/lib/prep/records';
import type { Reward } from '@/lib/prep/records/reward';
import { placedOfKind, rewardsOfNight } from '@/lib/prep/session-edits';
import type { SessionPrep } from '@/lib/prep/session-prep';
import { RewardLine } from '../reward-line';
import { Part } from './part';

/**
 * A reward that one of the night's checks earns is the night's too, unless it stands on another
 * night's page. It is its own component so that those pages are read only when there is one.
 */
function EarnedReward(props: { reward: Reward; sessionId: string }): ReactElement | null {
  const { id } = props.reward;
  const pages = useRecords('page');
  const mentions = pages?.filter(({ markdown }) => markdown.includes(id));
  if (!mentions || mentions.some(({ markdown }) => placedIds(markdown).includes(id))) return null;
  return <RewardLine {...props} />;
}

/** The rule set's own checks pay for themselves, so each is listed as it stands. */
function OwnChecks({ prep }: { prep: SessionPrep }): ReactElement | null {
  const { checks } = usePanels();
  const records = placedOfKind(prep, 'rules');
  if (!checks || records.length === 0) return null;
  return (
    <Part title={checks.heading}>
      {records.map((record) => (
        <checks.Recap key={record.id} record={record} sessionId={prep.session.id} />
      ))}
    </Part>
  );
}

/** So do the parts of a book. */
function Excerpts({ prep }: { prep: SessionPrep }): ReactElement | null {
  const { books } = usePanels();
  const excerpts = placedOfKind(prep, 'excerpt');
  if (!books || excerpts.length === 0) return null;
  return (
    <Part title={`From the ${books.noun}`}>
      <books.Recap excerpts={excerpts} />
    </Part>
  );
}

export function NightRewards({ prep }: { prep: SessionPrep }): ReactElement {
  const sessionId = prep.session.id;
  const placed = rewardsOfNight(prep);
  const earned = placedOfKind(prep, 'check').flatMap(({ rewardId }) =>
    rewardId === null ? [] : (findRecord(prep.records, 'reward', rewardId) ?? []),
  );
  const unplaced = [...new Set(earned)].filter((reward) => !placed.includes(reward));
  const isAllFromBooks =
    placed.length + unplaced.length === 0 && placedOfKind(prep, 'excerpt').length > 0;
  return (
    <>
      {!isAllFromBooks && (
        <Part title="Prepared rewards">
          {placed.length === 0 && <p className="text-faint">The one-sheet has none.</p>}
          {placed.map((reward) => (
            <RewardLine key={reward.id} reward={reward} sessionId={sessionId} />
          ))}
          {unplaced.map((reward) => (
            <EarnedReward key={reward.id} reward={reward} sessionId={sessionId} />
          ))}
        </Part>
      )}
      <OwnChecks prep={prep} />
      <Excerpts prep={prep} />
    </>
  );
}
