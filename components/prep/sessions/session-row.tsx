'use client';

import { Ellipsis, Forward, History, Pencil, Trash2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Night } from '@/lib/engine/state/table-state';
import { listOf } from '@/lib/engine/words';
import { changed } from '@/lib/prep/change';
import type { GameSession } from '@/lib/prep/records/session';
import { InPlaceEditor } from '../editing/in-place-editor';
import { useEditing } from '../editing/use-editing';
import { historyShown } from '../history/show-history';
import { CARRY_FORWARD, CarryForwardButton } from './carry-forward-button';
import { useSessionActions } from './use-session-actions';
import { useUnused } from './use-unused';

export type SessionStatus = 'playing' | 'played' | 'next' | 'planned';

interface SessionRowProps {
  session: GameSession;
  status: SessionStatus;
  night: Night | undefined;
  /** What is left over from the latest night is offered without being asked for. */
  isLatestPlayed: boolean;
}

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

function StatusChip({ status, night }: Pick<SessionRowProps, 'status' | 'night'>): ReactElement {
  if (status === 'playing') return <Chip tone="amber">Under way</Chip>;
  if (status === 'next') return <Chip tone="amber">Up next</Chip>;
  if (status === 'planned') return <Chip>Planned</Chip>;
  const at = night?.startedAt ?? night?.endedAt;
  return <Chip tone="green">Played {at ? DAY.format(at) : ''}</Chip>;
}

/** Its own component, so that the session's pages are read only once the menu is open. */
function CarryItem({ session }: { session: GameSession }): ReactElement {
  const unused = useUnused(session.id);
  const { carry } = useSessionActions();
  return (
    <MenuItem icon={Forward} disabled={!unused} onSelect={() => unused && carry(session, unused)}>
      {CARRY_FORWARD}
    </MenuItem>
  );
}

export function SessionRow({
  session,
  status,
  night,
  isLatestPlayed,
}: SessionRowProps): ReactElement {
  const address = `${useCampaign().home}/sessions/${session.id}`;
  const { edit } = usePrepActions();
  const { remove } = useSessionActions();
  const [{ control, open }, opener] = useEditing();

  function save({ name, number }: Record<'name' | 'number', string>): boolean {
    if (/^\d{1,5}$/.test(number)) {
      return edit(`editing ${session.name}`, [changed(session, { name, number: Number(number) })]);
    }
    notify('A session’s number is a whole number, such as 0 or 12.');
    return false;
  }

  if (control) {
    return (
      <InPlaceEditor
        {...control}
        className="grid-cols-[1fr_5rem]"
        fields={[
          { key: 'name', label: 'Session title', value: session.name },
          { key: 'number', label: 'Number', value: String(session.number) },
        ]}
        onSave={save}
      />
    );
  }
  return (
    <div className="card grid grid-cols-[2.25rem_minmax(0,1fr)] items-center gap-x-3 py-3 pr-2">
      <span className="font-title text-faint text-center text-2xl tabular-nums">
        {session.number}
      </span>
      <div className="flex flex-wrap items-center gap-x-1 gap-y-1.5">
        <div className="min-w-48 flex-1">
          <div className="flex flex-wrap items-center gap-x-2.5">
            <h2 className="font-title min-w-0 text-lg font-semibold wrap-anywhere">
              <Link href={address} className="hover:underline">
                {session.name}
              </Link>
            </h2>
            <StatusChip status={status} night={night} />
          </div>
          {night && night.came.length > 0 && (
            <p className="text-soft text-[13px] wrap-anywhere">
              With {listOf(night.came.map(({ name }) => name))}
            </p>
          )}
        </div>
        {night && (
          <Link href={`${address}/wrap-up`} className={buttonLook('quiet')}>
            Wrap-up
          </Link>
        )}
        <Link href={address} className={buttonLook('quiet')}>
          One-sheet
        </Link>
        <Link href={`${address}/prep-read`} className={buttonLook('quiet')}>
          Prep read
        </Link>
        <IconButton
          ref={opener}
          icon={Pencil}
          label={`Rename or renumber ${session.name}`}
          onClick={() => open()}
        />
        <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${session.name}`} />}>
          <CarryItem session={session} />
          <MenuItem icon={History} onSelect={() => historyShown.set(session.id)}>
            Earlier versions
          </MenuItem>
          <MenuDivider />
          <MenuItem icon={Trash2} danger onSelect={() => remove(session)}>
            Delete
          </MenuItem>
        </Menu>
      </div>
      {isLatestPlayed && (
        <div className="col-start-2 mt-2.5 mr-1.5 border-t pt-2.5 empty:hidden">
          <CarryForwardButton sessionId={session.id} />
        </div>
      )}
    </div>
  );
}
