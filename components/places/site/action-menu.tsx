'use client';

import { Ellipsis } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import type { RowAction } from '@/components/prep/editing/row';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';

/** A menu of actions in runs, with a line between each run and the next. */
export function ActionMenu({ name, runs }: { name: string; runs: RowAction[][] }): ReactElement {
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${name}`} />}>
      {runs
        .filter((actions) => actions.length > 0)
        .map((actions, index) => (
          <Fragment key={index}>
            {index > 0 && <MenuDivider />}
            {actions.map(({ label, icon, danger, run }) => (
              <MenuItem
                key={label}
                icon={icon}
                danger={danger}
                disabled={!run}
                onSelect={() => run?.()}
              >
                {label}
              </MenuItem>
            ))}
          </Fragment>
        ))}
    </Menu>
  );
}
