'use client';

import { Ellipsis, Pencil, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';

interface RecordMenuProps {
  name: string;
  onEdit(): void;
  onRemove(): void;
}

export function RecordMenu({ name, onEdit, onRemove }: RecordMenuProps): ReactElement {
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${name}`} />}>
      <MenuItem icon={Pencil} onSelect={onEdit}>
        Edit
      </MenuItem>
      <MenuItem icon={X} danger onSelect={onRemove}>
        Take off the page
      </MenuItem>
    </Menu>
  );
}
