'use client';

import clsx from 'clsx';
import { useRef, type ReactElement } from 'react';
import { dateOf, timeOf } from '@/components/ledger/when';
import { RecapText } from '@/components/screen/recap-text';
import { ShowButton } from '@/components/share/show-button';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Folded } from '@/components/ui/folded';
import { usePrepActions, useRecords, useRecordsWith } from '@/lib/client/prep';
import { useScreen } from '@/lib/client/use-screen';
import { useTablePart } from '@/lib/client/use-table';
import { restockedGroups } from '@/lib/places/contents';
import { linkedIds } from '@/lib/prep/markdown';
import { isUpToDate, snapshotOf, type Snapshot } from '@/lib/prep/recap/publish-recap';
import type { Recap } from '@/lib/prep/records/recap';
import type { GameSession } from '@/lib/prep/records/session';
import { publicBlocks } from '@/lib/screen/public-text';
import { Giveaways } from './giveaways';

function PlayersCopy({ title, copy }: { title: string; copy: Snapshot }): ReactElement {
  return (
    <Folded title={title} gist="">
      <h3 className="font-title text-base font-semibold wrap-anywhere">{copy.title}</h3>
      <RecapText blocks={publicBlocks(copy.markdown)} Heading="h4" />
    </Folded>
  );
}

function ShowRecapButton({ sessionId }: { sessionId: string }): ReactElement {
  const { subject, curtain } = useScreen().showing;
  const isOnScreen = !curtain && subject.kind === 'recap' && subject.sessionId === sessionId;
  return <ShowButton subject={{ kind: 'recap', sessionId, page: 1 }} isOnScreen={isOnScreen} />;
}

/** Undefined until every alias and fact is known, since a secret must never go out for want of one. */
function useSnapshot(recap: Recap, session: GameSession): Snapshot | undefined {
  const [npcs, fights, facts] = [useRecords('npc'), useRecords('fight'), useRecords('fact')];
  const [sites, groups, tables] = [
    useRecords('site'),
    useRecords('group'),
    useRecords('randomTable'),
  ];
  const restocked = restockedGroups(useTablePart(({ table }) => table.state.sites));
  const records = useRecordsWith(linkedIds(recap.markdown));
  const isKnown = npcs && fights && facts && sites && groups && tables;
  return isKnown && snapshotOf(recap, session, records, restocked);
}

/** What the players have of a recap, and the way to change that. */
export function Publishing(props: { recap: Recap; session: GameSession }): ReactElement {
  const { recap, session } = props;
  const { save } = usePrepActions();
  const snapshot = useSnapshot(recap, session);
  const { published } = recap;
  const hasChanged = published && snapshot && !isUpToDate(recap, snapshot);
  const canPublish = snapshot !== undefined && snapshot.markdown.trim() !== '';

  // The button that was pressed is gone afterwards, and the keyboard must not lose its place.
  const status = useRef<HTMLParagraphElement>(null);

  function unpublish(): void {
    status.current?.focus();
    save({ ...recap, published: null }, 'unpublishing the recap');
  }

  function publish(): void {
    status.current?.focus();
    if (snapshot) {
      save({ ...recap, published: { ...snapshot, at: Date.now() } }, 'publishing the recap');
    }
  }

  function standing(): string {
    if (!published)
      return 'Only you can see this. Once it is published, players can read it from their link at any time.';
    const when = `${dateOf(published.at)} at ${timeOf(published.at)}`;
    return hasChanged
      ? `Players still read the copy of ${when}.`
      : `Players can read it from their link. Published ${when}.`;
  }

  return (
    <section
      aria-label="For the players"
      className={clsx('card grid grid-cols-1 gap-2.5 pb-1', published && 'border-teal/40!')}
    >
      <div className="flex flex-wrap items-center gap-1.5">
        <h2 className="label flex-1">For the players</h2>
        <Chip tone={published ? 'teal' : 'plain'}>{published ? 'Published' : 'Not published'}</Chip>
      </div>
      <p ref={status} role="status" tabIndex={-1} className="text-soft text-[13px] outline-none">
        {hasChanged && <b className="text-amber">The draft has changed since. </b>}
        {standing()}
      </p>
      {canPublish && (!published || hasChanged) && (
        <Giveaways snapshot={snapshot} draft={recap.markdown} />
      )}
      <div className="flex flex-wrap gap-1.5">
        {(!published || hasChanged) && (
          <Button tone="go" disabled={!canPublish} onClick={publish}>
            {published ? 'Publish again' : 'Publish'}
          </Button>
        )}
        {published && <ShowRecapButton sessionId={session.id} />}
        {published && (
          <Button tone="quiet" onClick={unpublish}>
            Unpublish
          </Button>
        )}
      </div>
      <div>
        {published && <PlayersCopy title="What players read" copy={published} />}
        {canPublish && (!published || hasChanged) && (
          <PlayersCopy title="What publishing would give them" copy={snapshot} />
        )}
      </div>
    </section>
  );
}
