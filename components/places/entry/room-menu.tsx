'use client';

import { EllipsisVertical, FolderInput, History, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { historyShown } from '@/components/prep/history/show-history';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import { deletionNotice } from '@/lib/places/edits/deletion-notice';
import { deletingRooms } from '@/lib/places/edits/room-edits';
import { roomTitle } from '@/lib/places/site';
import { changed } from '@/lib/prep/change';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';

export function RoomMenu({ room }: { room: Room }): ReactElement {
  const { site, openRoom } = useDesk();
  const { edit } = usePrepActions();
  const title = roomTitle(room);
  const levelId = site.levelOf(room).id;
  const others = site.sections.filter(({ id }) => id !== room.sectionId);

  function moveTo(section: Section): void {
    // An outline means nothing on another level's map.
    const outline = section.levelId === levelId ? room.outline : [];
    edit(`moving ${title} to ${section.name}`, [changed(room, { sectionId: section.id, outline })]);
  }

  function remove(): void {
    const changes = deletingRooms(site, [room.id]);
    if (!edit(`deleting ${title}`, changes)) return;
    openRoom(null);
    notify(deletionNotice(site, title, changes), 'done');
  }

  return (
    <Menu trigger={<IconButton icon={EllipsisVertical} label={`More for ${title}`} />}>
      <MenuItem icon={History} onSelect={() => historyShown.set(room.id)}>
        Earlier versions
      </MenuItem>
      <div className="max-h-64 overflow-y-auto">
        {others.map((section) => (
          <MenuItem key={section.id} icon={FolderInput} onSelect={() => moveTo(section)}>
            Move to {section.name}
            {section.levelId !== levelId && (
              <span className="text-faint">
                {' '}
                · {site.levels.find(({ id }) => id === section.levelId)?.name}
              </span>
            )}
          </MenuItem>
        ))}
      </div>
      <MenuDivider />
      <MenuItem icon={Trash2} danger onSelect={remove}>
        Delete the room
      </MenuItem>
    </Menu>
  );
}
