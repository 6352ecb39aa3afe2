'use client';

import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { dismiss } from '@/lib/prep/readiness/dismissals';
import { RULE_TITLES, type Finding } from '@/lib/prep/readiness/finding';
import type { GameSession } from '@/lib/prep/records/session';

interface FindingRowProps {
  finding: Finding;
  /** Says where it is. */
  children: ReactNode;
  action?: ReactNode;
}

/** Where, why and what to do. */
export function FindingRow({ finding, children, action }: FindingRowProps): ReactElement {
  return (
    <li className="flex items-start gap-3 py-2.5">
      <div className="min-w-0 grow wrap-anywhere">
        <p className="flex flex-wrap items-baseline gap-x-2">
          {children}
          <span className="text-faint text-xs">{RULE_TITLES[finding.rule]}</span>
        </p>
        <p className="mt-0.5 text-[13px]">
          {finding.why} <span className="text-soft">{finding.fix}</span>
        </p>
      </div>
      {action}
    </li>
  );
}

interface DismissButtonProps {
  finding: Finding;
  /** The night that keeps the dismissal. */
  session: GameSession;
  onDismiss?(): void;
}

export function DismissButton({ finding, session, onDismiss }: DismissButtonProps): ReactElement {
  const { edit } = usePrepActions();
  return (
    <Button
      tone="quiet"
      aria-label={`Dismiss: ${finding.where}, ${RULE_TITLES[finding.rule]}`}
      title="Do not raise this again"
      className="-my-1 -mr-2"
      onClick={(event) => {
        // The next row slides under the second half of a double click.
        if (event.detail > 1) return;
        onDismiss?.();
        edit('dismissing a finding', dismiss(session, finding.key));
      }}
    >
      Dismiss
    </Button>
  );
}
