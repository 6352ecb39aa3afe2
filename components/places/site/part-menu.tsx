'use client';

import {
  ArrowDown,
  ArrowUp,
  Eye,
  EyeOff,
  Footprints,
  ListOrdered,
  Plus,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { RowAction } from '@/components/prep/editing/row';
import { historyAction } from '@/components/prep/history/show-history';
import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useSend } from '@/lib/client/use-table';
import { counted } from '@/lib/engine/words';
import { deletionNotice } from '@/lib/places/edits/deletion-notice';
import { renumbering, type KeyOrder } from '@/lib/places/edits/room-edits';
import { addingSection, deletingLevel, deletingSection } from '@/lib/places/edits/site-edits';
import type { Level, Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { ActionMenu } from './action-menu';
import { reordering } from './reordering';

/** All that is done to a whole level, or a whole section. */
export function PartMenu({ part }: { part: Level | Section }): ReactElement {
  const { site, state, level } = useDesk();
  const { edit, whenSaved } = usePrepActions();
  const send = useSend();
  const isLevel = part.kind === 'level';
  const rooms = isLevel ? site.roomsOn(part.id) : site.roomsIn(part.id);
  const fellows: (Level | Section)[] = isLevel ? site.levels : site.sectionsOn(part.levelId);

  function revealing(isRevealed: boolean): RowAction['run'] {
    const roomIds = rooms
      .map(({ id }) => id)
      .filter((id) => state.revealed.includes(id) !== isRevealed);
    if (roomIds.length === 0) return undefined;
    return () => void whenSaved().then(() => send({ type: 'room.reveal', roomIds, isRevealed }));
  }

  function renumber(order: KeyOrder): RowAction['run'] {
    if (rooms.length === 0) return undefined;
    return () => {
      const changes = renumbering(site, part, order);
      if (changes.length === 0) notify('The rooms are in that order already.', 'done');
      else edit(`renumbering ${part.name}`, changes);
    };
  }

  function moving(step: 1 | -1): RowAction['run'] {
    const changes = reordering(fellows, part, step);
    return changes ? () => edit(`moving ${part.name}`, changes) : undefined;
  }

  function remove(): void {
    const { changes, refusal } = isLevel ? deletingLevel(site, part) : deletingSection(site, part);
    if (!changes) notify(refusal);
    else if (edit(`deleting ${part.name}`, changes)) {
      notify(deletionNotice(site, part.name, changes), 'done');
    }
  }

  const addSection = (): boolean =>
    edit('adding a section', addingSection(site, level, newRecordId));
  const contents = rooms.length > 0 ? ` and its ${counted(rooms.length, 'room')}` : '';
  const amongFellows: RowAction[] = [
    { label: 'Move up', icon: ArrowUp, run: moving(-1) },
    { label: 'Move down', icon: ArrowDown, run: moving(1) },
    { label: `Delete the ${part.kind}${contents}`, icon: Trash2, danger: true, run: remove },
  ];
  return (
    <ActionMenu
      name={part.name}
      runs={[
        [
          { label: 'Reveal every room', icon: Eye, run: revealing(true) },
          { label: 'Hide every room', icon: EyeOff, run: revealing(false) },
        ],
        [
          { label: 'Renumber from the way in', icon: Footprints, run: renumber('walking') },
          { label: 'Renumber from the top left', icon: ListOrdered, run: renumber('reading') },
          ...(isLevel ? [{ label: 'Add a section', icon: Plus, run: addSection }] : []),
          historyAction(part.id),
        ],
        fellows.length > 1 ? amongFellows : [],
      ]}
    />
  );
}
