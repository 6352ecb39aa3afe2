import type { ReactElement, ReactNode } from 'react';
import type { Trap } from '@/lib/prep/records/trap';
import { trapNumbers } from './trap-words';

/** A labelled line, left out when there is nothing to say. */
export function TrapFact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <span className="text-faint">{label}:</span> {children}
    </div>
  );
}

/** Why it is there, and how anyone lives with it. */
export function TrapOrigins({ trap }: { trap: Trap }): ReactElement {
  return (
    <>
      <TrapFact label="Built by">{trap.builder}</TrapFact>
      <TrapFact label="Residents">{trap.avoidance}</TrapFact>
    </>
  );
}

/** A trap with no controls. */
export function TrapText({ trap }: { trap: Trap }): ReactElement {
  const { success, failure, ends } = trap.check;
  return (
    <div className="wrap-anywhere">
      <p>
        <b>{trap.name}</b>{' '}
        <span className="text-soft">· {trap.resets ? 'resets' : 'works once'}</span>
      </p>
      <p className="text-soft">{trap.note}</p>
      <div className="text-soft mt-0.5 text-[13px] leading-snug">
        <p className="text-ink">{trapNumbers(trap)}</p>
        <TrapFact label="Success">{success}</TrapFact>
        <TrapFact label="Failure">{failure}</TrapFact>
        <TrapFact label="Ends">{ends}</TrapFact>
        <TrapOrigins trap={trap} />
      </div>
    </div>
  );
}
