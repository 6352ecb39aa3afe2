'use client';

import Link from 'next/link';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { newRecordId } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useCampaign } from '@/lib/client/use-campaign';
import { counted } from '@/lib/engine/words';
import { acceptProposals, dismissProposals } from '@/lib/prep/adventure/accept';
import { proposalsOf, type Proposal } from '@/lib/prep/adventure/proposals';
import { findSessionPrep } from '@/lib/prep/session-prep';
import { usePage } from '../page/page-context';
import { tallyOf } from './kinds';
import { LongList } from './long-list';
import { ProposalRow } from './proposal-row';
import { StandIns } from './stand-ins';
import { useReader } from './use-reader';

function byPlace(proposals: readonly Proposal[]): Proposal[][] {
  const groups: Proposal[][] = [];
  for (const proposal of proposals) {
    const group = groups.at(-1);
    if (group?.[0]?.place === proposal.place) group.push(proposal);
    else groups.push([proposal]);
  }
  return groups;
}

/** What the imported text of the prep read could become. It stays until each is dealt with. */
export function ProposalPanel(): ReactElement | null {
  const { prep, edit } = usePage();
  const { home } = useCampaign();
  const store = usePrepStore();
  const [standIns, setStandIns] = useState<ReadonlyMap<string, string>>(new Map());
  const [hasActed, setActed] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const reader = useReader(standIns);
  const proposals = useMemo(() => (reader ? proposalsOf(prep, reader) : []), [prep, reader]);
  if (!reader || (proposals.length === 0 && !hasActed)) return null;
  const unsure = proposals.filter((it) => it.kind === 'fight' && it.others.length > 0).length;

  function deal(verb: 'accepting' | 'dismissing', chosen: readonly Proposal[]): void {
    // What is drawn may be a moment behind, after typing or a double press.
    const now = findSessionPrep(store.view.records, prep.session.id);
    if (!now || !reader) return;
    const keys = new Set(chosen.flatMap((proposal) => proposal.keys));
    const open = proposalsOf(now, reader).filter((each) => each.keys.some((key) => keys.has(key)));
    if (open.length === 0) return;
    const changes =
      verb === 'accepting'
        ? acceptProposals(now, open, newRecordId)
        : [dismissProposals(now, open)];
    if (!edit(`${verb} ${tallyOf(open)}`, changes)) return;
    setActed(true);
    keepFocus(chosen.length);
  }

  /** The pressed button is about to go, so the keyboard moves on to the next row's. */
  function keepFocus(count: number): void {
    const buttons = [
      ...(panel.current?.querySelectorAll<HTMLElement>('li [aria-label^=Accept]') ?? []),
    ];
    const place = buttons.findIndex((button) =>
      button.closest('li')?.contains(document.activeElement),
    );
    const next = count === 1 && place >= 0 ? buttons[place + 1] : undefined;
    (next ?? panel.current)?.focus({ preventScroll: !next });
  }

  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label="Proposals"
      className="card text-sm leading-5 outline-none print:hidden"
    >
      {proposals.length === 0 ? (
        <div className="flex items-center justify-between gap-3">
          <p role="status">Every proposal is dealt with. Ctrl+Z takes the last back.</p>
          <Link href={`${home}/sessions/${prep.session.id}`} className={buttonLook('go')}>
            Open the one-sheet
          </Link>
        </div>
      ) : (
        <>
          <div className="flex items-center gap-2">
            <h2 className="font-title grow text-lg font-semibold">
              {counted(proposals.length, 'proposal')}
            </h2>
            <Button tone="quiet" onClick={() => deal('dismissing', proposals)}>
              Dismiss all
            </Button>
            <Button tone="go" onClick={() => deal('accepting', proposals)}>
              Accept all
            </Button>
          </div>
          <p className="text-soft mt-1 mb-3">
            The imported text could give you {tallyOf(proposals)}. Its words stay either way.
            {unsure > 0 && (
              <span className="text-amber">
                {' '}
                {counted(unsure, 'fight')} may lack a creature: look for “Also mentions”.
              </span>
            )}
          </p>
          <LongList>
            <StandIns
              proposals={proposals}
              bestiary={reader.bestiary}
              onChoose={(kind, id) => setStandIns(new Map(standIns).set(kind, id))}
            />
            {byPlace(proposals).map((group, index, groups) => {
              const place = group[0]?.place ?? '';
              const nth = groups.slice(0, index).filter(([one]) => one?.place === place).length;
              return (
                <div key={`${nth} ${place}`} className="border-t pt-2.5 pb-1">
                  <p className="label">{place || 'Under no heading'}</p>
                  <ul>
                    {group.map((proposal) => (
                      <ProposalRow
                        key={proposal.keys[0]}
                        proposal={proposal}
                        onAccept={() => deal('accepting', [proposal])}
                        onDismiss={() => deal('dismissing', [proposal])}
                      />
                    ))}
                  </ul>
                </div>
              );
            })}
          </LongList>
        </>
      )}
    </section>
  );
}
