'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Folded } from '@/components/ui/folded';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { counted } from '@/lib/engine/words';
import { restore } from '@/lib/prep/readiness/dismissals';
import { RULE_TITLES, type Finding } from '@/lib/prep/readiness/finding';
import { recordsOfKind } from '@/lib/prep/records';
import type { SessionPrep } from '@/lib/prep/session-prep';
import { groupByPage } from './finding-groups';
import { DismissButton, FindingRow } from './finding-row';
import { seek } from './sought';
import type { NightReport } from './watcher';

interface ReadinessListProps {
  prep: SessionPrep;
  report: NightReport;
  /** Nothing has been written for the night yet. */
  isNew: boolean;
  onClose(): void;
}

function describe({ report, isNew }: ReadinessListProps): string {
  if (report.open.length === 0) return 'Nothing here looks likely to trip you at the table.';
  if (isNew)
    return 'What a night usually has. Write it in any order, and skip what you do not need.';
  return 'What might trip you at the table. It is only advice, and the night runs either way.';
}

/** The dialog would choose its first button, and a second Enter would then dismiss a finding. */
function focusFirstLink(part: HTMLElement | null): void {
  part?.querySelector('a')?.focus();
}

/** The pressed button is about to go, so the focus moves to the row that takes its place. */
function passFocusOn(): void {
  const row = document.activeElement?.closest('li');
  if (!row) return;
  const rows = [...(row.closest('[role=dialog]')?.querySelectorAll('li') ?? [])];
  const at = rows.indexOf(row);
  (rows[at + 1] ?? rows[at - 1])?.querySelector('button')?.focus();
}

export function ReadinessList(props: ReadinessListProps): ReactElement {
  const { prep, report, onClose } = props;
  const { home } = useCampaign();
  const { edit } = usePrepActions();

  function bringBack({ key }: Finding): void {
    passFocusOn();
    edit('restoring a finding', restore(recordsOfKind(prep.records, 'session'), key));
  }

  return (
    <Dialog title="Readiness" description={describe(props)} width="wide" onClose={onClose}>
      <div ref={focusFirstLink} className="grid grid-cols-1 gap-4">
        {groupByPage(report.open, prep).map(({ title, findings }) => (
          <section key={title}>
            <h3 className="label border-b pb-1 wrap-anywhere">{title}</h3>
            <ul aria-label={title} className="divide-y">
              {findings.map(({ finding, path }) => (
                <FindingRow
                  key={`${finding.recordId} ${finding.key} ${finding.span?.start} ${finding.span?.line} ${finding.field}`}
                  finding={finding}
                  action={
                    <DismissButton
                      finding={finding}
                      session={prep.session}
                      onDismiss={passFocusOn}
                    />
                  }
                >
                  <Link
                    href={home + path}
                    prefetch={false}
                    onNavigate={() => {
                      seek(finding);
                      onClose();
                    }}
                    className="named font-semibold"
                  >
                    {finding.where}
                  </Link>
                </FindingRow>
              ))}
            </ul>
          </section>
        ))}
        {report.dismissed.length > 0 && (
          <Folded title="Dismissed" gist={counted(report.dismissed.length, 'finding')}>
            <ul className="divide-y">
              {report.dismissed.map((finding, index) => (
                <FindingRow
                  key={index}
                  finding={finding}
                  action={
                    <Button
                      tone="quiet"
                      aria-label={`Restore: ${finding.where}, ${RULE_TITLES[finding.rule]}`}
                      className="-my-1 -mr-2"
                      onClick={(event) => event.detail < 2 && bringBack(finding)}
                    >
                      Restore
                    </Button>
                  }
                >
                  <b>{finding.where}</b>
                </FindingRow>
              ))}
            </ul>
          </Folded>
        )}
      </div>
    </Dialog>
  );
}
