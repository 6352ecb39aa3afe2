import { useMemo, type ReactNode } from 'react';
import { tallyOf } from '@/components/prep/proposals/kinds';
import { useReader } from '@/components/prep/proposals/use-reader';
import { proposalsOf } from '@/lib/prep/adventure/proposals';
import type { PrepIndex } from '@/lib/prep/records';
import { findSessionPrep } from '@/lib/prep/session-prep';

interface ComingProposalsProps {
  sessionId: string;
  /** The prep as it will be after the import. */
  prep: PrepIndex;
}

/** Fights and checks are not records yet, so a preview of the records alone would seem to lack them. */
export function ComingProposals({ sessionId, prep }: ComingProposalsProps): ReactNode {
  const reader = useReader();
  const proposals = useMemo(() => {
    const session = findSessionPrep(prep, sessionId);
    return session && reader ? proposalsOf(session, reader) : [];
  }, [prep, sessionId, reader]);
  if (proposals.length === 0) return null;
  return (
    <p className="card">
      Found in its text: <b>{tallyOf(proposals)}</b>.{' '}
      <span className="text-soft">You review them after the import.</span>
    </p>
  );
}
